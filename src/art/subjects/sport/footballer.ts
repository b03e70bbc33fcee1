import { subject } from '../kit.js';
import { figure, haircut, limb, smilingHead } from './figure-parts.js';

export const footballer = subject({
  id: 'footballer',
  title: 'Footballer',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 23,
  draw({ fill, cut, tint, oneOf }) {
    fill('tan').solid().oval(7.6, 2.4, 2.6).line(2.2, [1, 9.6, 3, 6.4, 11, 6.4, 15, 4])
      .line(2.6, [6.4, 12, 5.6, 16, 2.6, 19.4]).line(2.6, [8, 12, 11.4, 13, 12.4, 16.4]);
    fill(oneOf(['red', 'blue', 'green'])).solid().line(5, [7.2, 7, 7, 11.4]);
    tint('black').box(3, 11, 10.6, 14.6);
    fill('black').oval(17.6, 17.4, 3.2);
    cut('white').oval(17.6, 17.4, 1.2);
  },
  detailed(pen) {
    const { fill, cut, at, oneOf } = pen;
    const { skin, hair, shirt } = figure(pen);
    // Arms, legs and boots
    limb(pen, skin, [5, 12.5, 2.5, 13, 1, oneOf([16, 10])], 2);
    limb(pen, skin, [13, 12, 17, 11.5, 20, oneOf([6, 7.5, 9])], 2);
    limb(pen, skin, oneOf([[7, 19, 5, 22, 2, 20.5], [7, 19, 5, 22, 2, 22]]));
    limb(pen, skin, [11, 19, 10, 23]);
    fill('black').line(2, [10, 24, 12.6, 24]).line(2, [1, 21, 1, 24]);
    // Shirt and shorts
    fill(shirt).box(5, 10, 13, 18);
    cut('navy').box(6, 13, 12, 14);
    fill('navy').solid().box(5, 17, 13, 20);
    haircut(smilingHead(pen, 9.5, 5.5, skin), hair);
    // A dark ball with five light patches
    const ball = at(19.5, oneOf([18.5, 19.5]));
    ball.fill('black').oval(0, 0, 5.5);
    ball.cut('white').both().poly([0.5, -4.5, 2.5, -4.5, 2.5, -3.5, 3.5, -2.5, 2, -1.4, 0.5, -2.5])
      .box(2.5, -0.5, 4.5, 2.5).box(0, 2.5, 1.5, 4.5);
  },
  sprites: {
    key: { j: 'skin', k: 'black', n: 'navy', r: 'red', u: 'brown', w: 'white' },
    blocks: [`
      .....uuu.......
      ....uuuuu......
      ....ujjjj......
      .....jjj....jj.
      ..jrrrrrrrjjj..
      .jjrrrrrrrjj...
      jj..rrrrr......
      jj..rrrrr......
      ....nnnnn......
      ....nnnnnn.....
      ...jjj.jjj.kkk.
      kjjjj..jj.kkWkk
      kjjj...jj.kWWWk
      k......jj.kkWkk
      .......kkk.kkk.
    `],
  },
});
