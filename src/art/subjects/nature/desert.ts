import { subject } from '../kit.js';

export const desert = subject({
  id: 'desert',
  title: 'Desert',
  setting: 'land',
  leastSide: 15,
  weight: 0.5,
  draw({ fill, part, vary }) {
    fill('green').line(3, [7, 2, 7, 18]).line(2, [2, vary(5, 7), 2, 11, 7, 11]).line(2, [12, 7, 12, 13, 7, 13]);
    part('sand').poly('M 0 20 L 0 18 Q 8 18 12 17 Q 17 15 20 17 L 20 20');
  },
});
