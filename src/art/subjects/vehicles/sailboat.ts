import { BRIGHT, subject } from '../kit.js';
import { hull } from './parts.js';

export const sailboat = subject({
  id: 'sailboat',
  title: 'Sailboat',
  setting: 'sea',
  leastSide: 13,
  style: 'ship',
  draw(pen) {
    const { fill, pale, texture, vary, oneOf, chance } = pen;
    const mast = vary(9, 12);
    const deck = vary(15.8, 17);
    const foot = deck - 1.7;
    const main = [mast, 0.5, mast, foot, vary(0.5, 3), foot];
    hull(pen, deck);
    if (chance(0.3)) pale('white', 'red').poly(main);
    else fill(oneOf(BRIGHT)).poly(main);
    texture(oneOf(['bands', 'slants']), 'white').from(vary(14, 28)).poly(main);
    fill(oneOf(BRIGHT)).poly([mast + 2, vary(2.5, 5), mast + 2, foot, vary(18, 20), foot]);
    fill('brown').line(1, [mast, 0, mast, deck]);
    if (chance(0.5)) fill('red').poly([mast, -1.5, mast + 4, -0.3, mast, 1]);
  },
  detailedFrom: 20,
  detailed({ fill, part, pale, cut, frame, vary, oneOf }) {
    frame(0, 0, 25, 25);
    const belly = vary(2, 4);
    pale('white').poly(`M 12.5 2 C ${9 - belly} 6 3 11 2 16 L 12.5 16`);
    part(oneOf(BRIGHT)).poly(`M 14.5 3.5 C ${17 + belly} 7 22 11 23 16 Q 18 14.5 14.5 16`);
    fill('black').box(11.6, 0, 12.8, 18).poly([12, 0, 18, 1, 12, 2.6]);
    fill('brown').solid().poly('M 1.5 17.6 L 24 17 Q 22 21 19 23 L 5 23 Q 2.5 21 1.5 17.6');
    cut('white').panes(7, 19, 17, 20, 1);
    part('blue').poly('M -2 28 L -2 22 Q 1 25 4 22 Q 8 25.5 12 22 Q 16 25.5 20 22 Q 23.5 25.5 27 22 L 27 28');
  },
  sprites: {
    key: { r: 'red', u: 'brown', x: BRIGHT },
    blocks: [`
      ..x..  .x...  ..x1.  ...x.
      .xx..  .xx..  ..xx.  ..xx.
      xxx1.  .xxx1  ..xxx  .xxx.
      ..u..  .u...  u.u.u  uuuuu
      uuuuu  uuuu2  2uuu2  1uuu2
    `, `
      ...x...
      ..xx...
      .xxx.r.
      xxxx.rr
      ...u...
      uuuuuuu
      1uuuuu1
    `, `
      ....x1....
      ...xx.....
      ...xx.r...
      ..xxx.rr..
      .xxxx.rrr.
      xxxxx.rrr2
      ....u.....
      uuuuuuuuuu
      .uuuuuuuu.
      .3uuuuuu3.
    `],
  },
});
