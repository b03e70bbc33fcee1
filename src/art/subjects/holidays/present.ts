import { BRIGHT, subject } from '../kit.js';
import { bow } from './parts.js';

export const present = subject({
  id: 'present',
  title: 'Present',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  themes: ['christmas'],
  draw({ fill, pale, cut, texture, vary, oneOf }) {
    const paper = oneOf(BRIGHT);
    const lid = vary(5.5, 9);
    const side = vary(6.4, 9);
    pale('blush', 'red').both().blob([-1, lid + 0.5, 3.5, lid - vary(6, 9.5), vary(7, 9.5), lid - 5, 6.5, lid + 0.5]);
    fill(paper).both().box(0, lid, side + 1.5, lid + 3.4).box(0, lid + 3, side, 20);
    cut('yellow').both().box(0, lid + 1.2, 0.9, 18.7).line(0.7, [0, lid + 3.9, side - 1.6, lid + 3.9]);
    texture(oneOf(['dots', 'slants']), 'white').from(vary(12, 24)).box(-8, lid + 5, 8, 20);
  },
  detailed({ fill, pale, at, chance, oneOf }) {
    const [paper, ribbon] = oneOf([['yellow', 'red'], ['azure', 'navy'], ['pink', 'purple'], ['lime', 'red']]);
    fill(paper).solid().poly([17, 9, 24, 6, 24, 21, 17, 25]); // shaded side
    pale(paper).box(1, 12, 18, 25);
    pale(paper).poly([0, 9, 6, 5.5, 25, 5.5, 25, 9.6, 19, 13.4, 0, 13.4]); // lid
    fill(ribbon).solid().box(8, 9, 11, 25).poly([8, 9, 13, 6, 16, 6, 11, 9]);
    if (chance(0.6)) fill(ribbon).solid().oval(4.6, 16.5, 1).oval(14, 20.5, 1).oval(5, 21.5, 1).oval(14, 16, 1);
    bow(at(12, 7), ribbon);
  },
});
