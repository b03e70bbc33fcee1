import { polar, spaced, subject } from '../kit.js';

export const starfish = subject({
  id: 'starfish',
  title: 'Starfish',
  setting: 'underwater',
  leastSide: 16,
  themes: ['summer'],
  draw({ fill, cut, vary, oneOf }) {
    const skin = oneOf(['orange', 'red', 'pink']);
    const curl = vary(0.01, 0.03);
    for (const turn of spaced(5, 0, 0.8)) {
      fill(skin).solid().curve(6, [0, 0, ...polar(0, 0, 6, turn), ...polar(0, 0, 10, turn + curl)], 1.8);
    }
    for (const turn of spaced(5, 0, 0.8)) {
      cut('cream').oval(...polar(0, 0, 2.6, turn), 0.45).oval(...polar(0, 0, 5.4, turn), 0.45);
    }
  },
});
