import { subject } from '../kit.js';
import { lined } from '../people/portrait-parts.js';

export const cyclops = subject({
  id: 'cyclops',
  title: 'One-eyed monster',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 23,
  dealtFrom: 23,
  themes: ['halloween'],
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['green', 'purple', 'teal'])).oval(0, 10, 7.6, 8).both().line(2.2, [3, 17, 3.4, 20.4, 5.6, 20.4])
      .line(1.6, [7, 12, 10, 10, 10, 7]);
    fill('gold').both().poly([3, 3, 6.6, -0.4, 6.4, 5.4]);
    cut('white').oval(0, 7.6, 3.4).box(-4, 13, 4, 15.4);
    fill('black').oval(0, 7.6, 1.4).both().box(1.2, 12.6, 2.4, 14.2);
  },
  detailed({ fill, at, frame, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const fur = oneOf(['green', 'purple', 'teal']);
    const middle = at(12.5, 0);
    // Horns, feet and arms, one of them waving
    middle.fill('gold').solid().both().poly('M 2.6 4.6 Q 6 3 6.6 -0.4 Q 10 4 6 7');
    middle.fill(fur).solid().both().box(2.4, 20, 4.6, 25).box(3, 23, oneOf([6.5, 7.5]), 25);
    fill(fur).solid().line(2, [20, 14, 23, 12, 23.4, oneOf([6, 8, 10])]).line(2, [5, 13, 1.6, 15, 1.4, oneOf([16, 17, 19])]);
    fill(fur).oval(12.5, 12.5, oneOf([7.5, 8.5]), oneOf([8.5, 9.5]));
    if (chance(0.5)) fill(fur).solid().poly('M 5 15 Q 12.5 25 20 15 Q 19 22 12.5 22 Q 6 22 5 15');
    // The eye, and a grin
    const face = at(oneOf([12.5, 13.5]), 0);
    lined(face, 'white', [0, 6.5, 2, 6.5, 3, 7.5, 3, 11.5, 2, 12.5, 0, 12.5]);
    face.fill('black').oval(0, 9.5, 1.5);
    face.cut('brick').both().poly('M 0 15.4 L 4 15 Q 3 18.4 0 18.4');
  },
});
