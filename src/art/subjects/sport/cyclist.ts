import { subject } from '../kit.js';
import { cap, figure, limb, smilingHead } from './figure-parts.js';

export const cyclist = subject({
  id: 'cyclist',
  title: 'Cyclist',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, oneOf } = pen;
    const { skin, shirt } = figure(pen);
    const tyre = oneOf(pen.side < 30 ? [1, 1, 2] : [1.5, 2]);
    // Wheels, frame and handlebar
    fill('black').ring(tyre, 4.5, 20.5, 4.5 - tyre / 2).ring(tyre, 20.5, 20.5, 4.5 - tyre / 2);
    fill('red').solid().line(1, [4.5, 20.5, 8, 15]).line(1, [4.5, 20.5, 12, 20.5, 18.5, 15.5])
      .line(1, [20.5, 20.5, 18.5, 13, 21, 12.5]);
    // Leg, back and arm
    limb(pen, 'navy', [8, 13.5, 12.5, 16, 11.5, 21, 13, 21], 2.4);
    limb(pen, shirt, [11, 10, 7, 12.5], oneOf([4.6, 5.6]));
    limb(pen, shirt, [12, 11.5, 15, 13, 19, 13], 2);
    cap(smilingHead(pen, 14.5, 6, skin), 'blue', oneOf([8.5, 9.5, -8.5, -9.5]));
  },
});
