import { subject } from '../kit.js';
import { clothes, sitting } from './portrait-parts.js';

export const knight = subject({
  id: 'knight',
  title: "Knight's helmet",
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 20,
  detailedFrom: 20,
  themes: ['fantasy'],
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['red', 'blue'])).curve(2, [1, 5, 0, 0.6, -6, 0.6, -9, 8], 3.4);
    fill('grey').oval(2, 10, 6.6, 6).poly([-4.6, 10, 8.6, 8, 11, 13, 7, 17, 8, 21, -6, 21, -4, 16]);
    cut('black').box(1, 8.4, 11, 10).box(2, 12, 3.2, 15.6).box(4.4, 12, 5.6, 15.6).box(6.8, 12, 8, 14.6)
      .oval(-1.6, 10.6, 0.9);
    cut('gold').line(0.9, [-3, 18, 6, 18]);
  },
  detailed(pen) {
    const { fill, part, cut, oneOf } = pen;
    sitting(pen);
    const steel = oneOf(['grey', 'silver']);
    // Plume
    fill(oneOf(['red', 'blue'])).solid()
      .poly(`M 14 5 C 14 -2 1 -2 ${oneOf([0, 1])} 9 L 0.6 16 Q 4 13 4.4 8 Q 7 3 11 6`);
    clothes(pen.at(1, 0), 'slate', 'jersey');
    part(steel).poly('M 6 13 C 5 1.5 21 1.5 21 11 L 20 19 Q 17 22 13 21.4 Q 6 20 6 13');
    // The visor, with its slit and its breaths
    part('slate').solid().poly('M 9 10 Q 15 8 21.6 8.6 L 25 14 L 20.6 19.4 Q 12 18 9 10');
    cut('white').box(14, 10.6, 22, 12).box(15, 14, 16, 16.6).box(17, 14, 18, 17).box(19, 14, 20, 17);
    cut('gold').from(30).oval(11.6, 11.4, 0.7);
  },
});
