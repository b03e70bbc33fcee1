import { subject } from '../kit.js';

export const songbird = subject({
  id: 'songbird',
  title: 'Songbird',
  setting: 'air',
  leastSide: 13,
  detailedFrom: 20,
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
  detailed({ fill, part, eye, chance, oneOf }) {
    const [coat, breast] = oneOf([['brown', 'orange'], ['blue', 'yellow'], ['slate', 'pink']]);
    const isCocked = chance(0.5);
    fill('brown').solid().line(1.8, `M ${oneOf([3, 6])} 24 L 18 24 Q 22 24 24 ${oneOf([21, 22])}`); // twig
    fill('black').box(11, 19, 12.2, 24).box(15, 19, 16.2, 24);
    fill(coat).solid().poly(isCocked ? [9, 12, 3, 3, -0.5, 6, 6, 17] : [8, 12, -0.5, 17, 1, 20.5, 9, 17]); // tail
    fill(breast).poly('M 10.5 6 C 11 -2 22 -2 21.5 6 C 24 14 20 20.5 13 20.5 Q 7 20.5 5 14');
    part(coat).solid().poly('M 10.5 7.5 C 18 9 15 18 3 15.5 Q 7 11 10.5 7.5'); // wing
    fill('black').poly(chance(0.5) ? [21, 3.5, 26, 5.5, 21, 7.3] : [20.5, 3, 25.5, 1.8, 22.8, 5, 26, 7.3, 21, 7.3]);
    eye(17.3, 4.6, 1);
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
