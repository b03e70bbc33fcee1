import { subject } from '../kit.js';
import { smallWheel, wheel } from './parts.js';

export const tractor = subject({
  id: 'tractor',
  title: 'Tractor',
  setting: 'road',
  leastSide: 15,
  draw(pen) {
    const { fill, cut, frame, oneOf } = pen;
    frame(0, 0, 15, 15);
    const paint = oneOf(['red', 'green', 'blue']);
    fill(paint).solid().box(1, 1, 8, 8).box(0, 1, 9, 2).box(5, 7, 15, 11);
    cut('sky').box(2, 2, 7, 6);
    fill('slate').solid().box(12, 3, 13, 7);
    fill('black').oval(4, 11, 4);
    cut('silver').oval(4, 11, 2);
    smallWheel(pen, 12.5, 12.5);
  },
  detailedFrom: 20,
  detailed(pen) {
    const { fill, pale, cut, vary, oneOf } = pen;
    const paint = oneOf(['red', 'green', 'blue']);
    const pipe = vary(18, 20);
    // cab and exhaust
    pale('sky', paint).poly([2.5, 12, 3.5, 1, 12, 1, 14, 12]);
    fill(paint).solid().poly(`M 2 2.6 L 2 1.4 Q 8 ${vary(-2, -0.5)} 14 1.4 L 14 2.6`);
    fill('slate').solid().line(2, [pipe, 11, pipe, 6]).line(1.1, [pipe, 6, pipe, 3.5, pipe - 2, 2]);
    // bonnet and grille
    fill(paint).poly('M 4 10 L 14 10 L 22 11 Q 24.5 11 24.5 14 L 24.5 18 L 4 19');
    cut('slate').panes(16, 13, 22.5, 15.4, 1, 2.4);
    wheel(pen, 7, 18, 7);
    wheel(pen, vary(20.5, 22.5), 21, 4);
  },
  sprites: {
    key: { a: 'slate', e: 'grey', k: 'black', r: ['red', 'green', 'blue'], s: 'silver', z: 'sky' },
    blocks: [`
      .rrrr.....
      .rZZr..a..
      .rZZr..a..
      .kkkrrrrrr
      kkkkkrrrrr
      kkEkkrrrrr
      kkkkk..kkk
      kkkkk..kEk
      .kkk...kkk
    `, `
      .rrrrrrrr......
      ..rZZZZr....a..
      ..rZZZZr...aa..
      ..rZZZZr...a...
      ..rZZZZrr..a...
      ..rZZZZZr..a...
      ..rrrrrrrrrrrr.
      ..kkkkrrrrrrrrr
      .kkkkkkrrrSrSrr
      kkkSSkkkrrrrrrr
      kkSSSSkkrrrkkk.
      kkSSSSkk..kkkkk
      kkkSSkkk..kkSkk
      .kkkkkk...kkkkk
      ..kkkk.....kkk.
    `],
  },
});
