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
    fill('brown').solid().poly([0, 10, 3, 10, 3, 12, 11, 12, 15.4, 10, 12, 15, 2, 15]).box(4, 0, 5, 12)
      .box(10, 0, 11, 12);
    for (const x of [4.5, 10.5]) {
      fill(oneOf(['red', 'navy'])).solid().box(x - 1.5, 2, x + 2.5, 5).box(x - 2.5, 6, x + 2.5, 9)
        .box(x, 0, x + 2.5, 1);
    }
  },
  detailed(pen) {
    const { fill, cut, at, frame, vary, oneOf } = pen;
    frame(vary(-1.2, 0), 0, vary(25, 26), 25);
    // masts, each with a pennant and two sails
    for (const [x, top] of [[5.5, oneOf([1, 2])], [15.5, 0]]) {
      const mast = at(x, 0);
      mast.fill('brown').solid().box(-0.5, top, 0.5, 18);
      mast.fill('red').solid().box(-3.5, top, 0, top + 2);
      mast.pale('white').both().poly([0, top + 3, 2.5, top + 3, 3.6, 9, 0, 9]);
      mast.pale('white').both().poly([0, 9, 3.4, 9, 4.6, 15, 0, 15]);
    }
    // jib, bowsprit and hull
    fill('sand').solid().poly([21, vary(4, 7), 25, 13.5, 21.4, 14.5]);
    fill('brown').poly('M 0 16 L 4 16 L 5 17 L 18 17 L 25 14.5 Q 22 19 19 22 L 4 22 Q 1 20 0 16');
    cut('gold').panes(5, 18.6, 19, 19.6, 1);
    waves(pen, 21);
  },
});
