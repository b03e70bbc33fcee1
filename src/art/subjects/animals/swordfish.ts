import { subject } from '../kit.js';

export const swordfish = subject({
  id: 'swordfish',
  title: 'Swordfish',
  setting: 'underwater',
  leastSide: 18,
  draw({ fill, tint, eye, vary, oneOf }) {
    const skin = oneOf(['navy', 'blue']);
    fill(skin).solid().blob([0, 0, 7, -3.6, 13, -3.2, 19, -0.5, 13, 3.6, 7, 3.2])
      .poly([4, 0, -1, -5.5, 0.6, 0, -1, 5.5]);
    fill('teal').solid().poly([5.5, -2, vary(6.5, 8), -6, 11, -8, 12.5, -2.5]).poly([9.5, 2.5, 8, 6, 12.5, 2.5]);
    fill('grey').solid().line(1, [16, -0.6, 24, -0.6]);
    tint('silver').box(4, 1.3, 18, 3.4);
    eye(13.6, -0.8, 0.5);
  },
});
