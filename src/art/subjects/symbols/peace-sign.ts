import { BRIGHT, subject } from '../kit.js';

export const peaceSign = subject({
  id: 'peace-sign',
  title: 'Peace sign',
  setting: 'plain',
  leastSide: 14,
  weight: 0.5,
  draw({ fill, vary, oneOf }) {
    const width = vary(1.7, 2.3);
    fill(oneOf(['purple', 'navy'])).both().line(width, [0, -8.5, 0, 8.5]).line(width, [0, 0, 6, 6]);
    fill(oneOf(BRIGHT)).both().ring(width, 0, 0, 9);
  },
});
