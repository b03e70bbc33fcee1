import { subject } from '../kit.js';

export const snake = subject({
  id: 'snake',
  title: 'Snake',
  setting: 'plain',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, eye, texture, vary, oneOf }) {
    const skin = oneOf(['green', 'teal', 'orange']);
    const coil = vary(14, 18);
    fill(skin).curve(3, [13, 3, vary(4, 7), 2, 5, 10, coil, 9.5, coil + 1, 19, 4, 19], 3)
      .curve(3, [5, 19, 1, 18.5, 0, 14], 1);
    fill(skin).oval(13.5, 3, 3.6, 2.6);
    fill('red').line(0.8, [17, 3.5, 19, 3.5, 20.5, 2]).line(0.8, [19, 3.5, 20.5, 5]);
    texture('dots', 'yellow').box(0, 6, 20, 21);
    eye(14, 2.5);
  },
  detailed({ fill, part, cut, eye, chance, oneOf }) {
    const skin = oneOf(['green', 'lime', 'orange']);
    // Two coils, and the neck that rises from them
    fill('pine').solid().line(2.6, 'M 20 22 Q 25 21 24 14.5', 1.2);
    fill(skin).line(5, 'M 3 22.5 L 18.5 22.5');
    part(skin).line(5, 'M 5.5 18.3 L 15.5 18.3');
    part(skin).line(4.8, 'M 12 17 C 12 12 3 11 5.5 5.5 Q 7 3 11 3.5').poly('M 8 1 Q 16 -2 19.5 4 Q 20 8.5 10 8.3');
    for (const x of [5.5, 10.5, 15.5]) cut('pine').box(x - 1, 21.5, x + 1, 24);
    fill('red').solid().line(1, 'M 19 5.5 L 22.5 5.5 L 24.5 3.5').line(1, 'M 22.5 5.5 L 24.5 7.5');
    if (chance(0.5)) cut('pine').line(1, 'M 15 5.8 L 19 5.5');
    eye(13, 3.5, 1);
  },
  sprites: {
    key: { g: 'green', k: 'black', r: 'red' },
    blocks: [`
      .ggg1  ..ggr  .gggg
      .g...  ..g1.  .g..1
      .ggg.  ..ggg  .gggg
      2..g.  g2..g  2...g
      gggg.  ggggg  ggggg
    `, `
      .ggggg.
      .g..ggr
      .g.....
      .ggggg.
      .....g.
      1....g.
      gggggg.
    `, `
      ..gggggg..
      .ggg.gKgrr
      .gg..ggg.1
      .gg.......
      .ggggggg..
      ..ggggggg.
      2......gg.
      g......gg.
      ggggggggg.
      .ggggggg3.
    `],
  },
});
