import { subject } from '../kit.js';

export const firWood = subject({
  id: 'fir-wood',
  title: 'Fir wood',
  setting: 'land',
  leastSide: 15,
  draw({ part, vary }) {
    for (const [x, top] of [[5, vary(0, 3)], [15, vary(3, 6)]])
      part('pine').poly([x, top, x + 3.5, 10, x + 2, 10, x + 5, 17, x - 5, 17, x - 2, 10, x - 3.5, 10]).box(x - 1, 17, x + 1, 20);
  },
});
