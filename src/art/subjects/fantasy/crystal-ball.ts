import { star, subject } from '../kit.js';

export const crystalBall = subject({
  id: 'crystal-ball',
  title: 'Crystal ball',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, part, cut, oneOf }) {
    fill(oneOf(['purple', 'blue'])).oval(0, 8, 8);
    cut('white').poly(star(2, 8, 4.4, 1.3, 4)).curve(1.1, [-5.4, 8, -5, 4, -2, 2.6]);
    part('gold').poly([-5, 15.6, 5, 15.6, 8, 21, -8, 21]);
  },
});
