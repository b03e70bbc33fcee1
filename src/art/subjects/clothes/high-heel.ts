import { subject } from '../kit.js';

export const highHeel = subject({
  id: 'high-heel',
  title: 'High-heeled shoe',
  setting: 'plain',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, tint, vary, oneOf }) {
    const heel = vary(8, 9.5);
    fill(oneOf(['red', 'purple', 'pink'])).poly([2, 1, 5, 4, 9, 11, 12.5, 14.3, 15.5, 13.6, 21, 18, 21, 20, 11, 20,
      7.5, 14, 4, heel + 1.5, 0.3, heel, 0, 5]);
    fill('black').poly([0.3, heel, 4, heel + 1.5, 2.8, 14, 2.8, 20, 1.2, 20]);
    tint('gold').oval(15.5, 15, 1.6);
  },
  detailed({ fill, pale, oneOf, vary }) {
    const leather = oneOf(['red', 'purple', 'pink']);
    const toe = vary(24, 25);
    // heel and lining
    fill('black').poly('M 0.6 9 L 7 12 Q 4.4 15 4.2 24 L 2.2 24 Q 2.4 15 0.6 9');
    pale('cream').poly(`M 3 0.4 C ${vary(10, 12)} 1 12 10 19.4 16 L 14 20 L 3 7`);
    // the upper
    fill(leather).solid().poly(`M 3 0.4 C 6 5 9 16 14 17.6 L 18.6 15.4 Q 23 18.4 ${toe} 22 Q ${toe} 24 21 24 L 14 24
      C 9 23.4 10 15 4 12.4 C -1 10.4 -0.6 4 3 0.4`);
    // glints on the heel and toe
    pale('blush').line(1.1, [2.6, 5.6, 2.6, 7.6, 3.8, 9]).line(1.1, [18.6, 18.6, 21, 20.6]);
  },
  sprites: {
    key: { d: 'gold', k: 'black', r: 'red', w: 'white' },
    blocks: [`
      rr.....
      rrr....
      rrrr...
      k.rr1..
      k..rrr.
      k..rrrr
    `, `
      .r........
      rrr.......
      rrr.......
      rrrr......
      rrrrr.....
      .k.rr.....
      .k..rr..1.
      .k..rrrrr.
      .k...rrrrr
      .k...rrrrr
    `, `
      ..r............
      .rrr...........
      rrrr...........
      rWrrr..........
      rWrrr..........
      rrrrrr.........
      rrrrrrr........
      .kk.rrr........
      .kk..rrr...dd..
      .kk..rrrr.rdd..
      .kk...rrrrrrrr.
      .kk...rrrrrrWrr
      .kk....rrrrrrrr
      .kk.....rrrrrr.
      ...............
    `],
  },
});
