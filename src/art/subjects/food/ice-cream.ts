import { subject } from '../kit.js';

export const iceCream = subject({
  id: 'ice-cream',
  title: 'Ice cream',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  themes: ['summer'],
  draw({ fill, cut, vary, oneOf }) {
    fill('tan').poly([-5.4, 9.6, 5.4, 9.6, 0.8, 22, -0.8, 22]);
    cut('sand').from(18).line(0.7, [-2.2, 13.6, 0.6, 16.4]).line(0.7, [0.4, 12.6, 2, 14.2]);
    fill(oneOf(['pink', 'brown', 'lime'])).both().oval(0, 5.4, 5.6, 5.4).oval(vary(4.6, 5.2), 9, 2).oval(0, 9, 2);
    cut('cream').from(18).curve(0.9, [-3.4, 5.6, -3, 3.4, -1, 2.4]);
    cut('cream').box(-4, 10.4, 4, 11.4);
  },
  detailed({ at, oneOf }) {
    const ice = at(12, 12, { turns: oneOf([0.05, 0.08]) });
    ice.pale('sand').poly([-6.6, 1, 6.6, 1, 1, 15, -1, 15]);
    ice.cut('brown').line(1, [-4.5, 3.5, 2, 10]).line(1, [1, 2.5, 4.4, 6]).line(1, [3.5, 3, -2.5, 9]); // wafer
    ice.part('brown').solid().oval(4.2, -2.4, 4.8);
    ice.pale(oneOf(['pink', 'lime'])).oval(-4, -2.2, 5);
    ice.pale(oneOf(['cream', 'yellow'])).oval(0, -8, 5.2, 4.6);
    ice.fill('red').solid().oval(0, -13, 1.9); // cherry
  },
});
