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
    const { fill, part, pale, vary } = pen;
    const roof = vary(0, 1.5);
    const nose = vary(26, 29);
    // a double-decker: the windows, the roof and the band between the decks
    pale('sky').poly(`M 0 16 L 1 ${roof + 4} Q 1 ${roof} 5 ${roof} L 18 ${roof} Q 22 ${roof} 23 7 L 24 16`);
    for (const x of [6.5, 11.5, 16.5]) fill('red').solid().line(1, [x, roof + 0.5, x, 15]);
    fill('red').solid().poly(`M 1 ${roof + 2} Q 2 ${roof} 5 ${roof} L 18 ${roof} L 21 ${roof + 2}`).box(1, 7, 23, 10);
    part('red').poly(`M 0 14 L 23 14 Q ${nose} 14.5 ${nose} 18 L ${nose} 21 L 2 21 Q 0 20 0 18`);
    for (const x of [6.5, 20.5]) wheel(pen, x, 21.5, 3.8);
  },
  sprites: {
    key: { d: 'gold', k: 'black', r: 'red', s: 'silver', z: 'sky' },
    blocks: [`
      ddddddd
      dZdZdZd
      ddddddd
      1ddddd1
      .k...k.
    `, `
      .rrrrrrrr.  .dddddddd.
      rrrrrrrrrr  dddddddddd
      rZZrZZrZZr  dZZZddZZZd
      rrrrrrrrrr  dZZZddZZZd
      rZZrZZrZZr  dZZZddZZZd
      rZZrZZrZZr  dddddddddd
      rrrrrrrrrr  dSddddddSd
      rrrrrrrrrr  dddddddddd
      rkkrrrrkkr  .kk....kk.
      .kk....kk.  .kk....kk.
    `, `
      .rrrrrrrrrrrr..  ...............
      rrrrrrrrrrrrrr.  ...............
      rZZrZZrZZrZZZr.  .dddddddddddd..
      rZZrZZrZZrZZZr.  dddddddddddddd.
      rrrrrrrrrrrrrr.  dZZdZZdZZdZZZd.
      rrrrrrrrrrrrrr.  dZZdZZdZZdZZZdd
      rZZrZZrZZrZZZrr  dZZdZZdZZdZZZZd
      rZZrZZrZZrZZZZr  ddddddddddZZZZd
      rZZrZZrZZrZZZZr  ddddddddddddddd
      rrrrrrrrrrrrrrr  dSSSSSSSSSSSSSd
      rrrrrrrrrrrrrrr  ddkkkdddddkkkdd
      rrkkkrrrrrkkkrr  dkkSkkdddkkSkkd
      rkkSkkrrrkkSkkr  .kkkkk...kkkkk.
      .kkkkk...kkkkk.  ..kkk.....kkk..
      ..kkk.....kkk..  ...............
    `],
  },
});
