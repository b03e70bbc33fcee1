import { BRIGHT, subject } from '../kit.js';

export const scarecrow = subject({
  id: 'scarecrow',
  title: 'Scarecrow',
  setting: 'land',
  leastSide: 18,
  detailedFrom: 20,
  themes: ['autumn'],
  draw({ at, oneOf }) {
    const man = at(7.5, 0);
    man.fill('brown').solid().both().box(0, 12, 0.5, 16);
    man.fill(oneOf(BRIGHT)).solid().both().poly([0, 8, 6.5, 8, 6.5, 10.4, 2.6, 10.4, 3.6, 14, 0, 13]);
    man.fill('gold').solid().both().box(6.4, 7, 7.5, 8.4).box(6.4, 10, 7.5, 11.4);
    man.pale('sand').both().box(0, 2, 3.5, 8.4);
    man.fill('black').both().box(0.6, 4, 1.6, 5).box(0, 6, 1.4, 7);
    man.fill('brown').solid().both().box(0, -1, 2.5, 2).box(0, 1.8, 5.5, 3);
  },
  detailed({ fill, at, oneOf }) {
    const man = at(12.5, 0);
    man.fill('brown').solid().box(-1, 20, 1, 26); // pole
    man.fill('gold').solid().both().line(1.1, [12, 13.4, 9, 16, 12, 18.6]).line(1.1, [9, 16, 12.4, 16]); // straw
    man.fill(oneOf(['blue', 'red', 'green'])).both()
      .poly([0, 13, 9.4, 13.6, 9.4, 18.4, 4.6, 18.4, 5.6, 23.6, 2.6, 22, 0, 23]);
    man.cut('black').box(-0.5, 16, 0.5, 17).box(-0.5, 18.6, 0.5, 19.6);
    man.fill('gold').solid().both().poly([4, 5, 7, 5, 8, 9.5, 5, 9]); // hair
    man.pale('sand').oval(0, 8.6, 6, 5.6);
    man.fill('black').both().box(1.2, 6.8, 2.8, 8.6).line(1, [0, 11.4, 1.4, 11.4, 2.4, 10.4]);
    // a battered hat
    fill('brown').solid().line(1.8, 'M 2 6.4 Q 11 3.5 21 3.4');
    fill('brown').solid().poly(oneOf(['M 7 5 L 8.5 -0.5 L 14 -1 L 17 4', 'M 7.5 5 Q 8 0 3 0 Q 14 -3 17 4']));
  },
  sprites: {
    key: { b: 'blue', d: 'gold', h: 'sand', k: 'black', u: 'brown', w: 'white' },
    blocks: [`
      .....uuuuu.....
      ....uuuuuu.....
      .uuuuuuuuuuuu..
      ...dHHHHHHHd...
      ...dHHkHkHHd...
      ...dHHHHHHHd...
      ...ddHkkkHdd...
      d...ddHHHdd...d
      dbbbbbbbbbbbbbd
      .bbbbbbbbbbbbb.
      dd..bbbWbbb..dd
      ....bbbbbbb....
      ...bbbbWbbbb...
      ...bb.uuu.bb...
      ......uuu......
    `],
  },
});
