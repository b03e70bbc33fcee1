import { spaced, subject } from '../kit.js';

export const hotDog = subject({
  id: 'hot-dog',
  title: 'Hot dog',
  setting: 'plain',
  leastSide: 18,
  draw({ fill, pale, cut }) {
    pale('sand', 'tan').line(5, [-6, -3.6, 6, -3.6]);
    pale('sand', 'tan').line(6.4, [-5.6, 4.4, 5.6, 4.4]);
    fill('brick').solid().line(5.4, [-8.4, 0, 8.4, 0]);
    cut('yellow').line(1.1, spaced(7, -7.5, 7.5).flatMap((x, step) => [x, step % 2 ? -0.7 : 0.7]));
  },
});
