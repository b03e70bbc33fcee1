import { subject } from '../kit.js';

export const snake = subject({
  id: 'snake',
  title: 'Snake',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, eye, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const skin = fill(oneOf(['green', 'teal', 'orange'])).solid().oval(9, 2.5, 3, 2.5);
    skin.line(2, `M 8 2 C 0 1 1 8 7 8 C 15 7.5 15 14 8 14 L 4 14 Q 1 14 1 ${oneOf([10, 11])}`);
    fill('red').solid().box(12, 2, 15, 3).box(14, 1, 15, 4);
    eye(9.5, 1.5, 0.5);
  },
  detailed({ fill, cut, eye, oneOf }) {
    const skin = oneOf(['green', 'lime', 'orange']);
    fill('pine').solid().line(2.6, 'M 20 22.5 Q 25 21 24 14.5', 1.2); // tail
    // Two coils, and the neck that rises from them
    fill('pine').solid().line(4.4, `M ${oneOf([2, 3.5])} 22.8 L 18.5 22.8`);
    fill(skin).line(5, 'M 5 18.3 L 14 18.3 C 19 13 4 13 5.5 6 Q 7 3 11 3.5')
      .poly('M 8 1 Q 16 -2 19.5 4 Q 20 8.5 10 8.3');
    for (const x of [5.5, 10.5, 15.5]) cut('yellow').box(x - 1, 21.7, x + 1, 23.8);
    fill('red').solid().box(19, 5, 23, 6).box(22.5, 3.6, 25, 4.8).box(22.5, 6.2, 25, 7.4).box(22, 4, 23, 7); // tongue
    eye(13, 3.8, 1);
  },
  sprites: {
    key: { g: 'green', k: 'black', r: 'red', y: 'yellow' },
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
      ...gggg...  .....ggg..
      ..ggKggg.r  ....ggKgg.
      ..gggggggr  ....gggggr
      ..gg......  ....gg....
      ..ggg.....  .....gg...
      ...ggggg..  ...ggggg..
      g.....ggg.  ..ggYYYgg.
      g......gg.  g.ggggggg.
      gg....ggg.  ggYYYYYYgg
      .ggggggg..  .ggggggggg
    `, `
      ....ggggggg....
      ...ggggggKgg..r
      ..ggggggggggrrr
      ..ggg..gggg...r
      ..ggg..........
      ..gggggggggg...
      ...ggYggYgggg..
      ....gggggggggg.
      ...........ggg.
      g..........ggg.
      g...gggggggggg.
      gg.gggYggYggg..
      gggggggggggg...
      .gggg..........
    `],
  },
});
