import { arc, subject } from '../kit.js';

export const telephone = subject({
  id: 'telephone',
  title: 'Telephone',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, cut, vary, oneOf }) {
    const shell = oneOf(['red', 'teal', 'black', 'orange']);
    fill(shell).solid().both().curve(3, [0, 1.5, 6, 1.5, 8.6, 3.6]).poly(arc(8, 7, 3.2, 4, -0.25, 0.25));
    fill(shell).solid().both().box(1.6, 4.6, 3.2, 8).poly([0, 6.6, 3.4, 6.6, vary(8, 9), 15, 9, 19, 0, 19]);
    cut('white').oval(0, 13, vary(3.4, 4));
    fill('gold').solid().oval(0, 13, 1.5);
  },
  detailed({ fill, pale, at, oneOf, vary }) {
    const shell = oneOf(['red', 'teal', 'orange']);
    const lift = oneOf([0, 0, 0.03]);
    // cord, cradle and case
    fill('black').line(1.4, `M -9.5 7 C -13.6 11 ${vary(-15, -12)} 22 -8 21`);
    fill('slate').solid().both().box(2.4, 4, 4.2, 10);
    fill(shell).both().poly('M 0 8.6 L 4.6 8.6 C 6 13 9 15 9 23 L 0 23');
    fill('black').both().box(4.6, 22.6, 7.6, 24.4);
    // dial
    fill('black').both().oval(0, 16, 4.4);
    pale('white').both().oval(0, 16, 3.4);
    fill('gold').solid().both().oval(0, 16, 1.5);
    // handset
    at(0, 3, { turns: -lift }).fill(shell).solid().both()
      .poly('M 0 -2.4 C 7 -2.4 11.4 -1 11.4 5 L 6 5 L 6 2 Q 3 1.2 0 1.2');
  },
  sprites: {
    key: { p: ['red', 'teal', 'black'], r: 'red', w: 'white' },
    blocks: [`
      .pppppppp.
      pppppppppp
      ppp....ppp
      ....pp....
      ..pppppp..
      .pppWWppp.
      .ppWWWWpp.
      ppppWWpppp
      pppppppppp
      1pp2222pp1
    `, `
      ...rrrrrrrrr...
      .rrrrrrrrrrrrr.
      rrrrr.....rrrrr
      rrrr.r...r.rrrr
      rrrr.rrrrr.rrrr
      ....rrrrrrr....
      ...rrrWWWrrr...
      ..rrrWWWWWrrr..
      ..rrWWrrrWWrr..
      .rrrWWrrrWWrrr.
      .rrrWWrrrWWrrr.
      .rrrrWWWWWrrrr.
      .rrrrrWWWrrrrr.
      .rrrrrrrrrrrrr.
      ..rr.......rr..
    `],
  },
});
