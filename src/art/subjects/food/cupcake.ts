import { subject } from '../kit.js';

export const cupcake = subject({
  id: 'cupcake',
  title: 'Cupcake',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, at, chance, oneOf }) {
    const cake = at(7.5, 0);
    cake.fill(oneOf(['teal', 'blue'])).solid().both().poly([0, 8, 6, 8, 4.5, 15, 0, 15]);
    cake.cut('cream').both().box(0, 10.4, 0.5, 14).box(1.8, 10.4, 2.8, 14);
    (chance(0.6) ? cake.pale('pink', 'red') : cake.part('pink')).both()
      .poly('M 0 2.6 Q 4.6 2.6 5 5.4 C 8 6 8 9.4 5.6 9.4 L 0 9.4');
    fill('red').solid().oval(oneOf([7.5, 8.5]), 1.6, 1.6);
  },
  detailed({ fill, part, pale, cut, chance, oneOf }) {
    const icing = oneOf(['pink', 'blush', 'yellow']);
    fill(oneOf(['teal', 'blue', 'tan'])).solid().poly([3, 15, 21, 15, 18, 25, 6, 25]);
    for (const x of [8.4, 12, 15.6]) cut('cream').box(x - 0.6, 18.4, x + 0.6, 23.6); // pleats
    // swirls of icing
    const lower = chance(0.6) ? pale(icing, 'red') : part(icing);
    lower.poly('M 4 9.5 C -1 12 0 17 5 16.6 Q 12 18 19 16.6 C 25 17 25 11 19 9');
    const upper = chance(0.5) ? pale(icing, 'red') : part('brown');
    upper.poly('M 8 5 C 2 7 3 12.6 8 12.4 Q 15 12 19 9.6 C 21 7 18 4.5 14 4');
    part('red').solid().oval(oneOf([11, 13]), 3, 2.6).line(1.3, 'M 12.5 2 Q 14 -1 16 -1'); // cherry
  },
  sprites: {
    key: { c: 'teal', g: 'green', i: 'pink', q: 'cream', r: 'red' },
    blocks: [`
      ....rr....
      ...irri...
      .iiiQQiii.
      iiQQQQQQii
      iQQQQQQQQi
      iiiiiiiiii
      .cQcQQcQc.
      .cQcQQcQc.
      .ccccccc1.
      ..cccccc..
    `, `
      .......rr...... ........gg.....
      ......rrrr..... ......rrg......
      ......rrrr..... .....rrrr......
      ....iiirriii... .....rrrrii....
      ...iiQQQQQQii.. ...iiirrQQii...
      ...iQQQQQQQQi.. ..iiQQQQQQQi...
      .iiiiiiiiQQQii. ..iiiiiiiiiiii.
      iiQQQQQQQQQQQii .iiiiiiiiiiiiii
      iQQQQQQQQQQQQQi iiQQQQQQQQQQQQi
      iiiiiiiiiiiiiii iiiiiiiiiiiiiii
      .ccccccccccccc. ..cQQcQQQcQQc..
      ..ccQccQccQcc.. ..cQQcQQQcQQc..
      ..ccQccQccQcc.. ..ccQcQQQcQcc..
      ...cQccQccQc... ...cQcQQQcQc...
      ...ccccccccc... ...ccccccccc...
    `],
  },
});
