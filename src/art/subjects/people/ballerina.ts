import { subject } from '../kit.js';

export const ballerina = subject({
  id: 'ballerina',
  title: 'Ballerina',
  setting: 'plain',
  leastSide: 18,
  dealtFrom: 21,
  draw({ fill, vary, oneOf }) {
    const kick = vary(9, 12);
    fill('skin').oval(0, 3.6, 2.1).oval(-1, 1.2, 1.1).line(1.2, [0, 5, 0, 8]);
    fill('skin').line(1.2, [1, 7.4, 5, 5.4, 7.6, 1.6]).line(1.2, [-1, 7.4, -5, 7, -8.6, vary(4, 6)]);
    fill('skin').line(2, [1, 13, 1.4, 21], 1.1).line(2, [-1.6, 13.6, -5.4, 17, -9.4, kick + 7], 1.1);
    fill(oneOf(['pink', 'purple'])).both().poly([0, 6.8, 2, 6.8, 1.2, 10, 5, 11, 6.6, 13.4, 0, 14.4]);
  },
});
