import { subject } from '../kit.js';

export const volcano = subject({
  id: 'volcano',
  title: 'Volcano',
  setting: 'land',
  leastSide: 18,
  draw({ fill, part, cut, vary }) {
    fill('grey').oval(vary(-1, 2), 2.5, 6, 2.5).box(-1, 4, 1, 9);
    part('brown').poly([-10, 20, -5, 15, -2.6, 9, 2.6, 9, 5, 15, 10, 20]);
    cut('orange').curve(1.1, [0, 10.5, vary(-2, 0), 13, vary(0, 2), 15, vary(-3, 3), 18]);
  },
});
