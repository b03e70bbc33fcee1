import { BRIGHT, subject } from '../kit.js';

export const speechBubble = subject({
  id: 'speech-bubble',
  title: 'Speech bubble',
  setting: 'plain',
  leastSide: 12,
  weight: 0.5,
  draw({ fill, cut, vary, oneOf }) {
    const tail = vary(3, 6);
    fill(oneOf(BRIGHT)).oval(10, 7.5, 10, 7.5).poly([tail, 12, tail - 2, 20, tail + 7, 13]);
    cut('white').oval(5.4, 7.5, 1.2).oval(10, 7.5, 1.2).oval(14.6, 7.5, 1.2);
  },
  sprites: {
    key: { s: 'slate', w: 'white', x: BRIGHT },
    blocks: [`
      1xxxxx1
      xxxxxxx
      xWxWxWx
      xxxxxxx
      .xxxxx.
      .xx....
      .x.....
    `, `
      .xxxxxxxx. ..xxxxxx.. .xxxxxxxx.
      xxWWWWWWxx .xxxxxxxx. xxWWWWWWxx
      xWxxxxxxWx xxxxxxxxxx xxxxxxxxWx
      xWWWWWWWWx xxWxWxWxxx xWWWWWWWWx
      xWxxxxWWWx xxxxxxxxxx xWWxxxWWWx
      xxWWWWWWxx .xxxxxxxx. xxWWWWWWxx
      .xxWxxxxx. ..xxxxxx.. .xxWxxxxx.
      ..xxx..... ..xxx..... ..xxx.....
      ..xx...... .xxx...... ..xx......
      .xx....... .xx....... .xx.......
    `, `
      ...............
      ...xxxxxxxxx...
      .xxxWWWWWWWxxx.
      .xWWWWWWWWWWWx.
      xxWWWWWWWWWWWxx
      xWssWWsssWWssWx
      xWssWWsssWWssWx
      xxWWWWWWWWWWWxx
      .xWWWWWWWWWWWx.
      .xxxWWWWWWWxxx.
      ...xWWxxxxxx...
      ...xWxx........
      ..xxxx.........
      .xxx...........
      ...............
    `],
  },
});
