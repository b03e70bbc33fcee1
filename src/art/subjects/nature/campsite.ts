import { subject } from '../kit.js';

export const campsite = subject({
  id: 'campsite',
  title: 'Campsite',
  setting: 'land',
  leastSide: 18,
  weight: 0.5,
  draw({ fill, part, cut, vary }) {
    fill('pine').poly([15, 0, 19, 8, 17, 8, 20, 14, 10, 14, 13, 8, 11, 8]).box(14, 14, 16, 20);
    part('orange').poly([vary(6, 7), 8, 13, 20, 0, 20]);
    cut('black').poly([6.5, 14, 8.5, 20, 4.5, 20]);
  },
});
