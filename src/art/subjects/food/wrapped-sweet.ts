import { subject } from '../kit.js';

export const wrappedSweet = subject({
  id: 'wrapped-sweet',
  title: 'Wrapped sweet',
  setting: 'plain',
  leastSide: 17,
  themes: ['halloween'],
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['gold', 'teal'])).both().poly([3.5, 0, 10, -5, 9.2, -1.6, 10.5, 0, 9.2, 1.6, 10, 5]);
    fill(oneOf(['red', 'purple'])).oval(0, 0, 5.2, 4.4);
    cut('white').line(1, [-2.2, 1.6, -0.6, -2.2]).line(1, [0.6, 2.2, 2.2, -1.6]);
  },
});
