import { subject } from '../kit.js';

export const glasses = subject({
  id: 'glasses',
  title: 'Glasses',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 13,
  draw({ fill, cut, oneOf }) {
    const frame = oneOf(['black', 'red', 'navy']);
    fill(frame).solid().both().oval(4, 8, 3.5).box(0, 5, 7.5, 7).line(1, [7, 6, 6, 1.5, 4.5, 0.5, 3.5, 1.5]);
    cut('sky').both().oval(4, 8.4, 2.4, 2.1);
  },
  sprites: {
    key: { a: 'aqua', k: 'black', w: 'white' },
    blocks: [`
      .kk....kk.
      .k......k.
      k1......1k
      kkkk..kkkk
      kWWkkkkWWk
      kWWk..kWWk
      2kk2..2kk2
    `, `
      ...............
      ...............
      ..kk.......kk..
      .kk.k.....k.kk.
      .k...........k.
      kk...........kk
      kkkkkk...kkkkkk
      kkkkkkkkkkkkkkk
      kAAAAkk.kkAAAAk
      kAAAAAk.kAAAAAk
      kAAAAAk.kAAAAAk
      kkAAAkk.kkAAAkk
      .kkkkk...kkkkk.
      ...............
      ...............
    `],
  },
});
