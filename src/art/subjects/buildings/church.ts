import { STONE, subject } from '../kit.js';
import { cloud } from '../vehicles/parts.js';
import { doorway, ROOFS, tree } from './parts.js';

export const church = subject({
  id: 'church',
  title: 'Church',
  setting: 'land',
  leastSide: 14,
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill(oneOf(STONE)).solid().box(1, 8, 6, 15).box(6, 11, 14, 15);
    fill(oneOf(ROOFS)).solid().poly([0, 8, 3.5, 3.5, 7, 8]).poly([7, 8.6, 13, 8.6, 15.4, 11, 6, 11]);
    fill('gold').solid().box(3, 0, 4, 5).box(2, 1, 5, 2);
    cut('yellow').box(3, 8, 4, 10).box(3, 12, 4, 15).panes(7, 12, 13, 14, 1, 2);
  },
  detailed(pen) {
    const { fill, pale, cut, at, vary, chance, oneOf } = pen;
    const roof = oneOf(ROOFS);
    // nave
    pale('cream').box(8, 15, 22, 25);
    fill(roof).solid().poly([8, 11, 18, 11, 23, 16, 8, 16]);
    for (const x of [13, 18]) doorway(pen, x, 1, 18, 22);
    // tower, spire and cross
    pale('cream').box(1, 10, 10, 25);
    fill(roof).poly([0, 11, 5.5, 2.5, 11, 11]);
    fill('gold').solid().box(5, -2, 6, 4).box(3, -0.5, 8, 0.5);
    cut('navy').oval(5.5, 14, 1.5);
    doorway(pen, 5.5, 1.5, 18, 25);
    tree(at(vary(26, 27), vary(25, 27), { scale: vary(0.8, 0.95) }));
    if (chance(0.7)) cloud(at(vary(17, 22), vary(4, 7)));
  },
  sprites: {
    key: { d: 'gold', e: 'grey', k: 'black', r: 'red', u: 'brown', w: 'cream', y: 'yellow' },
    blocks: [`
      .d... ..d..
      ddd.. .ddd.
      .d... ..d..
      eeer1 1eee1
      eKee2 2eKe2
    `, `
      ..d....
      .ddd...
      ..d....
      .rrr...
      .eeerr1
      .eeeeee
      .eKeeYe
    `, `
      ..d....... ....d..... ....d....
      .ddd...... ...ddd.... ...ddd...
      ..d....... ....d..... ....d....
      ..r....... ....r..... ...rrr...
      .rrr...... ...rrr.... ..rrrrr..
      rrrrr..... ..rrYrr... .rrrYrrr.
      .eYerrrrr. .rrrrrrr.. rrrrrrrrr
      .eeerrrrrr rreeeeerr. .eeeeeee.
      .eKeeYeYe. .eeeKeee.. .eeeUeee.
      .eKeeeeee. .eeeKeee.. .eeeUeee.
    `, `
      ...d...........
      ..ddd..........
      ...d...........
      ...d...........
      ..rrr..........
      .rrrrr.........
      rrrrrrr........
      .eWWWe.........
      .eWkWerrrrrrr..
      .eWWWerrrrrrrr.
      .eWWWerrrrrrrrr
      .eWkWeWWWWWWWe.
      .eWkWeWkWkWkWe.
      .eWkWeWWWWWWWe.
      .eeeeeeeeeeeee.
    `],
  },
});
