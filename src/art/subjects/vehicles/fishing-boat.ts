import { subject } from '../kit.js';
import { waves } from './parts.js';

export const fishingBoat = subject({
  id: 'fishing-boat',
  title: 'Fishing boat',
  setting: 'sea',
  leastSide: 14,
  style: 'ship',
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill(oneOf(['red', 'navy', 'pine'])).solid().poly([0, 10, 9, 10, 15, 8, 12, 15, 2, 15]);
    fill('grey').solid().box(2, 5, 9, 11);
    cut('sky').panes(3, 6, 8, 8, 2);
    fill('slate').solid().box(1, 4, 10, 5).box(3, 1, 5, 4).box(11, 0, 12, 10).box(11, 0, 15, 2);
    cut('yellow').panes(3, 12, 11, 13, 1);
  },
  detailed(pen) {
    const { fill, part, pale, cut, frame, vary, oneOf } = pen;
    frame(0, 0, 25, 25);
    // mast, boom and the catch
    fill('brown').solid().line(1.1, [10.5, 1, 10.5, 16]).line(1.1, [10.5, 9, 3.5, 2.5, 3.5, 6]);
    fill('red').solid().poly([11, 0, 16, 1.5, 11, 3]);
    fill('teal').solid().oval(3.5, 8.5, 2, 3).poly([3.5, 10, 6, 13.6, 1, 13.6]);
    // wheelhouse
    pale('white').box(13, 7, 21, 16);
    fill('navy').solid().box(12, 6, 22.5, 8).box(15, 9.6, 19, 12).box(17, 3.6, 19, 6);
    part(oneOf(['red', 'pine', 'brick'])).poly(`M 1 15.5 Q 15 ${vary(16, 17)} 25 12.5 Q 24 19 20 22 L 3.5 22`);
    cut('slate').panes(8, 17.6, 20, 19, 1);
    waves(pen, 21);
  },
});
