import { subject } from '../kit.js';

export const tree = subject({
  id: 'tree',
  title: 'Tree',
  setting: 'land',
  leastSide: 13,
  draw({ fill, cut, frame, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    const [leaves, fruit] = oneOf([['green', 'red'], ['pine', 'lime'], ['orange', 'yellow']]);
    fill('brown').solid().both().box(0, 9, 1.5, 15).box(0, 14, 2.5, 15);
    fill(leaves).solid().oval(oneOf([-1, 0, 1]), 3.5, 4.5, 3.5).both().oval(4, 7, 3.5, 3).box(0, 5, 3, 9);
    cut(fruit).box(-1.5, 2, -0.5, 3).box(1.5, 4, 2.5, 5).box(-4.5, 6, -3.5, 7).box(3.5, 7, 4.5, 8)
      .box(-1.5, 6, -0.5, 7);
  },
  detailedFrom: 20,
  detailed({ fill, at, frame, vary, oneOf }) {
    frame(0, 0, 25, 25);
    // The trunk, its roots and its boughs
    const foot = vary(-1.5, 1.5);
    const wood = fill('brown').solid();
    wood.poly(`M ${7 + foot} 25 Q 11.5 23 10.8 16 L 11.5 8 L 13.5 8 L 14.2 16 Q 13.5 23 ${18 + foot} 25`);
    wood.line(2, [12, 19, 7, 14]).line(2, [13, 18.5, 18.5, 13]);
    // Three masses of leaves
    const [light, dark] = oneOf([['lime', 'green'], ['gold', 'orange'], ['blush', 'pink']]);
    const leaves = 'M 0 4.4 C 4 5 7 3.5 6.4 0 C 6.4 -3 4 -5.4 0 -5.4';
    at(12.5, 6.4, { scale: vary(1.15, 1.25) }).fill(dark).solid().both().poly(leaves);
    at(5.5, vary(10, 11.5), { scale: vary(0.8, 0.9) }).part(light).both().poly(leaves);
    at(19.5, vary(9, 11), { scale: vary(0.8, 0.9) }).part(light).both().poly(leaves);
  },
  sprites: {
    key: { g: 'green', l: 'lime', r: 'red', u: 'brown' },
    blocks: [`
      .ggg. .ggg. .gg1.
      ggggg gRggg ggggg
      1ggg1 gggRg 2gggg
      ..u.. ..u.. ..u..
      .2u3. 1uuu2 ..uu.
    `, `
      ..ggg..
      1ggggg1
      ggRgggg
      ggggRgg
      .ggugg.
      ...u...
      ..uuu2.
    `, `
      ...gggg...  ...gggg...
      .gggggggg.  ..gggggg..
      .gRggggRg.  .gggggggg.
      gggggggggg  .gggggggg.
      gggRggRggg  .gggggggg.
      .gggggggg.  ..gggggg..
      ..g.uu.g..  ...guug...
      ....uu....  ....uu....
      ....uu....  ....uu....
      ...uuuu...  ...uuuu...
    `, `
      .....ggggg..... .....ggggg.....
      ...ggggggggg... ...gggLLLggg...
      ..ggggRgggggg.. ..ggLLLLLLLgg..
      ..gggggggRggg.. ..gLLLLLLLLLg..
      .ggggggggggggg. .ggLLLLLLLLLgg.
      gggRgggRggggggg ggLLuLLLLLuLLgg
      gggggggggggRggg gLLLuuLLLuuLLLg
      ggggggggggggggg ggLLLuuLuuLLLgg
      .gggg.uuu.gggg. .ggLLLuuuLLLgg.
      ..guu.uuu.uug.. ..gggguuugggg..
      ....uuuuuuu.... ......uuu......
      ......uuu...... ......uuu......
      ......uuu...... ......uuu......
      ......uuu...... .....uuuuu.....
      ....uuuuuuu.... ...1uuuuuuu2...
    `],
  },
});
