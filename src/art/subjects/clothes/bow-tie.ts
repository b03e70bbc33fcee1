import { BRIGHT, subject } from '../kit.js';

export const bowTie = subject({
  id: 'bow-tie',
  title: 'Bow tie',
  setting: 'plain',
  leastSide: 13,
  dealtFrom: 13,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(BRIGHT)).both().poly('M 0 -1 L 6 -5.4 Q 8.4 0 6 5.4 L 0 1');
    fill('navy').solid().both().box(0, -2, 1.5, 2);
    cut('white').both().box(2.5, -0.5, 4.5, 0.5);
  },
  sprites: {
    key: { n: 'navy', w: 'white', x: BRIGHT },
    blocks: [`
      x...x
      xx.xx
      xxnxx
      xx.xx
      1...1
    `, `
      xx......xx
      xxx....xxx
      xxxxnnxxxx
      xWWxnnxWWx
      xxxxnnxxxx
      xxx....xxx
      xx......xx
    `, `
      ...............  ...............
      ...............  ...............
      ...............  .xx.........xx.
      xxx.........xxx  xxxx.......xxxx
      xWxxx.....xxxWx  xxxxx.....xxxxx
      xWWWxx...xxWWWx  xxxxxxnnnxxxxxx
      xWWWWxnnnxWWWWx  xxWWxWnnnWxWWxx
      xWWxxxnnnxxxWWx  xxxxxWnnnWxxxxx
      xWWWWxnnnxWWWWx  xxWWxWnnnWxWWxx
      xWWWxx...xxWWWx  xxxxxxnnnxxxxxx
      xWxxx.....xxxWx  xxxxx.....xxxxx
      xxx.........xxx  xxxx.......xxxx
      ...............  .xx.........xx.
      ...............  ...............
      ...............  ...............
    `],
  },
});
