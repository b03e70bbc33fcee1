import { subject } from '../kit.js';

export const squid = subject({
  id: 'squid',
  title: 'Squid',
  setting: 'underwater',
  leastSide: 16,
  draw({ fill, eye, vary, oneOf }) {
    const skin = oneOf(['pink', 'purple', 'red']);
    fill(skin).solid().both().poly([0, -1.5, 5.8, 4.5, 3, 5, 3.4, 12.6, 0, 12.6]);
    fill(skin).solid().both().curve(1.2, [0.9, 12, 1.6, 16, 1.2, 20.5]).curve(1.2, [2.8, 12, 4.6, 15, 4, 19]);
    fill('orange').solid().both().curve(1.2, [3, 12, 7.5, 14.5, 7.8, vary(8, 10)]);
    eye(1.6, 9.8, 0.7).both();
  },
});
