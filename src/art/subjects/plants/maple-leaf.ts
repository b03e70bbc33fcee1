import { subject } from '../kit.js';

export const mapleLeaf = subject({
  id: 'maple-leaf',
  title: 'Maple leaf',
  setting: 'plain',
  leastSide: 15,
  themes: ['autumn'],
  draw({ fill, cut, vary, oneOf }) {
    const span = vary(9, 10.5);
    const lobe = vary(5, 7);
    const crown = [0, -0.5, 2, 3.4, 4, 2.4, 3.2, 8.5];
    const side = [6, lobe, 6.8, lobe + 1.5, span, lobe + 0.6, 8.4, 11, 9.6, 12];
    const base = [4.8, 15, 5.4, 17, 0, 15.6];
    fill(oneOf(['red', 'orange', 'green'])).both().poly([...crown, ...side, ...base]);
    fill('brown').line(1.1, [0, 15, 0, 18, vary(-1.5, 1.5), 20.5]);
    cut('gold').from(vary(14, 22)).both().line(0.6, [0, 5, 0, 13.5, 5, 10]);
  },
  sprites: {
    key: { r: 'red', u: 'brown' },
    blocks: [`
      ....r....
      ...rrr...
      .r.rrr.r.
      rrrrrrrrr
      1rrrrrrr1
      ..rrrrr..
      .rrrrrrr.
      ....u....
      ...2u....
    `, `
      ....rr....
      ..r.rr.r..
      ..rrrrrr..
      r..rrrr..r
      rrrrrrrrrr
      1rrrrrrrr1
      ..rrrrrr..
      .rr.uu.rr.
      ....u.....
      ...2u.....
    `],
  },
});
