import { subject } from '../kit.js';
import { ROOFS } from './parts.js';

export const house = subject({
  id: 'house',
  title: 'House',
  setting: 'land',
  leastSide: 13,
  weight: 2,
  draw({ fill, pale, cut, texture, vary, oneOf, chance }) {
    const eaves = vary(8.5, 11);
    const ridge = oneOf([0, 0, vary(3, 5)]);
    const peak = ridge > 0 ? 3.5 : 1;
    const chimney = oneOf([-1, 1]) * vary(4, 5.5);
    const wall = oneOf(['sand', 'tan', 'pink', 'teal', 'gold']);
    const timbered = chance(0.45);
    fill('brick').box(chimney - 1.1, vary(0.5, 2), chimney + 1.1, eaves);
    (timbered ? pale('cream', 'brown') : fill(wall)).box(-8, eaves - 1, 8, 20);
    fill(oneOf(ROOFS)).poly([-10.3, eaves, -ridge, peak, ridge, peak, 10.3, eaves]);
    if (ridge === 0 && chance(0.6)) cut('yellow').oval(0, eaves - 3.4, 1.3);
    else texture(oneOf(['scales', 'dashes']), 'orange').from(18).box(-10, 0, 10, eaves - 1);
    (timbered ? fill('red') : cut('brown')).box(-5.2, eaves + vary(2.5, 3.5), -1.8, 20);
    const sill = Math.min(eaves + vary(6.5, 7.5), 17.4);
    if (timbered) fill('blue').box(1, eaves + 2.6, 4.8, sill - 0.5);
    else cut('yellow').box(0.6, eaves + 2, 5.6, sill);
    (timbered ? cut('white') : fill(wall)).from(timbered ? 24 : vary(13, 18)).line(0.7, [3, eaves + 2, 3, sill])
      .line(0.7, [0.6, (eaves + 2 + sill) / 2, 5.6, (eaves + 2 + sill) / 2]);
  },
  sprites: {
    key: { m: 'brick', r: 'red', t: 'tan', u: 'brown', y: 'yellow' },
    blocks: [`
      ..r1.  ..r..  ..r.1  .rrr.
      .rrr.  .rrr1  .rrrm  rrrrr
      rrrrr  rrrrr  rrrrr  ttttt
      .tUt.  tYtUt  t...t  tYtUt
      2tUt2  tttUt  ttUtt  1ttUt
    `, `
      ...r.1.
      ..rrrm.
      .rrrrr.
      rrrrrrr
      .ttttt.
      .tYtUt.
      2tttUt2
    `, `
      ....rr.m..
      ...rrrrm..
      ..rrrrrr..
      .rrrrrrrr.
      rrrrrrrrrr
      1tttttttt1
      .tYYttUUt.
      .tYYttUUt.
      .tttttUUt.
      2tttttUUt2
    `],
  },
});
