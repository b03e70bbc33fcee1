import { subject } from '../kit.js';

export const snowflake = subject({
  id: 'snowflake',
  title: 'Snowflake',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 15,
  style: 'ornament',
  season: { from: '12-01', to: '02-28' },
  themes: ['winter'],
  draw({ fill, cut, vary, chance, oneOf }) {
    const ice = fill(oneOf(['blue', 'teal', 'navy'])).solid().both();
    const [width, fork, corner] = [oneOf([1.1, 1.6]), vary(5.4, 6.6), vary(5.6, 6.6)];
    ice.box(0, -10, width / 2, 10).box(0, -width / 2, 10, width / 2).oval(0, 0, 3);
    for (const way of [-1, 1]) {
      ice.line(1.2, [0, 0, corner, corner * way]).oval(corner, corner * way, 1.4);
      ice.line(1.2, [0, fork * way, 2.6, (fork + 2.6) * way]).line(1.2, [fork, 0, fork + 2.6, 2.6 * way]);
    }
    if (chance(0.5)) cut('white').oval(0, 0, 1);
  },
  sprites: {
    key: { b: 'blue', w: 'white' },
    blocks: [`
      .......b....... .....b.b.b.....
      .....bbbbb..... .....bbbbb.....
      ..bb..bbb..bb.. ...b...b...b...
      ..bbb..b..bbb.. ..bbb..b..bbb..
      ...bbb.b.bbb... ...bbb.b.bbb...
      .b..bbbbbbb..b. bb..bbbbbbb..bb
      .bb..bbWbb..bb. .b...bbWbb...b.
      bbbbbbWWWbbbbbb bbbbbbWWWbbbbbb
      .bb..bbWbb..bb. .b...bbWbb...b.
      .b..bbbbbbb..b. bb..bbbbbbb..bb
      ...bbb.b.bbb... ...bbb.b.bbb...
      ..bbb..b..bbb.. ..bbb..b..bbb..
      ..bb..bbb..bb.. ...b...b...b...
      .....bbbbb..... .....bbbbb.....
      .......b....... .....b.b.b.....
    `],
  },
});
