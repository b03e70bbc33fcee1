import { arc, subject } from '../kit.js';

export const rose = subject({
  id: 'rose',
  title: 'Rose',
  setting: 'plain',
  leastSide: 16,
  themes: ['valentine'],
  draw({ fill, cut, vary, oneOf }) {
    const petals = oneOf(['red', 'red', 'pink']);
    fill('green').line(1.2, [0, 9, 0, 21]).leaf(0, 17.5, vary(6, 7.5), 12.5, 2.8).leaf(0, 19, vary(-7.5, -6), 14, 2.8);
    fill(petals).poly([-5.6, 2, -3, 2.3, -2.6, 0, 2.6, 0, 3, 2.3, 5.6, 2, ...arc(0, 5, 5, 5.6, 0.25, 0.75)]);
    cut('brick').line(0.8, [-3, 3.3, 1.3, 6.3, 1.6, 8.6]).line(0.8, [3, 3.3, 0.3, 5]).line(0.8, [-1, 1.8, 1, 1.8]);
  },
});
