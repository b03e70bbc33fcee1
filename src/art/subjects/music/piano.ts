import { subject } from '../kit.js';

export const piano = subject({
  id: 'piano',
  title: 'Grand piano',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 13,
  detailedFrom: 22,
  draw({ fill, cut, oneOf }) {
    // Lid and prop, case, keys, legs and pedals
    fill('slate').solid().poly([1, 6, 11, 0, 14, oneOf([1, 2]), 6, 6]).box(11, 2, 12, 6);
    fill('black').box(0, 6, 14, 11).box(14, 7, 15, 10).box(1, 11, 3, 15).box(11, 11, 13, 15);
    cut('white').box(1, 7, 10, 10);
    for (const x of [2, 4, 6, 8]) fill('black').box(x, 7, x + 1, 9);
    fill('gold').solid().box(6, 11, 7, 13).box(5, 13, 8, 14);
  },
  detailed({ fill, cut, oneOf }) {
    const prop = oneOf([0, 1.5]);
    // The raised lid and its prop
    fill(oneOf(['grey', 'silver'])).poly(`M 1 12 L 15 ${prop} Q 24 ${prop - 1} 21 ${prop + 4} L 10 12 Z`);
    fill('black').box(19, prop + 4, 20, 11);
    // Case, keys, legs and pedals
    fill('black').poly('M 2 11 L 21 11 Q 25 11 25 14 L 25 15 L 18 19 L 0 19 L 0 13 Z');
    cut('white').box(1, 13, 17, 18);
    for (const x of [3, 5, 9, 11, 13]) fill('black').box(x, 13, x + 1, 16);
    fill('black').poly([1, 19, 4, 19, 3, 25, 1.6, 25]).poly([15, 19, 18, 19, 17.4, 25, 16, 25])
      .poly([21, 16, 24, 15, 23.4, 23, 22, 23]);
    fill('gold').solid().box(9, 19, 10, 22).box(7, 22, 12, 23);
  },
  sprites: {
    key: { d: 'gold', k: 'black', u: 'brown', w: 'white' },
    blocks: [`
      .......kk1
      .....kkk..
      ...kkk.k..
      ..kk...k..
      kkkkkkkkkk
      kkkkkkkkkk
      2kkkkkkkkk
      .u..u...u.
      .u..u...u.
      .u......u.
    `, `
      ..........kkk..
      ........kkkkkk.
      ......kkkkkkk..
      ....kkkkkk.k...
      ..kkkkkk...k...
      .kkkkk.....k...
      kkkkkkkkkkkkkk.
      kWkWkWWkWkWkkkk
      kWkWkWWkWkWkkkk
      kWWWWWWWWWWkkkk
      kkkkkkkkkkkkkk.
      .kk...d..kk.kk.
      .kk...d..kk.kk.
      .kk..ddd.kk.k..
      .k.......k.....
    `],
  },
});
