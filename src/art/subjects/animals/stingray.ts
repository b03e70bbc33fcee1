import { subject } from '../kit.js';

export const stingray = subject({
  id: 'stingray',
  title: 'Stingray',
  setting: 'underwater',
  leastSide: 16,
  draw({ fill, cut, eye, vary, oneOf }) {
    const skin = oneOf(['slate', 'navy', 'grey']);
    const tip = vary(7, 9);
    fill(skin).solid().both().poly([0, 1.3, 1.4, 1.3, 1.6, -0.5, 3, 0, 3.4, 2.6, 7, 4, 11, tip, 6, 9, 2, 13, 0, 13.5]);
    fill(skin).solid().line(1.6, [0, 13, 0, 18, 1.5, 19.5, vary(5, 8), 19.5]);
    cut('white').both().box(0, 7.5, 2, 8.5);
    eye(1.7, 3.8, 0.5).both();
  },
});
