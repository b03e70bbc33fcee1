import { subject } from '../kit.js';
import { waves } from './parts.js';

export const tallShip = subject({
  id: 'tall-ship',
  title: 'Tall ship',
  setting: 'sea',
  leastSide: 14,
  style: 'ship',
  draw({ fill, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('brown').solid().poly([0, 10, 3, 10, 3, 12, 11, 12, 15.4, 10, 12, 15, 2, 15]).box(4, 0, 5, 12).box(10, 0, 11, 12);
    for (const x of [4.5, 10.5]) {
      fill(oneOf(['red', 'navy'])).solid().box(x - 1.5, 2, x + 2.5, 5).box(x - 2.5, 6, x + 2.5, 9).box(x, 0, x + 2.5, 1);
    }
  },
  detailed(pen) {
    const { fill, pale, cut, frame, vary } = pen;
    frame(0, 0, 25, 25);
    const sail = (x: number, top: number, foot: number, half: number): string =>
      `M ${x - half} ${top} L ${x + half} ${top} Q ${x + half + 2.5} ${(top + foot) / 2} ${x + half} ${foot}
      L ${x - half} ${foot} Q ${x - half + 2} ${(top + foot) / 2} ${x - half} ${top}`;
    // masts with their pennants and sails
    for (const [x, top] of [[5.5, vary(2, 3.5)], [14.5, 0]]) {
      fill('brown').solid().line(1, [x, top, x, 18]);
      fill('red').solid().box(x - 3.5, top, x, top + 1.6);
      pale('white').poly(sail(x, top + 3, 9.5, 2.8));
      pale('white').poly(sail(x, 9, 15.5, 3.6));
    }
    // jib, bowsprit and hull
    fill('sand').solid().poly([20, 6, 24.5, 13.5, 21, 14.5]);
    fill('brown').solid().poly('M 0 16 L 4 16 L 5 17.5 L 18 17.5 L 25 14 Q 22 19 19 24 L 4 24 Q 1 21 0 16');
    cut('gold').panes(5, 19, 19, 20, 1);
    waves(pen, 21.5);
  },
});
