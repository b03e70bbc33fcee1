import { subject } from '../kit.js';

export const songbird = subject({
  id: 'songbird',
  title: 'Songbird',
  setting: 'air',
  leastSide: 13,
  draw({ fill, eye, cut, tint, vary, oneOf, chance }) {
    const [coat, breast] = oneOf([['brown', 'red'], ['blue', 'orange'], ['green', 'gold']]);
    const tail = vary(3, 14);
    fill(coat).oval(10.5, 10.5, 6, 4.8).oval(14, 5, 3.7).poly([8, 7.5, 0, tail - 1, 0, tail + 1.6, 8, 14.5]);
    fill('gold').poly([17, 3.8, 21, 5.3, 17, 6.6]).line(1, [9, 15, 9, 19.5, 10, 19.5])
      .line(1, [12.5, 15, 12.5, 19.5, 14.5, 19.5]);
    if (chance(0.5)) fill('brown').line(1.2, [vary(1, 5), 19.5, 20, 19.5]);
    tint(breast).oval(15, 11, 3, 4);
    cut('sand').from(13).curve(0.8, [7, 10.5, 9, 13, 12.5, 12, 12.5, 9.5]);
    eye(14.6, 4.6);
  },
  sprites: {
    key: { b: 'blue', d: 'gold', k: 'black', o: 'orange' },
    blocks: [`
      ..bb.  .bb..  ...b.
      1.bbd  dbb.1  1.bbd
      bbbb.  .bbbb  bbbb.
      .bbb.  .bbb2  2bb..
      ..d2.  .d.d.  ..dd.
    `, `
      ....bb.
      ...bKbd
      b..bbb.
      bbbbbo.
      .bbboo.
      1.bbo..
      ...d2..
    `, `
      ......bbb.
      ......bKbd
      b1....bbb.
      bb..bbbbo.
      bbbbbbboo.
      .bbbbbboo.
      ..bbbboo2.
      ...bbbo...
      ....d.d...
      ...3d.dd..
    `],
  },
});
