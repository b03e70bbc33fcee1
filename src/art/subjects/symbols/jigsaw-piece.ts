import { BRIGHT, subject } from '../kit.js';

export const jigsawPiece = subject({
  id: 'jigsaw-piece',
  title: 'Jigsaw piece',
  setting: 'plain',
  leastSide: 13,
  themes: ['sport'],
  draw({ fill, erase, oneOf }) {
    fill(oneOf(BRIGHT)).solid().box(0, 4, 11, 15).oval(5.5, 1.8, 2.5, 1.8).box(4, 3, 7, 5).oval(13.2, 9.5, 1.8, 2.5)
      .box(10, 8, 13, 11);
    erase().oval(2.4, 9.5, 1.6, 2).box(0, 8.6, 2, 10.4);
  },
  sprites: {
    key: { x: BRIGHT },
    blocks: [`
      ....xxx........
      ...xxxxx.......
      ...xxxxx.......
      ....xxx........
      xxxxxxxxxxx....
      xxxxxxxxxxx....
      xxxxxxxxxxx.xx.
      x..xxxxxxxxxxxx
      ....xxxxxxxxxxx
      ....xxxxxxxxxxx
      x..xxxxxxxx.xx.
      xxxxx..xxxx....
      xxxx....xxx....
      xxxx....xxx....
      xxxxx..xxxx....
    `],
  },
});
