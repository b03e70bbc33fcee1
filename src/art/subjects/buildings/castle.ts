import { STONE, subject } from '../kit.js';
import { doorway, flag } from './parts.js';

export const castle = subject({
  id: 'castle',
  title: 'Castle',
  setting: 'land',
  leastSide: 13,
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const castle = at(7.5, 0);
    castle.fill(oneOf(STONE)).solid().both().box(0, 9, 7.5, 15).box(2.5, 5, 7.5, 9).box(2.5, 4, 3.5, 5).box(4.5, 4, 5.5, 5)
      .box(6.5, 4, 7.5, 5).box(0, 0, 0.5, 9);
    fill('red').solid().box(8, 0, 11, 2);
    castle.cut('yellow').both().box(4.5, 7, 5.5, 9);
    castle.cut('brown').both().box(0, 11, 0.5, 15).box(0, 12, 1.5, 15);
  },
  detailed(pen) {
    const { fill, pale, cut, frame, oneOf } = pen;
    frame(0, 0, 25, 25);
    const roof = oneOf(['red', 'blue', 'purple']);
    const tower = (x: number, eaves: number): void => {
      pale('silver').box(x - 3, eaves - 1, x + 3, 25);
      fill(roof).solid().poly([x - 4.4, eaves, x, eaves - 7, x + 4.4, eaves]);
      cut('navy').box(x - 1, eaves + 2, x + 1, eaves + 5);
    };
    flag(pen, 12.5, oneOf([0, 1, 2]), 12);
    tower(4, oneOf([7, 8]));
    tower(21, oneOf([11, 12]));
    // the wall with its battlements and gate
    fill('grey').box(6, 13, 19, 25);
    for (const x of [8, 11.5, 15]) fill('grey').solid().box(x, 11, x + 2, 13);
    doorway(pen, 12.5, 2.5, 17, 25);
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
