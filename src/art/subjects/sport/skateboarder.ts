import { BRIGHT, subject } from '../kit.js';
import { cap, figure, limb, smilingHead } from './figure-parts.js';

export const skateboarder = subject({
  id: 'skateboarder',
  title: 'Skateboarder',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 22,
  dealtFrom: 22,
  draw({ fill, oneOf }) {
    fill('skin').oval(11, 2, 2.2).line(1.6, [2, 8, 6, 5.6, 13, 6, 18, 3.4]);
    fill('navy').line(2.1, [9, 10, 7, 12.6, 6, 16]).line(2.1, [9, 10, 13, 12, 13, 16]);
    fill(oneOf(BRIGHT)).line(3.2, [10, 6, 9, 10]).line(1.4, [0.6, 15, 3, 17, 17, 17, 19.4, 15]);
    fill('black').oval(5, 20, 1.7).oval(15, 20, 1.7);
  },
  detailed(pen) {
    const { fill, cut, oneOf } = pen;
    const { skin, shirt } = figure(pen);
    // Board and wheels
    fill('red').solid().box(2, 20, 23, 21).box(0, 19, 3, 20).box(22, 19, 25, 20).box(0, 18, 1, 19).box(24, 18, 25, 19);
    fill('black').oval(6, 23, 2).oval(19, 23, 2);
    cut('yellow').box(5, 22, 7, 24).box(18, 22, 20, 24);
    // Legs, arms and shirt
    limb(pen, 'navy', [10, 16.5, 7.5, 19], 2.6);
    limb(pen, 'navy', [13, 16.5, 17, 16.5, 17, 19], 2.4);
    limb(pen, skin, [1.5, oneOf([9, 14.5]), 5, 13.4, 9, 13.4], 2);
    limb(pen, skin, [15, 13.4, 20.5, 13.4, 23.5, oneOf([7, 9, 14])], 2);
    fill(shirt).poly([10, 11, 15, 11, 16.5, 13, 15, 17, 8.5, 17, 8.5, 13]);
    cap(smilingHead(pen, oneOf([12.5, 13.5]), 6, skin), 'red', oneOf([-9.5, 8.5]));
  },
});
