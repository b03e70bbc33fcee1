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
  draw({ fill, cut, chance, oneOf }) {
    const ice = fill(oneOf(['blue', 'teal', 'navy'])).solid().both();
    ice.box(0, -7.5, 0.5, 7.5).box(0, -0.5, 7.5, 0.5).oval(0, 0, 2.5);
    for (const way of [-1, 1]) {
      ice.line(0.8, [0, 0, 4, 4 * way]).box(3.5, 3.5 * way, 5.5, 5.5 * way);
      ice.box(0, 5.5 * way, 1.5, 6.5 * way).box(5.5, 0, 6.5, 1.5 * way);
    }
    if (chance(0.6)) cut('white').oval(0, 0, 0.6);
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
