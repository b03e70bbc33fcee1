import { arc, subject } from '../kit.js';

export const heart = subject({
  id: 'heart',
  title: 'Heart',
  setting: 'plain',
  leastSide: 14,
  themes: ['valentine'],
  draw({ fill, cut, texture, vary, oneOf, chance }) {
    const lobe = (scale: number): number[] => arc(4.6 * scale, 9 - 4 * scale, 4.9 * scale, 5 * scale, -0.22, 0.36);
    const half = (scale: number): number[] => [...lobe(scale), 0, 9 + 10 * scale, 0, 9 - 4 * scale];
    const pierced = chance(0.2);
    if (pierced) fill('gold').line(1.1, [-10.5, 17.5, 11, 0]).poly([12.5, -1.3, 8, -0.6, 11.3, 3.2])
        .line(1, [-11, 15, -8.3, 15.8, -8.3, 19]);
    fill(oneOf(['red', 'red', 'pink', 'purple'])).both().poly(half(pierced ? 0.82 : 1));
    const inlay = oneOf(['glint', 'heart', 'lace']);
    if (inlay === 'glint') cut('blush').curve(1.1, [-3.6, 4, -6, 4.5, -5.6, 8.5]);
    else if (inlay === 'heart') cut('blush').both().poly(half(vary(0.35, 0.55)));
    else texture(oneOf(['dots', 'slants', 'lattice']), 'blush').box(-10, 0, 10, 20);
    cut('blush').from(28).both().line(0.4, half(pierced ? 0.68 : 0.82).slice(0, -2));
  },
  sprites: {
    key: { i: 'pink', r: 'red' },
    blocks: [`
      .r.r.  rr.rr  .r.r.  rr.rr
      rrrrr  rrrrr  rrrrr  rIrIr
      rrrrr  1rrr1  rIrrr  rIIIr
      .rrr.  .rrr.  .rrr.  .rIr.
      ..r..  ..r..  ..r..  ..r..
    `, `
      .rr.rr.  .rr.rr.  .rr.rr.
      rrrrrrr  rIrrrrr  rIIrIIr
      rrrrrrr  rIrrrrr  rIIIIIr
      1rrrrr1  1rrrrr1  .rIIIr.
      .rrrrr.  .rrrrr.  ..rIr..
      ..rrr..  ..rrr..  ...r...
      ...r...  ...r...  .......
    `, `
      .rrr..rrr.  .rrr..rrr.
      rrrrrrrrrr  rrrrrrrrrr
      rIIrrrrrrr  rrIIrrIIrr
      rIrrrrrrrr  rrIIIIIIrr
      rrrrrrrrrr  rrIIIIIIrr
      1rrrrrrrr1  .rrIIIIrr.
      .rrrrrrrr.  .1rrIIrr1.
      ..rrrrrr..  ..rrrrrr..
      ...rrrr...  ...rrrr...
      ....rr....  ....rr....
    `],
  },
});
