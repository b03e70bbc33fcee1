import { BRIGHT, subject } from '../kit.js';

export const flipFlops = subject({
  id: 'flip-flops',
  title: 'Flip-flops',
  setting: 'plain',
  leastSide: 18,
  season: { from: '06-01', to: '08-31' },
  themes: ['summer', 'clothes'],
  draw({ fill, cut, vary, oneOf }) {
    fill(oneOf(BRIGHT)).both().oval(5.4, 5.4, 4.6, 5.6).oval(5.2, 17, 3.6, 3.8).poly([1.4, 7, 9.8, 7, 8.6, 17, 2, 17]);
    cut('white').both().line(1.2, [2.8, vary(9.4, 10.4), 5.2, 4, 8, 10]);
  },
  sprites: {
    key: { w: 'white', x: BRIGHT },
    blocks: [`
      ..xxx.....xxx..
      .xxxxx...xxxxx.
      xxxxxxx.xxxxxxx
      xxxWxxx.xxxWxxx
      xxWWWxx.xxWWWxx
      xWWxWWx.xWWxWWx
      xWxxxWx.xWxxxWx
      xWxxxWx.xWxxxWx
      xxxxxxx.xxxxxxx
      .xxxxx...xxxxx.
      .xxxxx...xxxxx.
      .xxxxx...xxxxx.
      .xxxxx...xxxxx.
      .xxxxx...xxxxx.
      ..xxx.....xxx..
    `],
  },
});
