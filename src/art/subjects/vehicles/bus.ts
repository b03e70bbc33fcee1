import { subject } from '../kit.js';
import { smallWheel, wheel } from './parts.js';

export const bus = subject({
  id: 'bus',
  title: 'Bus',
  setting: 'road',
  leastSide: 13,
  draw(pen) {
    const { fill, cut, frame, oneOf } = pen;
    frame(0, 0, 15, 15);
    const top = oneOf([1, 4]);
    fill(top === 1 ? 'red' : oneOf(['gold', 'teal'])).solid().box(1, top, 14, 13).box(0, top + 1, 15, 13);
    cut('sky').panes(2, 6, 13, 8, 2);
    if (top === 1) cut('sky').panes(2, 3, 13, 5, 2);
    for (const x of [3.5, 11.5]) smallWheel(pen, x, 12.5);
  },
  detailed(pen) {
    const { fill, pale, oneOf } = pen;
    const roof = oneOf([0, 1]);
    // upper and lower deck
    pale('sky').poly(`M 0 20 L 0 5 Q 0 ${roof} 4 ${roof} L 19 ${roof} Q 23 ${roof} 23 6 L 24 15 L 24 20`);
    fill('red').solid().poly(`M 0 3.4 Q 0 ${roof} 4 ${roof} L 19 ${roof} Q 22 ${roof} 23 3.4`);
    for (const x of [6.5, 11.5, 16.5]) fill('red').solid().line(1, [x, 2, x, 15]);
    pale('cream').box(0, 7, 23.4, 11);
    fill('red').poly('M 0 15 L 23 15 Q 25 15.5 25 18 L 25 22 L 0 22');
    for (const x of [6.5, 18.5]) wheel(pen, x, 21.5, 3.5);
  },
  sprites: {
    key: { d: 'gold', e: 'grey', k: 'black', r: 'red', z: 'sky' },
    blocks: [`
      ddddddd
      dZdZdZd
      ddddddd
      1ddddd1
      .k...k.
    `, `
      rrrrrrrrr1
      rrrrrrrrrr
      rZrZrZrZZr
      rZrZrZrZZr
      rrrrrrrrrr
      rrrrrrrrrr
      4kkrrrrkk4
      .kk....kk.
      ..........
      2eeeeeeee3
    `],
  },
});
