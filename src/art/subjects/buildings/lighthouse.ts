import { subject } from '../kit.js';

export const lighthouse = subject({
  id: 'lighthouse',
  title: 'Lighthouse',
  setting: 'land',
  leastSide: 15,
  dealtFrom: 15,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const tower = at(7.5, 0);
    tower.fill('gold').solid().both().poly([3.5, 3, 7.5, 0.6, 7.5, 6.4, 3.5, 4]);
    tower.fill(oneOf(['red', 'navy'])).solid().both().poly([0, -0.4, 2.5, 2, 2.5, 6, 3.8, 15, 0, 15])
      .box(0, 5, 3.5, 6).box(0, 14, 5.5, 15);
    tower.cut('yellow').box(-1.5, 2, 1.5, 5);
    tower.cut('white').box(-1.5, 7, 1.5, 9).box(-1.5, 11, 1.5, 13);
  },
  detailed({ fill, at, vary, oneOf }) {
    const paint = oneOf(['red', 'navy']);
    const reach = vary(24, 28);
    // the beam
    fill('yellow').solid().poly([13.5, 4, reach, -1, reach, vary(1.5, 2.5)])
      .poly([13.5, 7, reach, vary(8, 9), reach, 11.5]);
    const tower = at(8.5, 0);
    tower.pale('white').both().poly([0, 8, 3.5, 8, 5.8, 24, 0, 24]);
    for (const y of [12.5, 18.5]) {
      const half = 2.4 + y / 8;
      tower.fill(paint).solid().poly([-half, y, half - 0.3, y - 2, half, y + 1, -half - 0.3, y + 3]);
    }
    // lantern, cap and gallery
    tower.pale('yellow').box(-2.5, 3, 2.5, 8);
    tower.fill(paint).solid().both().poly([0, -0.4, 4.5, 4, 0, 4]).box(0, 7, 4.5, 9);
    // the rock, and a sailing boat
    const boat = at(vary(21, 24), vary(21, 23));
    boat.fill('brown').solid().poly([-4, 0, 4, 0, 2.4, 2.4, -2.4, 2.4]).box(-1.5, -7, -0.5, 0)
      .poly([-1, -7.5, 3.6, -1, -1, -1]);
    fill('slate').solid().poly(`M 1 25.5 Q 1.5 23 4 23 L 13 23 Q 15.5 23 16 25.5`);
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
    `, `
      .......r.......  .....r........y
      yy....rrr....yy  ....rrr.....yyy
      yyyy.rrrrr.yyyy  ...rrrrr..yyyyy
      yyyy.aYYYa.yyyy  ...aYYYa.yyyyyy
      yy...aYYYa...yy  ...aYYYa..yyyyy
      ....rrrrrrr....  ..rrrrrrr...yyy
      .....rWWWr.....  ...rWWWr......y
      .....rWWrr.....  ...rWWWr.......
      .....rrrrr.....  ...rrrrr.......
      ....rrrrWWr....  ..rrrrrrr......
      ....rrWWWWr....  ..rWWWWWr......
      ....rWWWrrr....  ..rWWWWWr......
      ....rWrrrrr....  ..rrrrrrr......
      ...rrrrrrrrr...  .aaaaaaaaaa....
      .aaaaaaaaaaaaa.  aaaaaaaaaaaaa..
    `],
  },
});
