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
  detailedFrom: 20,
  detailed(pen) {
    const { fill, pale, cut, vary, oneOf } = pen;
    const paint = oneOf(BRIGHT);
    const heap = vary(1, 3);
    // a heap of sand in the tipper
    pale('sand').poly(`M 1 10 Q 4 ${heap + 2} 7.5 ${heap} Q 11 ${heap + 2} 14 10`);
    fill('slate').solid().box(2, 17, 17, 19);
    fill('gold').poly([-1, 9, 15, 9, 15, 17, 2, 17]);
    cut('brown').panes(4, 11, 12.5, 14.6, 1, 3);
    // cab
    pale('sky', paint).poly([16, 15, 16, 7, 22, 7, 25, 15]);
    fill(paint).poly('M 16 13.5 L 24 13.5 Q 26 14 26 17 L 26 21 L 16 21');
    for (const x of [6, 20.5]) wheel(pen, x, 21, 3.5);
  },
  sprites: {
    key: { a: 'grey', b: 'blue', e: 'sand', k: 'black', s: 'silver', w: 'white', x: BRIGHT, z: 'sky' },
    blocks: [`
      xxx.. xxx1. .....
      xxxbb xxxbb xxx1.
      xxxbb xxxbZ xxxbb
      .k1.k bbbbb bbbbb
      ..... .k.k. k2.k.
    `, `
      xxxx...
      xxxxbb.
      xxxxbZb
      xxxxbbb
      .k1..k.
    `, `
      xxxxxx.... xxxxxx....
      xxxxxxbbb. xWWWWxbbb.
      xxxxxxbZbb xWWWWxbZbb
      xxxxxxbZZb xWWWWxbZZb
      xxxxxxbbbb xxxxxxbbbb
      bbbbbbbbbb bbbbbbbbbb
      .kAk..kAk. .kkk..kkk.
      .kkk..kkk. ..k....k..
    `, `
      ............... ...............
      xxxxxxxx....... ....ee.........
      xWWWWWWWx...... ..eeeeee.......
      xWWWWWWWx.bbb.. .eeeeeeee.bbb..
      xWxxxxxWx.bZbb. ..........bZbb.
      xWWWWWWWx.bZZb. xxxxxxxxx.bZZb.
      xWWWWWWWx.bZZbb xxWxWxWxx.bZZbb
      xWWWWWWWx.bbbbb .xWxWxWxx.bbbbb
      xxxxxxxxxbbbbbb .xxxxxxxx.bbbbb
      bbbbbbbbbbbbbbb ..bbbbbbbbbbbbb
      bbkkkbbbbbkkkbb ..kkkbbbbbkkkbb
      .kkSkk...kkSkk. .kkSkk...kkSkk.
      .kkkkk...kkkkk. .kkkkk...kkkkk.
      ..kkk.....kkk.. ..kkk.....kkk..
    `],
  },
});
