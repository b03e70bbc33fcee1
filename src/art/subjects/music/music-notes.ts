import { BRIGHT, subject } from '../kit.js';

export const musicNotes = subject({
  id: 'music-notes',
  title: 'Music notes',
  setting: 'plain',
  leastSide: 13,
  style: 'ornament',
  oneWay: true,
  draw({ fill, vary, oneOf, chance }) {
    const ink = fill(oneOf(['black', 'purple', 'navy']));
    const rise = vary(0, 3.5);
    ink.oval(3.8, 17, 3.8, 3).box(5.8, rise, 7.6, 17);
    if (chance(0.3)) {
      ink.curve(2.6, [7, rise + 1.3, 9, rise + 4, 13.5, rise + 6, 12, rise + 11], 1.2);
      return;
    }
    ink.oval(15.2, 17 - rise, 3.8, 3).box(17.2, 0, 19, 17 - rise).poly([5.8, rise, 19, 0, 19, 3, 5.8, rise + 3]);
    if (chance(0.4)) ink.line(1.4, [7, rise + 5.6, 18, 5.6]);
  },
  sprites: {
    key: { x: BRIGHT },
    blocks: [`
      ...xxxxxxx
      ...xxxxxxx
      ...x.....x
      ...x11111x
      ...x.....x
      ...x.....x
      .xxx...xxx
      xxxx..xxxx
      xxxx..xxxx
      .xx....xx.
    `, `
      ...........xxxx ......xx.......
      .......xxxxxxxx ......xxx......
      ....xxxxxxxxxxx ......xxxx.....
      ....xxxxxxx..xx ......xxxxxx...
      ....xxx......xx ......xx.xxxx..
      ....xx.......xx ......xx...xxx.
      ....xx.......xx ......xx....xx.
      ....xx.......xx ......xx....xx.
      ....xx....xxxxx ......xx...xx..
      ....xx...xxxxxx ...xxxxx..xx...
      .xxxxx...xxxxxx ..xxxxxx.......
      xxxxxx...xxxxxx .xxxxxxx.......
      xxxxxx....xxxx. .xxxxxxx.......
      xxxxxx......... .xxxxxx........
      .xxxx.......... ..xxxx.........
    `],
  },
});
