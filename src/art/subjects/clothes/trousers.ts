import { subject } from '../kit.js';

export const trousers = subject({
  id: 'trousers',
  title: 'Trousers',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, cut, tint, vary, oneOf }) {
    const flare = vary(5.8, 7);
    fill(oneOf(['blue', 'navy', 'brown'])).solid().both()
      .poly([0, 0, 5, 0, 5.6, 5, flare, 21, flare - 4.2, 21, 0.6, 8, 0, 8]);
    tint('gold').box(-7, 0, 7, 1.6);
    cut('silver').both().box(0.9, 1.6, 4, 2.5);
    cut('silver').from(16).both().line(0.7, [2.8, 4.4, 4, 5.4]);
  },
  sprites: {
    key: { b: 'blue', u: 'brown', w: 'white', y: 'yellow' },
    blocks: [`
      uuuuu
      bbbbb
      bb.bb
      bb.bb
      bb.b1
    `, `
      .uuuuuuuu.
      .bbbYYbbb.
      .bbbbbbbb.
      .bbbbbbbb.
      .bbb..bbb.
      .bbb..bbb.
      bbbb..bbbb
      bbb....bbb
      bbb....bbb
      bbb....bbb
    `, `
      ...uuuuuuuuu...
      ...uWWuYuWWu...
      ...bbbbbbbbb...
      ...bWbbbbbWb...
      ..bWWbbWbbWWb..
      ..bbbbbWbbbbb..
      ..bbbbbbbbbbb..
      ..bbbbb.bbbbb..
      ..bbbbb.bbbbb..
      ..bbbb...bbbb..
      .bbbbb...bbbbb.
      .bbbbb...bbbbb.
      .bbbbb...bbbbb.
      .bWWWb...bWWWb.
      .bbbbb...bbbbb.
    `],
  },
});
