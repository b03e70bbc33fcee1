import { subject } from '../kit.js';
import { figure, haircut, limb, smilingHead } from './figure-parts.js';

export const tennisPlayer = subject({
  id: 'tennis-player',
  title: 'Tennis player',
  setting: 'plain',
  leastSide: 20,
  themes: ['summer'],
  dealtFrom: 23,
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    const { skin, hair, shirt } = figure(pen);
    // Legs, arms and dress
    limb(pen, skin, [7, 19, 5, 23.8, 3, 23.8]);
    limb(pen, skin, [11, 19, 14, 21, 14, 23.8, 16, 23.8]);
    limb(pen, skin, [7, 13, 3.5, 14, 1.2, oneOf([11.5, 16.5])], 2);
    limb(pen, skin, [11, 13, 16, 15.5, 20, 14.5], 2);
    fill(shirt).poly([6, 11, 12, 11, 11.6, 15, 14.5, 20, 3.5, 20, 6.4, 15]);
    haircut(smilingHead(pen, 8.5, 6.5, skin), hair);
    // Racket
    const racket = at(20.5, oneOf([5.5, 6.5]));
    racket.fill('navy').solid().oval(0, 0, 4.5, 5.5).line(2, [0, 5.5, -1, 10]);
    const rim = pen.side < 30 ? 1 : 1.4;
    racket.cut('white').oval(0, 0, 4.5 - rim, 5.5 - rim);
    racket.fill('grey').solid().both().box(0.5, -4.5, 1.5, 4.5).box(0, -2.5, 4, -1.5).box(0, -0.5, 4, 0.5)
      .box(0, 1.5, 4, 2.5);
  },
});
