import { STONE, subject } from '../kit.js';
import { cloud } from '../vehicles/parts.js';
import { doorway, flag } from './parts.js';

export const castle = subject({
  id: 'castle',
  title: 'Castle',
  setting: 'land',
  leastSide: 13,
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const castle = at(7.5, 0);
    castle.fill(oneOf(STONE)).solid().both().box(0, 9, 7.5, 15).box(2.5, 5, 7.5, 9).box(2.5, 4, 3.5, 5)
      .box(4.5, 4, 5.5, 5)
      .box(6.5, 4, 7.5, 5).box(0, 0, 0.5, 9);
    fill('red').solid().box(8, 0, 11, 2);
    castle.cut('yellow').both().box(4.5, 7, 5.5, 9);
    castle.cut('brown').both().box(0, 11, 0.5, 15).box(0, 12, 1.5, 15);
  },
  detailed(pen) {
    const { fill, part, pale, cut, at, vary, chance, oneOf } = pen;
    const roof = oneOf(['red', 'blue', 'purple']);
    const tower = (x: number, eaves: number, foot: number): void => {
      pale('silver').poly(`M ${x - 3} ${eaves - 1} L ${x + 3} ${eaves - 1} L ${x + 3} ${foot} Q ${x} ${foot + 2}
        ${x - 3} ${foot}`);
      fill(roof).poly([x - 4.6, eaves, x, eaves - 7.5, x + 4.6, eaves]);
      cut('navy').box(x - 1, eaves + 2, x + 1, eaves + 4.6);
    };
    // the keep, with its flag, stands between two lower towers
    flag(pen, 12.5, vary(-5, -3.5), 1);
    tower(12.5, 7, 17);
    tower(3.5, vary(11, 14), 25);
    tower(21.5, vary(14, 16), 25);
    // the wall and its gate
    part('grey').box(6, 16, 19, 24);
    doorway(pen, 12.5, 2.5, 18.6, 24);
    cloud(at(vary(23, 27), vary(2, 6), { flip: chance(0.5) }));
  },
  sprites: {
    key: { e: 'grey', k: 'black', r: 'red', y: 'yellow' },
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
      e.e....e.e  ....err...
      eee....eee  ....err...
      eYe....eYe  e.e.e..e.e
      eee.ee.eee  eee.e..eee
      eeeeeeeeee  eYe.e..eYe
      eeeeeeeeee  eeeeeeeeee
      eeeeKKeeee  eeeeeeeeee
      eeeKKKKeee  eeeeKKeeee
      eeeKKKKeee  eeeeKKeeee
      eeeKKKKeee  eeeeKKeeee
    `, `
      .......errr....  ..r.........r..
      .......errr....  ..r....err..r..
      .......e.......  .rrr...err.rrr.
      e.e.e..e..e.e.e  .rrr...e...rrr.
      eeeee..e..eeeee  rrrrr..e..rrrrr
      eeeee..e..eeeee  .eee.e.e.e.eee.
      .eYe.e.e.e.eYe.  .eYe.eeeee.eYe.
      .eYeeeeeeeeeYe.  .eYe.eeYee.eYe.
      .eeeeeeeeeeeee.  .eee.eeeee.eee.
      .eeeeeeeeeeeee.  .eeeeeeeeeeeee.
      .eeeeeKKKeeeee.  .eeeeeeKeeeeee.
      .eYeeKKKKKeeYe.  .eYeeeKKKeeeYe.
      .eeeeKKKKKeeee.  .eYeeeKKKeeeYe.
      .eeeeKKKKKeeee.  .eeeeeKKKeeeee.
      eeeeeKKKKKeeeee  .eeeeeKKKeeeee.
    `],
  },
});
