import { subject } from '../kit.js';

export const desertIsland = subject({
  id: 'desert-island',
  title: 'Desert island',
  setting: 'land',
  leastSide: 14,
  draw({ fill, vary }) {
    fill('sand').poly('M 1 20 Q 10 12 19 20');
    fill('brown').curve(1.6, [9, 17, 9, 10, vary(10, 12), 5]);
    fill('green').leaf(11, 5, 2, 8, 2.6).leaf(11, 5, 19, 9, 2.6).leaf(11, 5, 5, 0, 2.6).leaf(11, 5, 17, 0, 2.6);
  },
});
