import { subject } from '../kit.js';

export const tableTennis = subject({
  id: 'table-tennis',
  title: 'Table tennis bat',
  setting: 'plain',
  leastSide: 13,
  dealtFrom: 13,
  draw({ fill, cut, oneOf }) {
    fill('tan').solid().line(2.6, [5, 9, 1.3, 13.7]);
    fill(oneOf(['red', 'blue'])).solid().oval(8.5, 5.5, 5.5);
    cut('white').box(9, 2, 11, 3).box(10, 3, 12, 4).box(11, 4, 12, 6);
    fill('orange').solid().oval(14, 13, 2);
  },
  sprites: {
    key: { o: 'orange', r: 'red', t: 'tan', w: 'white' },
    blocks: [`
      ....rrrr..
      ...rrrrrr.
      ..rrrrrrrr
      ..rrrrrrrr
      ..rrrrrrrr
      ..rrrrrrr.
      ..ttrrrr..
      .ttt......
      ttt.....oo
      1t......oo
    `, `
      ...rrrrr.......
      ..rrrrrrr......
      .rrWWrrrrr.....
      rrWWrrrrrrr....
      rrWrrrrrrrr....
      rrrrrrrrrrr....
      rrrrrrrrrrr....
      rrrrrrrrrrr....
      .rrrrrrrrr.....
      ..rWWWWWr...oo.
      ...ttttt...oWWo
      ....ttt....oWWo
      ....ttt.....oo.
      ....ttt........
      ....ttt........
    `],
  },
});
