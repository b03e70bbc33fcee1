import { subject } from '../kit.js';

export const lighthouse = subject({
  id: 'lighthouse',
  title: 'Lighthouse',
  setting: 'land',
  leastSide: 15,
  draw({ fill, cut, vary, oneOf }) {
    const paint = oneOf(['red', 'red', 'navy']);
    const foot = vary(4.2, 5);
    fill(paint).both().poly([-2.8, 7, 2.8, 7, foot, 20, -foot, 20]).box(0, 6, 4.2, 7.4)
      .poly([-3.8, 2.6, 0, -0.8, 3.8, 2.6]);
    fill('slate').both().box(0, 2.4, 2.7, 6);
    cut('yellow').both().box(0, 3, 1.4, 5.6);
    cut('white').both().box(0, 9.6, 2, 11.6).box(0, 14.2, 2.7, 16.2);
    for (const side of oneOf([[1], [-1, 1], [-1, 1]])) {
      fill('yellow').poly([side * 4.8, 4, side * 10, 0.5, side * 10, 7]);
    }
  },
  sprites: {
    key: { a: 'slate', r: 'red', w: 'white', y: 'yellow' },
    blocks: [`
      y...r...y
      yy.rrr.yy
      1..aYa..1
      ..rrrrr..
      ...rrr...
      ...rWr...
      ...rrr...
      ..rrWrr..
      ..rrrrr..
      2rrrrrrr2
    `],
  },
});
