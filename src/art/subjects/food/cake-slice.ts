import { subject } from '../kit.js';

export const cakeSlice = subject({
  id: 'cake-slice',
  title: 'Slice of cake',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, part, pale }) {
    pale('sand', 'brown').box(0, 8, 15, 15);
    fill('brown').solid().box(0, 11, 15, 12.2);
    fill('pink').poly('M 0 8 L 9 3.6 Q 14 4 15 7 L 15 9 L 0 9');
    part('red').solid().oval(9.5, 3.4, 2).line(1.1, [9.5, 2, 11.6, -0.6]);
  },
  detailed({ fill, part, pale, chance, oneOf }) {
    pale('sand').poly([1, 13, 24, 11, 24, 22, 1, 24.5]);
    const filling = oneOf(['brown', 'red']);
    fill(filling).solid().poly([1, 17.6, 24, 15.4, 24, 17.8, 1, 20]).box(22, 11, 24, 22);
    if (chance(0.6)) fill(filling).solid().poly([1, 23, 24, 20.6, 24, 23, 1, 25.4]); // base
    fill(oneOf(['pink', 'tan'])).poly('M 1 12.6 L 14 4.5 Q 23 6 24 10.6 L 24 12.6 L 1 14.6');
    part('red').solid().oval(oneOf([13, 15]), 5.4, 3).line(1.3, 'M 14.5 4 Q 15 0 18 -0.5'); // cherry
  },
  sprites: {
    key: { g: 'green', h: 'sand', i: 'pink', q: 'cream', r: 'red', u: 'brown', w: 'white' },
    blocks: [`
      ..........gg... ..........gg...
      .........gg.... .........gg....
      ........rrr.... ........rrr....
      .......rrWrr... .......rrWrr...
      .......rrrrr... .......rrrrr...
      .....iiirrriii. .....iiirrriii.
      ...iiiQQQQQQQii ...iiiiQQQQQiii
      .iiiQQQQQQQQQQi .iiiiiiiiiiiiii
      iiiiiiiiiiiiiii iiiiiiiiiiiiiii
      uHHHHHHHHHHHHuu uHHHHHHHHHHHHHu
      uuuuuuuuuuuuuuu uHHHHHHHHHHHHHu
      uuuuuuuuuuuuuuu uuuuuuuuuuuuuuu
      uHHHHHHHHHHHHuu uHHHHHHHHHHHHHu
      uHHHHHHHHHHHHuu uHHHHHHHHHHHHHu
      uuuuuuuuuuuuuuu uuuuuuuuuuuuuuu
    `],
  },
});
