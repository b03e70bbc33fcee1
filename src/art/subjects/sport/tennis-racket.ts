import { BRIGHT, subject } from '../kit.js';

export const tennisRacket = subject({
  id: 'tennis-racket',
  title: 'Tennis racket',
  setting: 'plain',
  leastSide: 16,
  themes: ['summer'],
  draw({ fill, cut, tint, oneOf }) {
    fill(oneOf(['red', 'blue'])).solid().oval(12.6, 7.4, 7.4).line(2.4, [8, 12, 1, 19]);
    cut('white').panes(7.8, 2.6, 17.4, 12.2, 1.6);
    tint('black').line(3, [4, 16, 0, 20]);
    fill('lime').solid().oval(16.6, 18, 2.6);
  },
  sprites: {
    key: { e: 'grey', k: 'black', l: 'lime', w: 'white', x: BRIGHT },
    blocks: [`
      .......xxxxx...
      ......xxWeWxx..
      .....xxeeeeexx.
      ....xxWeWeWeWxx
      ....xeeeeeeeeex
      ....xxWeWeWeWxx
      ....xeeeeeeeeex
      ....xxWeWeWeWxx
      .....xxeeeeexx.
      ....xxxxWeWxx..
      ...xxx.xxxxx...
      ..kkk.......ll.
      .kkk.......llll
      kkk........llll
      kk..........ll.
    `],
  },
});
