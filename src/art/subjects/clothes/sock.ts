import { BRIGHT, subject } from '../kit.js';

export const sock = subject({
  id: 'sock',
  title: 'Sock',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, cut, tint, vary, oneOf }) {
    fill(oneOf(BRIGHT)).box(2, 0, 10, 12).line(7.6, [6, 13, vary(12.5, 14), 17]);
    tint('yellow').box(13.6, 10, 20, 22).oval(2, 15, 3);
    cut('white').box(3.3, 2, 8.7, 3.2).box(3.3, 4.8, 8.7, 6);
  },
  sprites: {
    key: { w: 'white', x: BRIGHT, y: 'yellow' },
    blocks: [`
      .xxxxx.... ....xxxxx
      .xWWWx.... ....xWWWx
      .xxxxx.... ....xxxxx
      .xWWWx.... ....xWWWx
      .xxxxx.... ....xWWWx
      .xxxxx.... ..xxxWWWx
      .xxxxxx... .xxWWWWxx
      .yxxxxxxy. xxxWWWxxx
      ..yxxxxxyy xxxWxxxx.
      ....xxxxy. .xxxx....
    `, `
      .xxxxxxx.......
      .xWxWxWx.......
      .xWxWxWx.......
      .xxxxxxx.......
      .xWWWWWx.......
      .xxxxxxx.......
      .xWWWWWx.......
      .xxxxxxx.......
      .xWWWWWxx......
      .xxxWWWWxxx....
      .xxxxWWWWWxxx..
      .xxxxWWWWWxxxx.
      ..xxxWWWWxxxxx.
      ....xxxWWxxxxx.
      ......xxxxxxx..
    `],
  },
});
