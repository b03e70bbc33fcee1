import { subject } from '../kit.js';

export const birthdayCake = subject({
  id: 'birthday-cake',
  title: 'Birthday cake',
  setting: 'plain',
  leastSide: 13,
  draw({ at, oneOf }) {
    const cake = at(7.5, 0);
    cake.fill('silver').solid().both().box(0, 14, 7.5, 15);
    cake.fill(oneOf(['pink', 'brown'])).solid().both().box(0, 7, 6.5, 14);
    cake.cut('cream').both().box(0, 8, 5.5, 9.4).box(0, 9, 1.5, 10.4).box(3.5, 9, 5.5, 10.4).box(0, 12, 5.5, 13);
    cake.fill('blue').solid().both().box(3.5, 3, 4.5, 7).box(0, 3, 0.5, 7);
    cake.fill('orange').solid().both().oval(4, 1.8, 1.4, 1.8).oval(0, 1.8, 1.4, 1.8);
  },
  detailed({ fill, pale, at, oneOf }) {
    const sponge = oneOf(['brown', 'pink', 'tan']);
    fill('grey').solid().line(1.6, 'M 0 22.5 Q 12.5 26.6 25 22.5'); // plate
    fill(sponge).poly('M 2 13 L 23 13 L 23 22 Q 12.5 27.6 2 22');
    const icing = 'M 2 13 C 3 8.6 22 8.6 23 13 L 23 16 Q 21 19.5 18.5 16 Q 16 23 12 16.5 Q 10 19 8 16.4 Q 4 22 2 16';
    pale('cream').poly(icing);
    for (const [x, top] of [[6, 7], [12.5, 6], [19, 7]]) {
      const candle = at(x, top);
      candle.fill('blue').solid().line(2, [0, 1, 0, 5.6]);
      candle.pale('yellow', 'orange').poly('M 0.6 -7 C -4 -3 -2.6 0.4 0 0.4 C 3 0.4 3 -3 0.6 -7');
    }
  },
  sprites: {
    key: { b: 'blue', i: 'pink', o: 'orange', q: 'cream', s: 'silver', u: 'brown' },
    blocks: [`
      ...o...o...o... ...o...o...o...
      ..ooo.ooo.ooo.. ..ooo.ooo.ooo..
      ..ooo.ooo.ooo.. ..ooo.ooo.ooo..
      ...b...b...b... ...b...b...b...
      ...b...b...b... ...b...b...b...
      ...b...b...b... ..iiiiiiiiiii..
      .iiiiiiiiiiiii. .iiQQQQQQQQQii.
      .iQQQQQQQQQQQi. .iQQQQQQQQQQQi.
      .iQQQQQQQQQQQi. .iQQiQQQiQQQii.
      .iQuuQQuQQuuQi. .iiiiiQiiiQiii.
      .uuuuuuuuuuuuu. .uuuuuuuuuuuuu.
      .uuuuuuuuuuuuu. .uuuuuuuuuuuuu.
      .uQQQQQQQQQQQu. ......sss......
      .uuuuuuuuuuuuu. ......sss......
      sssssssssssssss ....sssssss....
    `],
  },
});
