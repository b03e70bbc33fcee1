import { BRIGHT, subject } from '../kit.js';
import { smallWheel } from './parts.js';

export const caravan = subject({
  id: 'caravan',
  title: 'Caravan',
  setting: 'road',
  leastSide: 16,
  draw(pen) {
    const { fill, pale, cut, oneOf } = pen;
    pale('white').poly('M 0 14 L 0 6 Q 0 1 5 1 L 11 1 Q 17 1 17 8 L 17 14');
    fill(oneOf(BRIGHT)).solid().box(0, 10, 10, 14).box(11, 5, 14, 14);
    fill('slate').solid().box(16, 13, 20, 14).box(18, 12, 19, 17);
    fill('navy').solid().box(3, 4, 9, 8);
    cut('sky').panes(4, 5, 8, 7, 1.5, 2);
    smallWheel(pen, 6, 14.5);
  },
});
