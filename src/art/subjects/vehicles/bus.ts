import { subject } from '../kit.js';
import { wheel } from './parts.js';

export const bus = subject({
  id: 'bus',
  title: 'Bus',
  setting: 'road',
  leastSide: 13,
  draw(pen) {
    const { fill, cut, tint, vary, oneOf, chance } = pen;
    const decks = chance(0.25) ? 2 : 1;
    const top = decks === 2 ? vary(2, 4) : vary(6.5, 8);
    const end = vary(19, 24);
    const body = [0, top, end - 1, top, end, top + 2, end, 17.4, 0, 17.4];
    fill(decks === 2 ? 'red' : oneOf(['gold', 'teal', 'blue'])).poly(body);
    cut('sky').panes(1.3, top + 1.4, end - 1.3, 12.8, vary(2, 4.4), 2.9);
    tint('white').box(0, 13.4, end, 14.4);
    for (const x of [vary(3.6, 5.6), end - vary(3.8, 5.8)]) wheel(pen, x, 2.5);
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
