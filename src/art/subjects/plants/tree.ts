import { subject } from '../kit.js';

export const tree = subject({
  id: 'tree',
  title: 'Tree',
  setting: 'land',
  leastSide: 13,
  draw({ fill, texture, erase, vary, oneOf }) {
    const [leaves, fruit] = oneOf([['green', 'red'], ['pine', 'lime'], ['pink', 'white'], ['orange', 'yellow']]);
    const trunk = vary(1.1, 1.8);
    const skirt = vary(6.5, 10);
    fill('brown').box(-trunk, 10, trunk, 20).poly([-trunk - 2, 20, 0, 16, trunk + 2, 20]).line(1.2, [0, 15, -4.5, 10])
      .line(1.2, [0, vary(13, 16), 4.5, 10]);
    fill(leaves).oval(vary(-1.5, 1.5), 4, 5.2, 4.2).oval(-5, skirt - vary(0, 1.5), 4.2, 3.6)
      .oval(5, skirt - vary(0, 1.5), 4.2, 3.6).oval(0, 7.5, 5, 3);
    erase().from(30).oval(vary(-4, 4), 10.5, 1);
    texture(oneOf(['dots', 'spots', 'scales']), fruit).from(vary(8, 20)).box(-9, 0, 9, 10);
  },
  sprites: {
    key: { g: 'green', r: 'red', u: 'brown' },
    blocks: [`
      .ggg.  .ggg.  .gg1.
      ggggg  gRggg  ggggg
      1ggg1  gggRg  2gggg
      ..u..  ..u..  ..u..
      .2u3.  1uuu2  ..uu.
    `, `
      ..ggg..
      1ggggg1
      ggRgggg
      ggggRgg
      .ggugg.
      ...u...
      ..uuu2.
    `, `
      ...ggg1...
      .ggggggg..
      .ggggggggg
      gggggggggg
      ggggggggg2
      .gguggugg.
      ...uuuu...
      ....uu....
      ....uu....
      ..3uuuu4..
    `],
  },
});
