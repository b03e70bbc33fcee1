import { star, subject } from '../kit.js';

export const pufferfish = subject({
  id: 'pufferfish',
  title: 'Pufferfish',
  setting: 'underwater',
  leastSide: 16,
  draw({ fill, cut, tint, eye, vary, oneOf }) {
    const skin = oneOf(['gold', 'orange']);
    fill(skin).solid().poly(star(11, 0, 10, vary(7, 7.6), 12));
    fill('blue').solid().poly([4, 0, -2, -4, -1, 0, -2, 4]);
    tint('white').box(4, 3, 22, 11);
    cut('blue').poly([10.5, 1, 7.5, -0.6, 7.5, 3]);
    cut('red').oval(16.6, 1.8, 0.8);
    eye(14, -2.3, 1.1);
  },
});
