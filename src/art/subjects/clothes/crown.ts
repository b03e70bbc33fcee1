import { subject } from '../kit.js';

export const crown = subject({
  id: 'crown',
  title: 'Crown',
  setting: 'plain',
  leastSide: 13,
  style: 'ornament',
  draw({ fill, cut, chance, vary, oneOf }) {
    const dip = vary(8.5, 12);
    const horn = vary(2, 6);
    const base = vary(6, 8.6);
    fill('gold').both().poly([0, 2, 4, dip, 9, horn, base, 17.5, 0, 17.5]).oval(0, 1.8, 1.1).oval(9, horn - 0.3, 1);
    cut(oneOf(['red', 'blue', 'green'])).both().oval(0, 10.3, 1.2, 1.6);
    if (chance(0.5)) cut('red').both().panes(1.4 - base, 14.2, base - 1.4, 15.8, 1.3);
    else cut('white').both().line(0.8, [0, 14.6, base - 1.4, 14.6]);
  },
  sprites: {
    key: { d: 'gold', r: 'red' },
    blocks: [`
      d.d.d  d.d.d  ..d..
      d.d.d  ddddd  d.d.d
      ddddd  ddRdd  ddddd
      1ddd1  ddddd  dRdRd
      .....  .....  1ddd1
    `, `
      d..d..d
      d.ddd.d
      ddddddd
      dRdRdRd
      1ddddd1
    `, `
      ....11....
      d...dd...d
      d...dd...d
      dd.dddd.dd
      dddddddddd
      dddddddddd
      ddRdRRdRdd
      dddddddddd
      2dddddddd2
    `],
  },
});
