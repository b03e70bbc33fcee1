import { subject } from '../kit.js';

export const pineapple = subject({
  id: 'pineapple',
  title: 'Pineapple',
  setting: 'plain',
  leastSide: 18,
  detailedFrom: 20,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, texture, vary, oneOf }) {
    fill('green').both().leaf(0, 8, 0, -1, 2.2).leaf(0, 8, vary(3.8, 4.8), 0.8, 2).leaf(0, 8, 6.5, 4.8, 1.8);
    fill('gold').both().oval(0, 14, vary(5, 6), 6.5);
    texture(oneOf(['dots', 'lattice']), 'brown').box(-6, 8, 6, 20);
  },
  detailed({ at, oneOf }) {
    const fruit = at(12, 16, { turns: oneOf([0.04, 0.07]) });
    const crown = fruit.fill('green').solid().leaf(0, -6, 0, -17, 3).both();
    crown.leaf(0, -6, 6, -15.5, 2.8).leaf(0, -6.5, 9, -10, 2.6);
    fruit.part('yellow').poly('M 0 -7.5 C 11 -7.5 11 10 0 10 C -11 10 -11 -7.5 0 -7.5');
    // scales
    for (const [x, y] of [[-2.5, -3.4], [2.5, -3.4], [-4.6, 1], [0, 1], [4.6, 1], [-2.5, 5.4], [2.5, 5.4]]) {
      fruit.at(x, y).cut('brown').poly([-1.5, -0.8, 1.5, -0.8, 0, 1.4]);
    }
  },
});
