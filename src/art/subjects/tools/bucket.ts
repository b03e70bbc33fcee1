import { arc, BRIGHT, subject } from '../kit.js';

export const bucket = subject({
  id: 'bucket',
  title: 'Bucket',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, cut, vary, oneOf }) {
    const [rim, base] = [vary(7.4, 8.4), vary(5, 6)];
    fill('slate').both().line(1.4, arc(0, 8, rim - 1, vary(6.5, 8), 0, 0.25));
    fill(oneOf(BRIGHT)).both().box(0, 7.4, rim + 0.6, 9.4).poly([0, 9, rim - 0.4, 9, base, 21, 0, 21]);
    cut('white').both().box(0, 10.4, rim - 2.4, 11.6);
  },
  sprites: {
    key: { b: BRIGHT, g: 'slate', w: 'white' },
    blocks: [`
      ...gggg...
      ..gg..gg..
      .gg....gg.
      .g......g.
      bbbbbbbbbb
      1bWWWWWWb1
      .bbbbbbbb.
      .bbbbbbbb.
      ..bbbbbb..
      ..bbbbbb..
    `, `
      .....ggggg.....
      ...ggg...ggg...
      ..gg.......gg..
      ..g.........g..
      .gg.........gg.
      .bbbbbbbbbbbbb.
      .bWWWWWWWWWWWb.
      .bbbbbbbbbbbbb.
      ..bWbbbbbbbbb..
      ..bWbbbbbbbbb..
      ..bbWbbbbbbbb..
      ...bWbbbbbbb...
      ...bbbbbbbbb...
      ...bbbbbbbbb...
      ....bbbbbbb....
    `],
  },
});
