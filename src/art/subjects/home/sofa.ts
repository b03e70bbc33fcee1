import { BRIGHT, subject } from '../kit.js';

export const sofa = subject({
  id: 'sofa',
  title: 'Sofa',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, cut, vary, oneOf }) {
    const cloth = oneOf(BRIGHT);
    const top = vary(0, 1.5);
    fill(cloth).both().box(0, top, 8, 9).box(0, top + 1, 9.4, 9).box(0, 8, 11.4, 13.4).box(8.4, 5.4, 12, 9);
    fill('brown').both().box(8, 13.4, 10, 15.4);
    cut('cream').both().line(1.1, [10, 4.8, 7.8, 4.8, 7.8, 9, 0, 9]);
    cut('cream').both().from(18).oval(3.4, 4.4, 0.7);
  },
  sprites: {
    key: { c: BRIGHT, k: 'brown', w: 'cream' },
    blocks: [`
      .cccccccc.
      .cccccccc.
      ccWccccWcc
      ccWWWWWWcc
      cccccccccc
      cccccccccc
      .k......k.
    `, `
      ...............
      ...............
      ...cccc.cccc...
      ..ccWWcccWWcc..
      ..cWWWWcWWWWc..
      ..cWWWWcWWWWc..
      ccccWWWcWWWcccc
      cWWcWWWcWWWcWWc
      ccWcccccccccWcc
      .cWcWWWcWWWcWc.
      .ccccccccccccc.
      .ccccccccccccc.
      ..kk.......kk..
      ...............
      ...............
    `],
  },
});
