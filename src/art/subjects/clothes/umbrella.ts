import { BRIGHT, subject } from '../kit.js';

export const umbrella = subject({
  id: 'umbrella',
  title: 'Umbrella',
  setting: 'plain',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, oneOf }) {
    fill('brown').solid().box(-0.5, 0, 0.5, 12).line(1, 'M 0 11 L 0 13 Q 0 14.5 -2 14.5 Q -4 14.5 -4 12.4');
    fill(oneOf(BRIGHT)).both().poly('M 0 1 Q 7 1 7.5 8 L 0 8');
    fill('navy').solid().both().poly('M 0 1 Q 2.4 3 2.5 8 L 0 8');
  },
  detailed(pen) {
    const { fill, cut, oneOf } = pen.at(0, 0, { turns: pen.vary(0.03, 0.08) });
    // tip, shaft and crook
    fill('slate').solid().line(1.4, [0, -12.6, 0, 8]);
    fill('brown').solid().line(2, 'M 0 7 L 0 9.6 C 0 13.6 -5.4 13.6 -5.4 9.4');
    // the canopy and its light panels
    fill(oneOf(['red', 'navy', 'purple', 'teal'])).solid().both()
      .poly('M 0 -10.6 C 7 -10.6 12.6 -6 12.6 1.8 Q 10 -0.6 7.6 1.8 Q 5 -0.6 2.6 1.8 Q 1.4 0 0 0');
    cut(oneOf(['white', 'yellow'])).both().poly('M 2 -8.6 Q 7 -6.6 7.4 -1.2 L 3.8 -1.6 Q 3.6 -5 2 -8.6');
  },
  sprites: {
    key: { u: 'brown', w: 'white', x: BRIGHT },
    blocks: [`
      .xxx.
      xxxxx
      ..u..
      1.u..
      uuu..
    `, `
      ..xxx..
      1xxxxx1
      xxxxxxx
      2..u..2
      ...u...
      .u.u...
      .uuu...
    `, `
      ....x.... ...xxxx... ...xxx... ..xxxxx..
      ..xxxxx.. .xxxWWxxx. ..xxxxx.. .xxWxWxx.
      .xxxxxxx. xxWWWWWWxx .xxxxxxx. xxWWxWWxx
      xxxxxxxxx xWWWWWWWWx xxxxxxxxx xWWWxWWWx
      xxxxxxxxx xxxxxxxxxx x.x.u.x.x xxxxxxxxx
      ....u.... ....u..... ....u.... ....u....
      ....u.... ....u..... ....u.... ....u....
      ....u.... ....u..... ....u.... ....u....
      ..u.u.... ....u.u... ....u.u.. ..u.u....
      ..uuu.... ....uuu... ....uuu.. ..uuu....
    `, `
      .......u....... .......u.......
      .....xxxxx..... ....xxxxxxx....
      ...xxxxxxxxx... ..xxxWxxxWxxx..
      ..xxxWxxxWxxx.. .xxWWxxxxxWWxx.
      .xxxWxxxxxWxxx. .xWWWxxxxxWWWx.
      .xxWWxxxxxWWxx. xxWWxxxxxxxWWxx
      xxxWxxxxxxxWxxx xWWWxxxxxxxWWWx
      xxxxxxxxxxxxxxx xxxxxxxxxxxxxxx
      x..x...u...x..x .......u.......
      .......u....... .......u.......
      .......u....... .......u.......
      .......u....... .......u.......
      ...uu..u....... ...u...u.......
      ...uu.uu....... ...uu.uu.......
      ....uuu........ ....uuu........
    `],
  },
});
