import { arc, subject } from '../kit.js';

export const knifeAndFork = subject({
  id: 'knife-and-fork',
  title: 'Knife and fork',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, vary, oneOf }) {
    const grip = oneOf(['brown', 'red', 'navy']);
    const neck = vary(7, 8.5);
    fill('grey').solid().poly(arc(4, neck - 1.5, 4, 3.4, 0.25, 0.75)).box(2.8, neck, 5.2, 14);
    for (const x of [0.7, 4, 7.3]) fill('grey').solid().line(1.4, [x, 0.7, x, neck - 1.5]);
    fill('grey').solid().poly([...arc(16, 8, 4.6, 8, 0.75, 1), 16, 14, 13.6, 14, 13.6, 12, 11.4, 11.4]);
    fill(grip).solid().box(2.6, 13, 5.4, 21).box(13.2, 13, 16, 21);
  },
  sprites: {
    key: { g: 'grey', h: ['brown', 'red', 'navy'], u: 'brown' },
    blocks: [`
      g.g.g....g
      g.g.g...gg
      g.g.g..ggg
      ggggg..ggg
      .ggg...ggg
      ..g....ggg
      ..g.....1g
      ..h......h
      ..h......h
      ..h......h
    `, `
      g.g.g.g......g.
      g.g.g.g.....gg.
      g.g.g.g....ggg.
      g.g.g.g...gggg.
      ggggggg...gggg.
      ggggggg...gggg.
      .ggggg....gggg.
      ..ggg.....gggg.
      ...g.......ggg.
      ...g........gg.
      ..uuu......uuu.
      ..uuu......uuu.
      ..uuu......uuu.
      ..uuu......uuu.
      ..uuu......uuu.
    `],
  },
});
