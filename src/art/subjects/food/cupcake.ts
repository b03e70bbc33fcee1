import { subject } from '../kit.js';

export const cupcake = subject({
  id: 'cupcake',
  title: 'Cupcake',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['pink', 'purple'])).both().oval(0, 10, 9.5, 2.6).oval(0, 7, 6.5, 3);
    fill('red').oval(0, 2, 2.2);
    fill(oneOf(['teal', 'tan', 'blue'])).both().poly([0, 13, 8, 13, 6, 21, 0, 21]);
    cut('cream').both().box(0, 12, 9, 13.1).line(1, [4.4, 14.5, 3.5, 19.3]).line(1, [0, 14.5, 0, 19.3]);
  },
  detailed({ fill, pale, cut, chance, oneOf }) {
    const icing = oneOf(['pink', 'blush', 'yellow']);
    fill(oneOf(['teal', 'blue', 'tan'])).poly([3, 15, 21, 15, 18, 25, 6, 25]);
    cut('navy').line(1, [8, 17, 9, 24]).line(1, [12, 17, 12, 24]).line(1, [16, 17, 15, 24]); // pleats
    // swirls of icing
    pale(icing, 'red').poly('M 4 9.5 C -1 12 0 17 5 16.6 Q 12 18 19 16.6 C 25 17 25 11 19 9');
    pale(icing, 'red').poly('M 8 5 C 2 7 3 12.6 8 12.4 Q 15 12 19 9.6 C 21 7 18 4.5 14 4');
    fill('red').solid().oval(oneOf([11, 13]), 3.4, 2.6).line(1.1, 'M 12.5 2 Q 14 -1 17 -1'); // cherry
    if (chance(0.5)) fill('brown').solid().line(2, [19, 9, 23, 2.5]); // wafer
  },
  sprites: {
    key: { c: 'teal', i: 'pink', q: 'cream', r: 'red' },
    blocks: [`
      ....rr....
      ...1rr1...
      ..iiiiii..
      .iiiiiiii.
      iiiiiiiiii
      2iiiiiiii2
      .cQcQQcQc.
      .cQcQQcQc.
      ..cQccQc..
      ..cccccc..
    `],
  },
});
