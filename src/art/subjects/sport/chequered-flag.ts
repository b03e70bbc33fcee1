import { subject } from '../kit.js';

export const chequeredFlag = subject({
  id: 'chequered-flag',
  title: 'Chequered flag',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, cut, oneOf }) {
    fill('brown').solid().box(0, 0, 1, 15);
    // Each column hangs at its own height, so that the flag waves
    oneOf([[0, 1, 1, 0], [1, 0, 0, 1], [0, 0, 1, 1]]).forEach((top, column) => {
      const left = 1 + 3 * column;
      fill('black').box(left, top, left + (column === 3 ? 4 : 3), top + 11);
      for (let row = column % 2; row < 3; row += 2) cut('white')
      .box(left, top + 1 + 3 * row, left + 3, top + 4 + 3 * row);
    });
  },
  sprites: {
    key: { k: 'black', u: 'brown', w: 'white' },
    blocks: [`
      ukkkkkkkkk
      uWWkkWWkkk
      uWWkkWWkkk
      ukkWWkkWWk
      ukkWWkkWWk
      uWWkkWWkkk
      ukkkkkkkkk
      u.........
      u.........
      u.........
    `],
  },
});
