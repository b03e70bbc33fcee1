import { subject } from '../kit.js';
import { waves } from './parts.js';

export const longship = subject({
  id: 'longship',
  title: 'Longship',
  setting: 'sea',
  leastSide: 14,
  style: 'ship',
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('brown').solid().box(1, 11, 14, 13).box(2, 12, 13, 14).box(3, 13, 12, 15).box(0, 7, 1, 12).box(12, 6, 13, 12)
      .box(12, 5, 15, 7).box(12, 4, 13, 5).box(6, 0, 7, 11);
    fill(oneOf(['red', 'blue'])).solid().box(2, 1, 11, 9);
    cut('white').box(3, 2, 4, 8).box(5, 2, 6, 8).box(7, 2, 8, 8).box(9, 2, 10, 8);
    cut('gold').panes(3, 12, 12, 13, 1);
  },
  detailed(pen) {
    const { fill, pale, cut, frame, oneOf } = pen;
    frame(0, 0, 25, 25);
    const stripe = oneOf(['red', 'blue']);
    fill('brown').solid().box(10, 0, 11, 17);
    // the sail, striped and full of wind
    pale('white').poly('M 4 2 L 16 2 Q 19 8 17 14 L 5 14 Q 7 8 4 2');
    for (const x of [7, 12]) fill(stripe).solid().poly(`M ${x} 2 L ${x + 2} 2 Q ${x + 5} 8 ${x + 3} 14 L ${x + 1} 14 Q ${x + 3} 8 ${x} 2`);
    // hull, tail and dragon's head
    fill('brown').solid().poly(`M 2.5 10 Q 1 16 6 16.5 L 18 16.5 C 23 16 20 11 20 7 L 19.5 4 L 22 5.5 L 25 7 L 25 9.5
      L 22.5 9.5 C 25 16 24 22 17 23 L 7 23 C 0 22 -2 13 2.5 10`);
    for (const x of [6.5, 10.5, 14.5, 18.5]) cut('gold').oval(x, 18.8, 1.1);
    waves(pen, 21.5);
  },
});
