import { subject } from '../kit.js';

export const hotDog = subject({
  id: 'hot-dog',
  title: 'Hot dog',
  setting: 'plain',
  leastSide: 18,
  dealtFrom: 21,
  draw({ fill, pale, cut }) {
    pale('sand', 'tan').line(4.4, [-5.6, -3, 5.6, -3]);
    pale('sand', 'tan').line(5.4, [-5.4, 3.4, 5.4, 3.4]);
    fill('brick').solid().line(4, 'M -9.6 -0.8 Q 0 0.8 9.6 -0.8');
    cut('yellow').line(1, [-7, 0, 7, 0]);
  },
});
