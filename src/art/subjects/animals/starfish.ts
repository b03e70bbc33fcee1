import { polar, spaced, subject } from '../kit.js';

export const starfish = subject({
  id: 'starfish',
  title: 'Starfish',
  setting: 'underwater',
  leastSide: 16,
  themes: ['summer'],
  draw({ fill, cut, eye, oneOf }) {
    const skin = oneOf(['orange', 'red', 'pink']);
    const tilt = oneOf([0, 0.01]);
    for (const turn of spaced(5, tilt, 0.8 + tilt)) fill(skin).solid().line(7.6, [0, 0, ...polar(0, 0, 10, turn)], 2);
    eye(1.9, -1.2, 0.6).both();
    cut('cream').both().poly('M 0 1.5 L 2.4 1.5 Q 2 3.8 0 3.8');
  },
});
