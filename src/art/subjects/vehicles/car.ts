import { BRIGHT, subject } from '../kit.js';
import { smallWheel, wheel } from './parts.js';

export const car = subject({
  id: 'car',
  title: 'Car',
  setting: 'road',
  leastSide: 13,
  weight: 2,
  draw(pen) {
    const { fill, pale, frame, oneOf } = pen;
    frame(0, 0, 15, 15);
    const paint = oneOf(BRIGHT);
    pale('sky', paint).poly(oneOf(['M 1 8 L 3 2 L 10 2 L 13 8', 'M 1 8 C 2 0 11 0 12 8']));
    fill(paint).solid().box(6, 2, 7, 8).box(0, 7, 14, 12).box(0, 8, 15, 12);
    for (const x of [3.5, 11.5]) smallWheel(pen, x, 11.5);
  },
  detailedFrom: 20,
  detailed(pen) {
    const { fill, pale, cut, vary, chance, oneOf } = pen;
    const paint = oneOf(BRIGHT);
    const hasTaxiSign = chance(0.3);
    if (hasTaxiSign) fill('gold').solid().box(8, 3, 13, 5.5);
    // cabin
    pale('sky', paint).poly(oneOf(['M 2 13 C 3 2 17 2 19 13', 'M 2 13 L 5 6 Q 6 5 8 5 L 14 5 Q 16 5 19 13']));
    fill(paint).solid().line(1, [10.5, 5.5, 10.5, 12]);
    // body, door handle and lamp
    fill(paint).poly(`M 0 20 L 0 16 Q 0 12 3 12 L 18 12 Q 25 ${vary(12, 13)} 25 17 L 25 20`);
    cut('slate').box(11, 14, 13.6, 15);
    cut('yellow').oval(23, 15.5, 1);
    for (const x of [5.5, 18.5]) wheel(pen, x, 20, 3.5);
  },
  sprites: {
    key: { k: 'black', s: 'silver', w: 'white', x: BRIGHT, y: 'yellow', z: 'sky' },
    blocks: [`
      .xxxx..
      .xZZxx.
      xxxxxxx
      xxxxxx1
      .k...k.
    `, `
      ..xxxxxx..
      .xxZZZZxx.
      .xZZZZZZx.
      xxxxxxxxxx
      xYxxxxxxYx
      xxxxxxxxxx
      .kk....kk.
      .kk....kk.
    `, `
      .......... ..xxxxxx..
      ..xxxxx... .xxZZZZxx.
      .xxZxZxx.. .xZZZZZZx.
      .xZZxZZx.. .xZZZZZZx.
      xxxxxxxxx1 xxxxxxxxxx
      xxxxxxxxxx xYYxxxxYYx
      xkkkxxkkkx xxxxxxxxxx
      .kSk..kSk. xxxxxxxxxx
      .kkk..kkk. .kk....kk.
      .......... .kk....kk.
    `, `
      ............... ...............
      ............... ....xxxxxx.....
      ...xxxxxxx..... ...xxZxZZxx....
      ..xxZZxZZxx.... ..xxZZxZZZxx...
      ..xZZZxZZZxx... ..xZZZxZZZZx...
      .xxZZZxZZZZx... .xxZZZxZZZZx...
      .xxxxxxxxxxxxx. .xxxxxxxxxxxxx.
      xxxxxxxxxxxxxYx xxWWWWWWWWWWWxx
      xxxxxxxxxxxxxxx xWWWWWWWWWWWWWx
      xxkkkxxxxxkkkxx xWkkkWWWWWkkkWx
      xkkSkkxxxkkSkkx xkkSkkxxxkkSkkx
      .kkkkk...kkkkk. .kkkkk...kkkkk.
      ..kkk.....kkk.. ..kkk.....kkk..
      ............... ...............
      ............... ...............
    `],
  },
});
