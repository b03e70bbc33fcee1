import { BRIGHT, subject } from '../kit.js';

export const helicopter = subject({
  id: 'helicopter',
  title: 'Helicopter',
  setting: 'air',
  leastSide: 14,
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const paint = oneOf(BRIGHT);
    fill('slate').solid().box(oneOf([2, 4]), 1, 15, 2).box(9, 1, 10, 5).box(7, 11, 8, 14).box(11, 11, 12, 14)
      .line(1, [5, 13.5, 13.5, 13.5, 14.5, 12.5]);
    fill(paint).solid().oval(10, 8, 5, 4).box(0, 7, 6, 9).box(0, 4, 1, 8).box(0, 5, 2, 8);
    cut('sky').poly([10, 5, 12, 5, 14, 7.4, 14, 9, 10, 9]);
  },
  detailedFrom: 20,
  detailed({ fill, pale, cut, vary, oneOf }) {
    const paint = oneOf(BRIGHT);
    const tilt = vary(0, 1.2);
    // rotor and skids
    fill('slate').solid().leaf(15, 3, 4, 3 - tilt, 2.2).leaf(15, 3, 26, 3 + tilt, 2.2).box(14, 2, 16, 8)
      .line(1.1, [13, 18, 12, 22.5]).line(1.1, [19, 18, 20, 22.5]).line(1.1, 'M 8 22.5 L 22 22.5 Q 24.5 22.5 25 20.5');
    // cabin and tail
    pale('sky', paint).oval(17, 13, 8, 6.5);
    fill(paint).poly('M 17 6.5 L 17 14 L 25 14 C 24 21 12 22 9 15 L 1 12.5 L 0 6 L 2 6 L 4 10 L 9 10 Q 12 6.5 17 6.5');
    cut('navy').box(12, 10, 15, 13);
  },
  sprites: {
    key: { a: 'slate', x: BRIGHT, z: 'sky' },
    blocks: [`
      .aaaaaa
      ....a..
      x..xxx.
      xxxxxZx
      1..xxxx
      ...a.a.
      ..aaaa2
    `, `
      ..aaaaaaaa .aaaaaaaaa
      ......a... .....a....
      x...xxxx.. x...xxxx..
      x..xxxZZx. xx.xxxZZx.
      xxxxxxZZZx xxxxxxZZxx
      .xxxxxxxxx ...xxxxxxx
      ....xxxxx. ....xxxxx.
      .....a.a.. .....a.a..
      ...aaaaaaa ...aaaaaaa
    `, `
      ...............
      ..1aaaaaaaaaaaa
      .........a.....
      ........aaa....
      x......xxxxxx..
      xx....xxxxZZxx.
      xx...xxxxxZZZxx
      xxxxxxxxxxZZZZx
      .xxxxxxxxxZZZZx
      .....xxxxxxxxxx
      ......xxxxxxxx.
      .......xxxxxx..
      .......a...a..a
      ....2aaaaaaaaaa
      ...............
    `],
  },
});
