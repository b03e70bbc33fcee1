import { subject } from '../kit.js';
import { waves } from './parts.js';

export const longship = subject({
  id: 'longship',
  title: 'Longship',
  setting: 'sea',
  leastSide: 14,
  style: 'ship',
  draw({ fill, cut, oneOf }) {
    fill('brown').solid().poly(`M 0.5 6 Q 0 11 3 11 L 11 11 Q 13.4 11 12 4 L 15 5 L 15 7 L 13.6 7
      Q 15.5 15 9 15 L 5 15 Q -2 14 0.5 6`)
      .box(6, 0, 7, 11);
    fill(oneOf(['red', 'blue'])).solid().box(2.6, 1, 10.4, 9);
    cut('white').panes(3.6, 2, 9.4, 8, 1, 6);
    cut('gold').panes(3, 12, 12, 13, 1);
  },
  detailed(pen) {
    const { fill, pale, cut, frame, vary, oneOf } = pen;
    frame(-0.5, 0, vary(26.5, 27.5), 25);
    const stripe = oneOf(['red', 'blue']);
    const top = vary(1.5, 3);
    const belly = vary(1, 3.5);
    fill('brown').solid().box(10, 0, 11, 17);
    // the sail, striped and full of wind
    pale('white').poly(`M 3 ${top} L 15 ${top} Q ${17 + belly} 8 17 14 L 5 14 Q ${3 + belly} 8 3 ${top}`);
    fill(stripe).solid().poly(`M 7.4 ${top} L 10.6 ${top} Q ${12 + belly} 8 12.6 14 L 9.4 14
      Q ${8.6 + belly} 8 7.4 ${top}`);
    // hull, tail and dragon's head
    fill('brown').solid().poly(`M 1.5 10 Q 0.5 16 6 16.5 L 18 16.5 C 23 16 21 11 21 7 L 20 3.5 L 23 5.5 L 27 7 L 27 9.5
      L 23.5 9.5 C 26 16 24 21 17 22 L 7 22 C -1 21 -3 13 1.5 10`);
    cut('gold').panes(6, 18, 19, 19.4, 1.6);
    waves(pen, 21);
  },
});
