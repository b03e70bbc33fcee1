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
