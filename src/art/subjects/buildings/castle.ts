import { STONE, subject } from '../kit.js';
import { doorway, flag } from './parts.js';

export const castle = subject({
  id: 'castle',
  title: 'Castle',
  setting: 'land',
  leastSide: 13,
  draw(pen) {
    const { fill, cut, erase, texture, vary, oneOf, chance } = pen;
    const stone = oneOf(STONE);
    const wall = vary(10, 12.5);
    const spired = chance(0.5);
    fill(stone).box(-6, wall, 6, 20);
    erase().panes(-4, wall, 4, wall + 1.3, 1.2, 1.3);
    for (const x of [-7.3, 7.3]) {
      const top = vary(4, 8);
      fill(stone).box(x - 2.7, top, x + 2.7, 20);
      if (spired) fill('red').poly([x - 3.6, top + 1, x, top - 5, x + 3.6, top + 1]);
      else erase().box(x - 0.7, top, x + 0.7, top + 1.6);
      cut('yellow').box(x - 0.6, top + 3.3, x + 0.6, top + 6);
    }
    texture('dashes', 'silver').from(24).box(-10, wall + 2, 10, 20);
    flag(pen, -0.6, wall - vary(6, 9), wall + 1);
    doorway(pen, 0, 2.3, wall + 3.3);
  },
  sprites: {
    key: { e: 'grey', k: 'black', y: 'yellow' },
    blocks: [`
      e.e.e  e...e  e.e.1
      eeeee  e.e.e  eee.e
      1eee1  eeeee  eYeee
      .eKe.  eeKee  eeeKe
      2eKe2  eeKee  eeeKe
    `, `
      e.e.e.e
      eee.eee
      eYe1eYe
      eeeeeee
      eeeeeee
      eee.eee
      eee.eee
    `, `
      e.e...e.e
      eee.1.eee
      eYe...eYe
      eee.e.eee
      eeeeeeeee
      eeeeeeeee
      eeeeKeeee
      eeeKKKeee
      eeeKKKeee
    `],
  },
});
