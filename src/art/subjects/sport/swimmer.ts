import { spaced, subject } from '../kit.js';
import { cap, figure, limb, smilingHead, waves } from './figure-parts.js';

export const swimmer = subject({
  id: 'swimmer',
  title: 'Swimmer',
  setting: 'plain',
  leastSide: 17,
  themes: ['summer'],
  dealtFrom: 23,
  detailedFrom: 23,
  draw({ fill, tint }) {
    fill('skin').oval(16, 7, 2.8).line(3.4, [3, 10.6, 10.6, 8.4]).line(2, [10.6, 8, 7, 2.4, 14, 0.6]);
    for (const y of [13.6, 17.6]) {
      fill('blue').curve(1.7, spaced(7, 0, 20).flatMap((x, at) => [x, y + (at % 2 ? 1.5 : -1.5)]));
    }
    tint('red').box(13, 3.6, 20, 6.4);
  },
  detailed(pen) {
    const { fill, oneOf } = pen;
    const { skin } = figure(pen);
    const [elbow, first] = [oneOf([2, 3, 4]), oneOf([-7, -5, -3, -1])];
    // An arm swings over the head
    limb(pen, skin, `M 13 17 Q 6 16 ${elbow} 8`, 3.2);
    limb(pen, skin, [elbow, 8, 8, 2.5, 11, 1.5], 2.4);
    fill(skin).solid().line(3, [12, 1.5, 15, 1.5], 2);
    // A bathing cap with a stripe
    const head = smilingHead(pen, oneOf([16.5, 17.5]), 11.5, skin);
    cap(head, 'red');
    head.cut('white').both().box(0, -5.5, 0.5, -3.5);
    waves(pen, 16.5, first);
    waves(pen, 21.5, first);
  },
});
