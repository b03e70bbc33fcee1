import { subject } from '../kit.js';

export const pyramid = subject({
  id: 'pyramid',
  title: 'Pyramid',
  setting: 'land',
  leastSide: 17,
  themes: ['landmarks'],
  draw({ fill, part, vary }) {
    const edge = vary(2, 5);
    fill('sand').poly([0, 4, edge, 20, -10, 20]);
    part('brown').poly([0, 4, 10, 20, edge, 20]);
  },
});
