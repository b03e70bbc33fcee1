import { PETAL, subject } from '../kit.js';

export const tulip = subject({
  id: 'tulip',
  title: 'Tulip',
  setting: 'land',
  leastSide: 13,
  themes: ['spring'],
  draw({ fill, frame, vary, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    fill('green').solid().box(-0.5, 7, 0.5, 15).leaf(0, 15, 7.5, vary(7.5, 10), 2.6)
      .leaf(0, 15, -7.5, vary(7.5, 10), 2.6);
    fill(oneOf(PETAL)).solid().both().poly('M 0 -0.4 L 2.2 2.6 L 4.5 -0.4 L 4.5 4 Q 4.5 8 0 8');
  },
  detailedFrom: 20,
  detailed({ fill, at, frame, vary, oneOf }) {
    frame(0, 0, 25, 25);
    const petals = oneOf(PETAL);
    const x = oneOf([11.5, 13.5]);
    fill('green').solid().line(1.6, `M ${x} 12 Q 12 19 12.5 25`);
    // Long leaves, one taller than the other
    fill('green').solid().poly(`M 12 25 C 4 24 4 17 0.5 ${vary(12, 15)} C 7 14 10 19 12 25`);
    fill('green').solid().poly('M 13 25 C 20 24.5 21 20 24.5 16 C 18 16 15 20 13 25');
    // The back petal, and the two in front
    const bloom = at(x, 0, { turns: oneOf([0, 0.02]) });
    bloom.fill(petals).solid().poly([0, -0.5, 4, 5, 0, 10, -4, 5]);
    bloom.fill(petals).solid().poly('M 6.5 0.5 Q -1 5 -2 13.5 C 6 15 8 8 6.5 0.5');
    bloom.pale('blush', petals).poly('M -6.5 0.5 Q 2 6 2 13.5 C -6 15 -8 8 -6.5 0.5');
  },
  sprites: {
    key: { g: 'green', r: 'red' },
    blocks: [`
      r.r.r .r.r.
      rrrrr .rrr.
      .rrr. .rrr.
      ..g.. 1.g.2
      .1g2. .ggg.
    `, `
      .r.r.r.
      .rrrrr.
      .rrrrr.
      ..rrr..
      g..g..1
      gg.g.gg
      .ggggg.
    `, `
      ..r.r.r..  ..r.rr.r..  ..r.rr.r..
      ..rrrrr..  ..rrrrrr..  ..rrrrrr..
      ..rrrrr..  ..rrrrrr..  ..rrrrrr..
      ..rrrrr..  ..rrrrrr..  ..rrrrrr..
      ...rrr...  ...rrrr...  ...rrrr...
      g...g....  ....g...gg  ....g...gg
      gg..g..gg  gg..g..ggg  gg..g..ggg
      .gg.g.gg.  ggg.g.ggg.  ggg.g.ggg.
      ..ggggg..  .gggggg...  .ggggggg..
      ....g....  ....g.....  ....g.....
    `, `
      ...r...r...r... ...r...r...r...
      ...rr.rrr.rr... ...rr.rrr.rr...
      ...rrrrrrrrr... ...rrrrRrrrr...
      ...rrrrrrrrr... ...rRrrRrrRr...
      ...rrrrrrrrr... ...rRRrrrRRr...
      ...rrrrrrrrr... ...rRRRrRRRr...
      ....rrrrrrr.... ...rrRRrRRrr...
      .....rrrrr..... ....rrrrrrr....
      g......g....... g......g.......
      gg.....g.....gg gg.....g.....gg
      .ggg...g...ggg. .ggg...g...ggg.
      .gggg..g..gggg. .gggg..g..gggg.
      ..gggg.g.gggg.. ..gggg.g.gggg..
      ...ggggggggg... ...ggggggggg...
      .....ggggg..... .....ggggg.....
    `],
  },
});
