import { subject } from '../kit.js';
import { branch } from './bird-parts.js';

export const parrot = subject({
  id: 'parrot',
  title: 'Parrot',
  setting: 'plain',
  leastSide: 16,
  dealtFrom: 20,
  detailedFrom: 20,
  draw({ fill, cut, tint, eye, vary, oneOf }) {
    const [coat, wing] = oneOf([['red', 'blue'], ['green', 'red'], ['blue', 'gold']]);
    fill('brown').solid().line(1.2, [6, 15.3, 17, 15.3]);
    fill(coat).solid().oval(10.6, 3.8, 3.6, 3.8).line(6.6, [10, 7, 8.6, 10.5])
      .line(3.4, [7, 12, vary(1.5, 3), 21], 1.2)
      .box(9.5, 12, 10.8, 15);
    fill('gold').solid().poly([14, 1.8, 16.3, 2.3, 17.6, 4.6, 16.6, 8, 15.6, 5.6, 14, 5.6]);
    tint(wing).line(3.4, [8, 8, 4.6, 14]);
    cut('yellow').from(17).curve(0.7, [9.6, 7.6, 9.8, 10.5, 7, 12.6]);
    eye(11.6, 3.3, 0.8);
  },
  detailed({ fill, pale, eye, at, oneOf }) {
    const [coat, wing] = oneOf([['red', 'blue'], ['green', 'red'], ['gold', 'blue'], ['orange', 'green']]);
    branch(at(0, 0), 9, 21.5);
    fill(wing).solid().poly('M 6 16 L 10 19 L 4 25.5 L 0 25.5'); // tail
    pale(coat).poly('M 18.5 3 C 15 -2 7 0 7.5 8 L 6 18 Q 10 21 14 19.5 C 18 17 18 13 17.5 10');
    fill('black').poly('M 18 2.5 C 24 2 25.5 8 22 12.5 Q 21.5 9 19.5 8.5L 17.5 10 Q 16.5 6 18 2.5'); // beak
    fill(wing).solid().poly('M 8 9 C 15 9 14 18 2.5 20.5 Q 3.5 12 8 9');
    fill('slate').solid().box(9, 19, 14, 21); // feet
    eye(13.5, 5, 1.1);
  },
});
