import { subject } from '../kit.js';
import { fronds } from '../nature/parts.js';

export const palmTree = subject({
  id: 'palm-tree',
  title: 'Palm tree',
  setting: 'land',
  leastSide: 13,
  themes: ['summer'],
  draw({ fill, at, frame, vary }) {
    frame(0, 0, 15, 15);
    const foot = vary(4, 6.5);
    fill('brown').solid().line(2, `M ${foot} 14 Q ${foot} 8 7.5 4`).box(foot - 2, 14, foot + 3, 15);
    fronds(at(7.5, 4.2, { scale: vary(0.64, 0.7) }));
  },
  sprites: {
    key: { g: 'green', h: 'sand', u: 'brown' },
    blocks: [`
      .gg.gg.
      g.ggg.g
      .gg.gg.
      1g.u.g1
      ...u...
      ...u...
      .2uuu2.
    `, `
      ..gg..gg..
      .gggggggg.
      gg.gggg.gg
      g.gguugg.g
      .gg.uu.gg.
      .g..uu..g.
      ....uu....
      .....uu...
      .....uu...
      ..hhhhhhh.
    `, `
      ...ggg...ggg...
      .gggggg.gggggg.
      gg...ggggg...gg
      ....ggggggg....
      ..ggggggggggg..
      .ggg..uuu..ggg.
      .gg...uu....gg.
      .g....uu.....g.
      .....uu........
      .....uu........
      ....uuu........
      ....uu.........
      ....uu.........
      ...uuuu........
      .hhhhhhhhh11...
    `],
  },
});
