import { subject } from '../kit.js';
import { fir, flag } from './parts.js';

export const tent = subject({
  id: 'tent',
  title: 'Tent',
  setting: 'land',
  leastSide: 13,
  dealtFrom: 13,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const tent = at(7.5, 0);
    tent.fill('brown').solid().both().line(1, [0, 3.5, 2, 0.5]);
    tent.fill(oneOf(['orange', 'tan', 'green', 'red'])).solid().both().poly([0, 2, 7.5, 15, 0, 15]);
    tent.cut('black').both().poly([0, 7, 3, 14, 0, 14]);
  },
  detailedFrom: 20,
  detailed(pen) {
    const { fill, part, pale, at, vary, oneOf } = pen;
    const canvas = oneOf(['orange', 'red', 'teal']);
    fir(at(vary(21, 22), 15.5, { scale: 1.05 }));
    // the side, the front and its open flaps
    part(canvas).poly([8, 8, 14, 10, 23, 23, 15, 25]);
    pale('cream').poly([8, 7, 16.5, 25, -0.5, 25]);
    fill('black').poly('M 8 13 Q 9 21 12 25 L 4 25 Q 7 21 8 13');
    flag(pen, 8, vary(1, 2.5), 8);
  },
  sprites: {
    key: { c: 'cream', k: 'black', o: 'orange', r: 'red', u: 'brown' },
    blocks: [`
      .1.1.
      ..o..
      .ooo.
      .oKo.
      ooKoo
    `, `
      ...u..u...  ....urr...
      ....uu....  ....u.....
      ....oo....  ....o.....
      ...oooo...  ...ooo....
      ...oooo...  ..ooooo...
      ..oooooo..  ..ooKoo...
      ..ooKKoo..  .oooKooo..
      .oooKKooo.  .ooKKKoo..
      .ooKKKKoo.  oooKKKooo.
      oooKKKKooo  ooKKKKKoo.
    `, `
      .....urrr......
      .....urr.......
      .....u.........
      .....oooooo....
      ....oooooooo...
      ....oCoooooo...
      ...ooCooooooo..
      ...oCCCoooooo..
      ..ooCCCooooooo.
      ..oCCkCCoooooo.
      .ooCCkCCooooooo
      .oCCkkkCCoooooo
      ooCCkkkCCoooo..
      ooooooooooo....
    `],
  },
});
