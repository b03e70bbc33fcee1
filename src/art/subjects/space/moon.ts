import { subject } from '../kit.js';

export const moon = subject({
  id: 'moon',
  title: 'Moon and star',
  setting: 'space',
  leastSide: 10,
  style: 'ornament',
  draw({ fill, at, frame }) {
    frame(0, 0, 15, 15);
    fill('gold').solid().poly('M 8 0 C -3 1 -3 15 8 15 Q 12.5 15 14.5 11 C 5 14 1 5 8 0');
    at(11.5, 5.5).fill('yellow').solid().both().poly([0, -4, 1.2, -1.2, 4, 0, 1.2, 1.2, 0, 4]);
  },
  detailed({ fill, part, cut, tint, at, vary, chance, oneOf }) {
    const isAsleep = chance(0.5);
    // a crescent with a nose, shaded underneath
    fill('yellow').poly(`M 15 0 C -5 -1 -6 25 13 25 Q 20 25 23.5 18.5 Q 16 22 13 18 L 12.5 15 L 15.5 13.5 L 12 9.5
      Q 11 4 15 0`);
    fill('gold').solid().poly(`M 1 17 Q 4 25 13 25 Q 20 25 23.5 18.5 Q 11 ${vary(25, 28)} 1 17`);
    // eye and smile
    if (isAsleep) cut('brown').line(1.1, 'M 4 9.5 Q 6 12.5 8 9.5');
    else cut('brown').oval(7, 10, 1.5, 2);
    cut('brown').line(1.1, 'M 6 16 Q 7.5 19 12 18');
    tint('orange').oval(4, 14, 1.5);
    // a nightcap with its bobble, and the star
    part(oneOf(['blue', 'red'])).solid().poly('M 0 7 Q 4 -3 14 -2 Q 18 -1.5 20 1 Q 14 1 13 6.5 Q 7 4.5 0 7');
    fill('white').solid().oval(21, 1.5, 2);
    at(vary(21, 23), vary(10.5, 12)).fill('gold').solid().both().poly([0, -4.6, 1.5, -1.5, 4.6, 0, 1.5, 1.5, 0, 4.6]);
  },
  sprites: {
    key: { w: 'white', y: 'yellow' },
    blocks: [`
      .yyy. ..yy.
      yy..1 .yy..
      yy... .yy..
      yy..y .yy..
      .yyy. ..yy.
    `, `
      ..yyy..
      .yy..w.
      yy..www
      yy...w.
      yyy...1
      .yyyyy.
      ..yyy..
    `, `
      ...yyyy... ..yyyy....
      .yyyyy.... .yyyyy....
      .yyyy..... .yyyy.....
      yyyy...... yyyy......
      yyyy...... yyyy......
      yyyy...... yyyy......
      yyyyy....y yyyyy....y
      .yyyyy..yy .yyyyy..yy
      .yyyyyyyy. .yyyyyyyy.
      ...yyyy... ...yyyy...
    `, `
      .....yyy.......
      ...yyyy....w...
      ..yyyy.....w...
      .yyyyy....www..
      .yyyy...wwwwwww
      yyyyy....wwwww.
      yyyyy.....www..
      yyyyy....ww.ww.
      yyyyy....w...w.
      yyyyyy.........
      .yyyyyy.......y
      .yyyyyyyy...yyy
      ..yyyyyyyyyyyy.
      ...yyyyyyyyyy..
      .....yyyyyy....
    `],
  },
});
