import { spaced, subject } from '../kit.js';
import { cap, figure, limb, smilingHead, waves } from './figure-parts.js';

export const kayak = subject({
  id: 'kayak',
  title: 'Kayaker',
  setting: 'plain',
  leastSide: 17,
  themes: ['summer'],
  dealtFrom: 23,
  detailedFrom: 23,
  draw({ fill, oneOf }) {
    fill(oneOf(['red', 'orange'])).poly([-1, 13, 21, 13, 17, 16.6, 3, 16.6]);
    fill('navy').line(3.4, [8, 8, 8, 13]).line(1.5, [8, 7.6, 12.6, 8.6]);
    fill('skin').oval(8, 3, 2.3);
    fill('gold').line(1, [17.6, 1, 10, 15]).leaf(15.6, 5, 19.4, -2, 3.2);
    fill('blue').curve(1.3, spaced(7, 0, 20).flatMap((x, at) => [x, 19.4 + (at % 2 ? 1.2 : -1.2)]));
  },
  detailed(pen) {
    const { fill, pale, oneOf } = pen;
    const { skin, shirt } = figure(pen);
    fill(shirt).line(7, [9.5, 13, 9.5, 18]);
    cap(smilingHead(pen, 9.5, 6.5, skin), 'orange', 8.5);
    // Hull, paddle and arm
    pale(oneOf(['red', 'orange'])).poly('M 0 15.5 Q 12 19 25 15.5 Q 22 24 16 24 L 9 24 Q 3 24 0 15.5');
    waves(pen, 21, oneOf([-7, -5, -3, -1]));
    const tip = oneOf([22, 23]);
    fill('brown').solid().line(1.6, [tip - 1, 7, 15, 20]).leaf(tip - 3, 10.5, tip + 2, 1.5, 4);
    limb(pen, skin, [13, 14, 17.5, 13.5]);
  },
});
