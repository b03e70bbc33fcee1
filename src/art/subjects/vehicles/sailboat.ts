import { BRIGHT, subject } from '../kit.js';
import { waves } from './parts.js';

export const sailboat = subject({
  id: 'sailboat',
  title: 'Sailboat',
  setting: 'sea',
  leastSide: 13,
  style: 'ship',
  draw({ fill, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const main = oneOf(['M 8 0 L 8 10 L 0 10', 'M 8 0 L 8 10 L 1 10 Q 2 4 8 0']);
    fill(oneOf(BRIGHT)).poly(main);
    fill(oneOf(BRIGHT)).solid().poly([9, 2, 9, 10, 14.5, 10]);
    fill('brown').solid().box(7, 0, 8, 12).poly([0, 11, 15, 11, 12, 15, 3, 15]);
  },
  detailedFrom: 20,
  detailed(pen) {
    const { at, frame, vary, chance, oneOf } = pen;
    frame(0, 0, 25, 25);
    const belly = vary(0, 2);
    const boat = at(12, 20, { turns: oneOf([0, 0, -0.02]) }).at(-12, -20);
    boat.pale('white').poly(`M 12.5 1 Q ${5 - belly} 6 1.5 15 L 12.5 15`);
    if (chance(0.5)) boat.fill('red').solid().poly([5.5, 8, 12, 8, 12, 10.5, 4, 10.5]);
    boat.fill(oneOf(BRIGHT)).poly(`M 14.5 3 Q ${22 + belly} 7 23.5 15 Q 18 13.5 14.5 15 Q 16 9 14.5 3`);
    boat.fill('brown').solid().line(1.1, [12.5, 0, 12.5, 18]).poly('M 2 17 L 24 17 Q 22 21 18 23 L 6 23 Q 3 21 2 17');
    waves(pen, 21);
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
