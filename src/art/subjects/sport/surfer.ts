import { subject } from '../kit.js';
import { figure, haircut, limb, smilingHead } from './figure-parts.js';

export const surfer = subject({
  id: 'surfer',
  title: 'Surfer',
  setting: 'plain',
  leastSide: 17,
  themes: ['summer'],
  dealtFrom: 23,
  detailedFrom: 23,
  draw({ fill }) {
    fill('skin').oval(11, 2, 2.2).line(1.6, [2, 4, 6, 6, 13, 6, 18, 8]).line(2, [9, 10, 6, 12, 5, 15])
      .line(2, [9, 10, 13, 12, 12.6, 17]);
    fill('red').line(3.2, [10, 6, 9, 10]);
    fill('orange').leaf(-1, 14, 21, 18.6, 3);
    fill('blue').curve(1.4, [0, 19, 3, 21, 6, 19, 9, 22, 12, 20, 15, 22.4, 19, 21]);
  },
  detailed(pen) {
    const { fill, pale, oneOf } = pen;
    const { skin, hair, shirt } = figure(pen);
    // A breaking wave, and the board
    const crest = oneOf([3, 4]);
    fill('blue').solid().poly(`M 9 25 Q 0 23 0 12 Q 0 ${crest} 6 ${crest} Q 10 ${crest + 1} 8.5 ${crest + 5}
      Q 6 ${crest + 2} 4 ${crest + 6} Q 2 17 9 21 L 18 25 Z`);
    pale('yellow').leaf(5.5, oneOf([20, 21]), 26, oneOf([19.5, 20.5]), 5.6);
    // Legs, and arms spread for balance
    limb(pen, skin, [15, 16, 12.5, 17, 12, 19], 2);
    limb(pen, skin, [18, 16, 20, 17, 20, 19], 2);
    limb(pen, skin, [8, 15, 11, 13, 21, 13, 24, oneOf([11.5, 15])], 2);
    fill(shirt).solid().box(14, 11, 19, 17);
    haircut(smilingHead(pen, 16.5, 5.5, skin), hair);
  },
});
