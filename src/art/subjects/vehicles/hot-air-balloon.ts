import { BRIGHT, subject } from '../kit.js';

export const hotAirBalloon = subject({
  id: 'hot-air-balloon',
  title: 'Hot-air balloon',
  setting: 'air',
  leastSide: 14,
  draw({ fill, cut, texture, vary, oneOf, chance }) {
    const girth = vary(5.8, 8);
    const basket = vary(16.5, 18);
    fill(oneOf(BRIGHT)).both().oval(0, 6.3, girth, 6.3).poly([1 - girth, 9, girth - 1, 9, 2.5, 14, -2.5, 14]);
    fill('brown').both().line(0.8, [2.2, 14, 2.2, basket]).box(0, basket, 2.7, basket + vary(2.4, 3.4));
    if (chance(0.4)) cut('yellow').both().curve(1, [1.8, 2, vary(3, 4.6), 6, 1.5, 12]);
    else texture(oneOf(['zigzags', 'bands', 'stripes', 'slants']), 'yellow').box(-8, vary(1, 5), 8, vary(8, 12));
  },
  sprites: {
    key: { u: 'brown', x: BRIGHT },
    blocks: [`
      ..xxxxx..
      .xxxxxxx.
      xxxxxxxxx
      xxxxxxxxx
      1xxxxxxx1
      ..xxxxx..
      ..u...u..
      ...u.u...
      ...uuu...
      ...uuu...
    `],
  },
});
