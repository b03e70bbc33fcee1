import { BRIGHT, subject } from '../kit.js';
import { wheel } from './parts.js';

export const truck = subject({
  id: 'truck',
  title: 'Truck',
  setting: 'road',
  leastSide: 13,
  draw(pen) {
    const { fill, cut, texture, vary, oneOf } = pen;
    const top = vary(4, 7.5);
    const cab = vary(7.5, 9);
    fill(oneOf(BRIGHT)).box(0, top, 12, 15);
    texture(oneOf(['stripes', 'slants', 'bands']), 'white').from(vary(10, 22)).box(0, top, 12, 14);
    fill(oneOf(BRIGHT)).poly([13.4, cab, 18.3, cab, 21, 12.5, 21, 17, 13.4, 17]).box(0, 15, 14, 17);
    cut('sky').poly([14.9, cab + 1.4, 17.6, cab + 1.4, 19.3, 12.8, 14.9, 12.8]);
    for (const x of [4, 16.6]) wheel(pen, x, 2.5);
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
