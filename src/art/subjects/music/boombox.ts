import { BRIGHT, subject } from '../kit.js';

export const boombox = subject({
  id: 'boombox',
  title: 'Boombox',
  setting: 'plain',
  leastSide: 16,
  draw({ at, oneOf }) {
    const radio = at(7.5, 0);
    radio.fill('slate').solid().both().box(0, 1, 4.5, 2).box(3.5, 1, 4.5, 4);
    radio.fill(oneOf(['red', 'blue', 'teal'])).solid().both().box(0, 4, 7.5, 14);
    radio.cut('white').both().oval(4, 10, 2.5).box(0, 5, 4.5, 6);
    radio.fill('black').both().oval(4, 10, 1);
  },
  sprites: {
    key: { a: 'slate', k: 'black', w: 'white', x: BRIGHT },
    blocks: [`
      ............a..
      ...........aa..
      ...aaaaaaaaa...
      ...a.......a...
      .xxxxxxxxxxxxx.
      xxxxxxxxxxxxxxx
      xxWxWxWWWWWWWxx
      xxxxxxxxxxxxxxx
      xxWWWxxxxxWWWxx
      xWWkWWxWxWWkWWx
      xWkkkWxWxWkkkWx
      xWWkWWxWxWWkWWx
      xxWWWxxxxxWWWxx
      .xxxxxxxxxxxxx.
    `],
  },
});
