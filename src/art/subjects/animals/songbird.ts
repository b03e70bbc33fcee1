import { subject } from '../kit.js';

export const songbird = subject({
  id: 'songbird',
  title: 'Songbird',
  setting: 'air',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, eye, frame, chance, oneOf }) {
    const [coat, breast] = oneOf([['brown', 'orange'], ['blue', 'yellow'], ['green', 'gold']]);
    frame(0, 0, 15, 15);
    fill('brown').solid().box(oneOf([2, 4]), 14, oneOf([12, 14]), 15).box(6, 11, 7, 14).box(9, 11, 10, 14);
    fill(breast).poly('M 6 4 C 6 -1.3 13 -1.3 13 4 C 14 9 12 12 8 12 Q 4 12 3 8');
    fill(coat).solid().poly(chance(0.5) ? 'M 6 5 Q 11 8 5 10 L 0 10 L 0 9' : 'M 6 6 Q 11 8 4 10 L 0 4 L 1 3 L 4 6');
    fill('black').poly([13, 2.3, 15.5, 3.8, 13, 5]);
    eye(10.5, 3.5, 0.5);
  },
  detailed({ fill, part, pale, eye, chance, oneOf }) {
    const [coat, breast] = oneOf([['brown', 'orange'], ['blue', 'yellow'], ['slate', 'pink']]);
    const isCocked = chance(0.5);
    fill('brown').solid().line(1.8, `M ${oneOf([3, 6])} 24 L 18 24 Q 22 24 24 ${oneOf([21, 22])}`); // twig
    fill('black').box(11, 19, 12.2, 24).box(15, 19, 16.2, 24);
    fill(coat).solid().poly(isCocked ? [9, 12, 3, 3, -0.5, 6, 6, 17] : [8, 12, -0.5, 17, 1, 20.5, 9, 17]); // tail
    (chance(0.75) ? pale : fill)(breast).poly('M 10.5 6 C 11 -2 22 -2 21.5 6 C 24 14 20 20.5 13 20.5 Q 7 20.5 5 14');
    part(coat).solid().poly('M 10.5 7.5 C 18 9 15 18 3 15.5 Q 7 11 10.5 7.5'); // wing
    fill('black').poly(chance(0.5) ? [21, 3.5, 26, 5.5, 21, 7.3] : [20.5, 3, 25.5, 1.8, 22.8, 5, 26, 7.3, 21, 7.3]);
    eye(17.3, 4.6, 1);
  },
  sprites: {
    key: { b: 'blue', d: 'gold', k: 'black', o: 'orange', u: 'brown', y: 'yellow' },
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
      ..bbb.....  ......bbb.
      .bbbbb....  .....bbbbb
      dbKbbb....  .....bbKbd
      .bbbbb...b  ....bbbbb.
      .oobbbb.bb  ...bbbbOo.
      .ooobbbbb.  ..bbbbOOo.
      .oooobbb..  .bbbbOOoo.
      ..ooooo...  bbbboooo..
      ...d.d....  bb...d....
      ..dd.dd...  ..uuuuuuuu
    `, `
      ........bbbb... ........bbbb...
      .......bbbbbb.. .......bbYYbb..
      .......bbbKbbdd .......bYYYYb..
      bb.....bbbbbbd. .......bYYkYbdd
      bbb....bbbbbb.. ......bbYYYYbd.
      .bbb.bbbbbboo.. .....bbbbYYYb..
      .bbbbbbbbYooo.. ....bbbbbbYYb..
      ..bbYbbbbYooo.. ...bbbbbbbYYb..
      ..bbYYbbYYooo.. ..bbbbbbbYYYb..
      ...bbYYYYooo... bbbbbbbbYYYbb..
      ....bbbbooo.... bbb.bbYYYYbb...
      ......d.d...... .....bbbbbb....
      ......d.d....uu .......d.d.....
      ..1uuuuuuuuuuu. ...1uuuuuuuuuu2
    `],
  },
});
