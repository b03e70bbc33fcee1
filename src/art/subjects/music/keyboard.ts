import { subject } from '../kit.js';

export const keyboard = subject({
  id: 'keyboard',
  title: 'Piano keys',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['red', 'brown'])).solid().box(0, 0, 21, 17);
    cut('white').box(1, 3, 5, 16).box(6, 3, 10, 16).box(11, 3, 15, 16).box(16, 3, 20, 16);
    fill('black').box(4, 3, 7, 11).box(9, 3, 12, 11).box(14, 3, 17, 11);
  },
  sprites: {
    key: { k: 'black', r: 'red', w: 'white' },
    blocks: [`
      kkkkkkkkkk
      kWkkWkkWWk
      kWkkWkkWWk
      kWkkWkkWWk
      kWWkWWkWWk
      kWWkWWkWWk
      kkkkkkkkkk
    `, `
      .rrrrrrrrrrrrr.
      .rWrWrrrWWWWWr.
      .rrrrrrrrrrrrr.
      .rWWkkkWkkkWWr.
      .rWWkkkWkkkWWr.
      .rWWkkkWkkkWWr.
      .rWWkkkWkkkWWr.
      .rWWkkkWkkkWWr.
      .rWWkkkWkkkWWr.
      .rWWWkWWWkWWWr.
      .rWWWkWWWkWWWr.
      .rWWWkWWWkWWWr.
      .rWWWkWWWkWWWr.
      .rrrrrrrrrrrrr.
    `],
  },
});
