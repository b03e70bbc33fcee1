import { BRIGHT, subject } from '../kit.js';
import { smallWheel, wheel } from './parts.js';

export const truck = subject({
  id: 'truck',
  title: 'Truck',
  setting: 'road',
  leastSide: 13,
  draw(pen) {
    const { fill, cut, frame, oneOf } = pen;
    frame(0, 0, 15, 15);
    fill(oneOf(BRIGHT)).box(0, oneOf([1, 2]), 9, 10);
    fill('navy').solid().poly([10, 4, 13, 4, 15, 7.6, 15, 12, 10, 12]).box(0, 10, 11, 12);
    cut('sky').poly([11, 5, 12.6, 5, 14, 8, 11, 8]);
    for (const x of [3.5, 11.5]) smallWheel(pen, x, 12.5);
  },
  detailed(pen) {
    const { fill, pale, at, oneOf } = pen;
    const paint = oneOf(BRIGHT);
    // a tipper, whose ram lifts the bed
    const bed = at(1.5, 16, { turns: oneOf([-0.05, -0.074]) });
    fill('slate').solid().line(2, [10, 12, 12, 18]).box(1, 17, 17, 20);
    bed.fill('gold').poly([0, 0, 13, 0, 14, -7, 18, -7, 18, -8.6, 12, -8.6, 11, -7.4, 0, -7.4]);
    for (const x of [3.6, 8]) bed.cut('brown').line(1.1, [x, -5, x, -2.4]);
    // cab
    pale('sky', paint).poly([16, 15, 16, 8, 22, 8, 25, 15]);
    fill(paint).box(16, 14, 25, 21);
    for (const x of [5.5, 19.5]) wheel(pen, x, 21, 3.5);
  },
  sprites: {
    key: { b: 'blue', e: 'grey', k: 'black', x: BRIGHT, z: 'sky' },
    blocks: [`
      xxx..  xxx1.  .....
      xxxbb  xxxbb  xxx1.
      xxxbb  xxxbZ  xxxbb
      .k1.k  bbbbb  bbbbb
      .....  .k.k.  k2.k.
    `, `
      xxxx...
      xxxxbb.
      xxxxbZb
      xxxxbbb
      .k1..k.
    `, `
      xxxxxx....
      xxxxxxbbb1
      xxxxxxbZZb
      xxxxxxbZZb
      xxxxxxbbbb
      bbbbbbbbbb
      .kk....kk.
      .kk....kk.
      ..........
      2eeeeeeee3
    `],
  },
});
