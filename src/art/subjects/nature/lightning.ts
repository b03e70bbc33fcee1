import { subject } from '../kit.js';

export const lightning = subject({
  id: 'lightning',
  title: 'Lightning',
  setting: 'space',
  leastSide: 12,
  draw({ fill, tint, vary }) {
    const lean = vary(0, 2);
    fill('yellow').poly([6 + lean, 0, 15 + lean, 0, 10.5, 7.6, 17, 7.6, 3 - lean, 21, 7, 11.6, 1, 11.6]);
    tint('orange').poly([13, 7.6, 17, 7.6, 3 - lean, 21]);
  },
  detailedFrom: 20,
  detailed({ at, frame, vary, chance }) {
    frame(0, 0, 25, 25);
    const puffs = 'M 4 12 C -1.5 12 -1.5 4 5 4.5 C 5 -1.5 15 -1.5 15.5 3.5 C 18 1 22 3 21.5 6 C 26.5 6 26 12 21 12 Z';
    at(0, 0, { scale: vary(0.92, 1) }).fill('grey').solid().poly(puffs);
    const bolt = at(vary(-2, 2), vary(-1, 0.5));
    const zigzag = [10.5, 7, 18, 7, 14.5, 14, 20.5, 14, vary(7, 10), 25.6, 10.5, 19, 5, 19];
    (chance(0.8) ? bolt.pale('yellow') : bolt.part('yellow').solid()).poly(zigzag);
  },
  sprites: {
    key: { w: 'gold', y: 'yellow' },
    blocks: [`
      ..yy1
      .yy..
      yyyyy
      ..yy.
      .yy..
    `, `
      ...yyy1
      ..yyy..
      .yyy...
      yyyyyy2
      ...yy..
      ..yy...
      .yy....
    `, `
      ...yyyyy..  ....yyyyy.
      ...yyyy...  ....yyyy..
      ...yyy....  ...yyyy...
      ..yyy.....  ..yyyy....
      ..yyyyy...  .yyyyyyyy.
      .yyyyyy...  ....yyyy..
      ....yy....  ....yyy...
      ...yy.....  ...yyy....
      ...y......  ...yy.....
      ..yy......  ..yy......
    `, `
      ......yyyyyyy.. ......yyyyyyyy.
      .....yyyyyyy... .....yyWWWWyy..
      .....yyyyyy.... .....yWWWWyy...
      ....yyyyyy..... ....yyWWWyy....
      ....yyyyy...... ....yWWWyy.....
      ...yyyyy....... ...yyWWWyyyyyy.
      ...yyyyyyyyyy.. ...yWWWWWWWWyy.
      ..yyyyyyyyyy... ..yyWWWWWWWyy..
      ..yyyyyyyyy.... ..yyyyyWWWyy...
      ......yyyy..... ......yWWyy....
      .....yyyy...... .....yyWyy.....
      .....yyy....... .....yWyy......
      ....yyy........ ....yyyy.......
      ....yy......... ....yyy........
      ...yy.......... ...yyy.........
    `],
  },
});
