import { subject } from '../kit.js';

export const sunset = subject({
  id: 'sunset',
  title: 'Sunset at sea',
  setting: 'land',
  leastSide: 15,
  draw({ fill, part, cut, vary }) {
    fill('orange').oval(10, 9, vary(6, 8));
    part('blue').box(0, 11, 20, 20);
    cut('orange').box(4, 13, 16, 14).box(7, 16, 13, 17);
  },
});
