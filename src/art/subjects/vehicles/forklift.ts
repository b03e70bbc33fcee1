import { subject } from '../kit.js';
import { smallWheel } from './parts.js';

export const forklift = subject({
  id: 'forklift',
  title: 'Forklift',
  setting: 'road',
  leastSide: 17,
  draw(pen) {
    const { fill, pale, frame, oneOf } = pen;
    frame(0, 0, 17, 17);
    const lift = oneOf([8, 10, 12]);
    fill(oneOf(['gold', 'orange'])).solid().box(0, 9, 10, 14).line(1.1, [2.5, 9, 2.5, 2.5, 7, 2.5, 9, 9])
      .box(4, 7, 5, 9);
    fill('slate').solid().box(10, 0, 11, 15).box(11, lift, 17, lift + 1);
    pale('tan').box(12, lift - 5, 17, lift);
    for (const x of [2.5, 8.5]) smallWheel(pen, x, 14.5);
  },
});
