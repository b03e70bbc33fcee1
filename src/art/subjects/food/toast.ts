import { subject } from '../kit.js';

export const toast = subject({
  id: 'toast',
  title: 'Slice of toast',
  setting: 'plain',
  leastSide: 14,
  draw({ at, oneOf }) {
    const crust = 'M 0 0 C 9 -1 9 5 6.4 6 L 6.4 15 L 0 15';
    at(oneOf([8.6, 9.4, 10]), 0).fill('brown').solid().both().poly(crust);
    at(7, 0).pale('sand', 'brown').both().poly(crust);
    at(7, 0).fill('black').both().box(1.4, 5, 2.6, 7).line(1, [0, 10.5, 1.6, 10.5, 2.6, 9.4]);
  },
});
