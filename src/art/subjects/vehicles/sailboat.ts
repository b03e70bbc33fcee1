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
    fill(oneOf(BRIGHT)).solid().poly(main);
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
    if (chance(0.5)) boat.fill('red').solid().poly([12, 0, 17.5, 1.2, 12, 2.4]);
    boat.fill(oneOf(BRIGHT)).poly(`M 14.5 3 Q ${22 + belly} 7 23.5 15 Q 18 13.5 14.5 15 Q 16 9 14.5 3`);
    boat.fill('brown').solid().line(1.1, [12.5, 0, 12.5,
      18]).poly('M 2 17 L 24 17 Q 22 20 19 21.5 L 5 21.5 Q 3 20 2 17');
    waves(pen, 21);
  },
  sprites: {
    key: { b: 'blue', r: 'red', u: 'brown', w: 'white', x: BRIGHT },
    blocks: [`
      ..x.. .x... ..x1. ...x.
      .xx.. .xx.. ..xx. ..xx.
      xxx1. .xxx1 ..xxx .xxx.
      ..u.. .u... u.u.u uuuuu
      uuuuu uuuu2 2uuu2 1uuu2
    `, `
      ...x...
      ..xx...
      .xxx.r.
      xxxx.rr
      ...u...
      uuuuuuu
      1uuuuu1
    `, `
      ....x..... ....xx.... .....r.... ....x.....
      ...xx..... ....xxx... ....rr.... ....xx....
      ...xx.r... ..r.xxx... ...rrr.x.. ....xxx...
      ..xxx.rr.. ..r.xxxx.. ..rrrr.xx. ....xWxx..
      .xxxx.rrr. .rr.xxxx.. .rrrrr.xx. ....xWWxx.
      xxxxx.rrrr rrr.xxxxx. rrrrrr.xxx ....xxxxxx
      ....u..... ....u..... .....u.... ....u.....
      uuuuuuuuuu uuuuuuuuuu uuuuuuuuuu uuuuuuuuu.
      .uuuuuuuu. .uuuuuuuu. .uuuuuuuu. .uuuuuuu..
      ..uuuuuu.. ..uuuuuu.. ..uuuuuu.. ..uuuuu...
    `, `
      .......urr..... ......u........
      ......xurrr.... ......xx.......
      .....xxu....... ......xxx......
      ....xxWu.r..... ....r.xWxx.....
      ....xWWu.rr.... ....r.xWWxx....
      ...xxWWu.rr.... ...rr.xWWWx....
      ..xxWWWu.rrr... ...rr.xWWWxx...
      ..xWWWWu.rrrr.. ..rrr.xWWWWx...
      .xxxxxxu.rrrr.. .rrrr.xWWWWxx..
      .......u....... .rrrr.xxxxxxx..
      uuuuuuuuuuuuuuu ......u........
      .uuuuuuuuuuuuu. .uuuuuuuuuuuuuu
      ..uuuuuuuuuuu.. ..uuuuuuuuuuuu.
      b..bb..bb..bb.. ...uuuuuuuuuu..
      bbbbbbbbbbbbbbb ....uuuuuuuu...
    `],
  },
});
