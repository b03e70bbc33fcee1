import { BRIGHT, subject } from '../kit.js';

export const iceLolly = subject({
  id: 'ice-lolly',
  title: 'Ice lolly',
  setting: 'plain',
  leastSide: 16,
  themes: ['summer'],
  draw({ fill, cut, oneOf }) {
    fill('tan').solid().line(2.4, [0, 14, 0, 20]);
    fill(oneOf(['red', 'orange', 'brown'])).poly('M -5.6 14.5 L -5.6 5 C -5.6 -2 5.6 -2 5.6 5 L 5.6 14.5');
    cut('brick').both().box(1.3, 4, 2.5, 11.5);
  },
  sprites: {
    key: { t: 'tan', w: 'white', x: BRIGHT },
    blocks: [`
      ...xxx.... .xxxx.
      ..xxxxx... xxWWxx
      .xxxxxxx.. xWWWWx
      .xxWxWxx.. xWWWWx
      .xxWxWxx.. xxxxxx
      .xxWxWxx.. xxxxxx
      .xxxxxxx.. xxxxxx
      ....t..... ..tt..
      ....t..... ..tt..
      ....t..... ..tt..
    `, `
      ......xxx...... .........xxxx..
      ....xxxxxxx.... ........xxxxxx.
      ...xxxxxxxxx... .......xxxxxxxx
      ...xxWxxxWxx... ......xxxxWxxxx
      ...xxWxxxWxx... .....xxxxWWxxxx
      ...xxWxxxWxx... ....xxxxWWxxxxx
      ...xxWxxxWxx... ...xxxxWWxxxxx.
      ...xxWxxxWxx... ...xxxxxxxxxx..
      ...xxxxxxxxx... ....xxxxxxxx...
      ...xxxxxxxxx... ....txxxxxx....
      ....xxxxxxx.... ...tttxxxx.....
      ......ttt...... ..ttt..xx......
      ......ttt...... .ttt...........
      ......ttt...... ttt............
      ......ttt...... tt.............
    `],
  },
});
