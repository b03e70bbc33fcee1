import { BRIGHT, subject } from '../kit.js';
import { bow } from './parts.js';

export const present = subject({
  id: 'present',
  title: 'Present',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  themes: ['christmas'],
  draw({ at, oneOf }) {
    const box = at(7.5, 0);
    box.pale('blush', 'red').both().poly('M 0 5 C 1 -1 6 -1 6 2.4 Q 6 5 3 5');
    box.fill(oneOf(['blue', 'teal', 'gold'])).both().box(0, 7, 6.5, 15);
    box.part('red').solid().both().box(0, 4.6, 7.5, 7);
    box.cut('red').box(-1, 8, 1, 14);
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
  sprites: {
    key: { r: 'red', w: 'white', x: BRIGHT, y: 'yellow' },
    blocks: [`
      ..rr.rr..  .rr....rr.
      .rWrrrWr.  .rWr..rWr.
      ..rrrrr..  ..rrrrrr..
      xxxxrxxxx  xxxxrrxxxx
      xYYYrYYYx  xYYYrrYYYx
      xxxxrxxxx  xxxxrrxxxx
      .xYYrYYx.  .xYYrrYYx.
      .xYYrYYx.  .xYYrrYYx.
      .xYYrYYx.  .xYYrrYYx.
      .xxxxxxx.  .xxxxxxxx.
    `, `
      ..rrr.....rrr.. ..rrr..........
      .rr.rr...rr.rr. .rr.rr...rrrr..
      .rr..rr.rr..rr. .r...rr.rr..rr.
      ..rrrrrrrrrrr.. .rrr..rrr...rr.
      xxxxxxYYYxxxxxx ...rrrrrrrrrr..
      xxxxxxYYYxxxxxx xxxxxxrrrxxxxxx
      xxxxxxYYYxxxxxx xYYYYYrrrYYYYYx
      .xYYYYYYYYYYYx. xxxxxxrrrxxxxxx
      .xxxxxYYYxxxxx. .xYYYYrrrYYYYx.
      .xxxxxYYYxxxxx. .xYYYYrrrYYYYx.
      .xxxxxYYYxxxxx. .xrrrrrrrrrrrx.
      .xxxxxYYYxxxxx. .xYYYYrrrYYYYx.
      .xxxxxYYYxxxxx. .xYYYYrrrYYYYx.
      .xxxxxYYYxxxxx. .xYYYYrrrYYYYx.
      .xxxxxxxxxxxxx. .xxxxxxxxxxxxx.
    `],
  },
});
