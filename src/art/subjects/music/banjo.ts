import { subject } from '../kit.js';

export const banjo = subject({
  id: 'banjo',
  title: 'Banjo',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 21,
  draw({ at, oneOf }) {
    const banjo = at(0, 0, { turns: oneOf([0, 0.05, 0.125]) });
    banjo.fill('brown').solid().oval(0, 15.6, 7).line(2.6, [0, -1, 0, 11]).line(4, [0, -3, 0, -1.4]);
    banjo.cut('cream').oval(0, 15.6, 5);
    banjo.fill('black').line(1.4, [0, 10, 0, 17]).line(1.6, [-2, 17.4, 2, 17.4]);
  },
});
