import { BRIGHT, spaced, subject } from '../kit.js';

export const openBook = subject({
  id: 'open-book',
  title: 'Open book',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, cut, vary, oneOf }) {
    const foot = vary(14, 16);
    fill(oneOf(BRIGHT)).both().poly([0, 2, 3, 0, 10.6, 0, 10.6, foot + 1, 3, foot + 1, 0, foot + 2.6]);
    cut('white').both().poly([0.7, 3.2, 3.4, 1.4, 9.2, 1.4, 9.2, foot - 1.6, 3.4, foot - 1.6, 0.7, foot - 0.4]);
    for (const y of spaced(3, 4.4, foot - 4.4)) fill('slate').both().line(1, [3.2, y, 7.2, y]);
    fill('slate').both().line(1.2, [0, 2.6, 0, foot]);
  },
  sprites: {
    key: { s: 'slate', w: 'white', x: BRIGHT },
    blocks: [`
      ...............
      .xxxx.....xxxx.
      .xWWxxx.xxxWWx.
      xxWWWWxxxWWWWxx
      xxWssWWxWWssWxx
      xxWWWWWxWWWWWxx
      xxWssWWxWWssWxx
      xxWWWWWxWWWWWxx
      xxWssWWxWWssWxx
      xxWWWWWxWWWWWxx
      xxxxxWWxWWxxxxx
      xxxxxxxxxxxxxxx
      .....xxxxx.....
      ...............
      ...............
    `],
  },
});
