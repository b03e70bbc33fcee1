import { subject } from '../kit.js';

export const pear = subject({
  id: 'pear',
  title: 'Pear',
  setting: 'plain',
  leastSide: 13,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, cut, at, oneOf }) {
    const pear = at(7, 0);
    pear.fill('brown').solid().line(1.1, [0, 3.4, 0, 1.6, -1.4, 0]);
    pear.fill(oneOf(['lime', 'gold'])).both().poly('M 0 3 Q 2.6 3 2.8 6 Q 3 7.6 4.4 8.8 C 7 12 5 15 0 15');
    fill('green').solid().leaf(7.4, 2, 13, 0.4, 2.4);
    cut('green').line(1.1, 'M 4.6 10 Q 4 12 5.6 12.6');
  },
  sprites: {
    key: { g: 'green', l: 'lime', u: 'brown', w: 'white' },
    blocks: [`
      .....uu. .....ugg.
      ....uu.. ....uu...
      ...ll... ...lll...
      ..llll.. ..lllll..
      ..llll.. ..lWWWl..
      .llllll. .llWWWll.
      llWlllll llWWWWWll
      llWlllll llWWWWWll
      lllWllll .llWWWll.
      .llllll. ..llllll.
    `, `
      .....uu..gggg.. .....uu..gggg..
      ......uuggggg.. ......uugggggg.
      .......u.gg.... .......u.ggg...
      ......lll...... ......ggg......
      .....lllll..... .....ggLgg.....
      .....lllll..... .....gLLLg.....
      ....lllllll.... ....ggLLLgg....
      ...lllllllll... ...ggLLLLLgg...
      ..lllllllllll.. ..ggLLLLLLLgg..
      .lllWlllllllll. .ggLLLLLLLLggg.
      .llWllllllllll. .gLLLLLLLLLLgg.
      .llWllllllllll. .gLLLLLLLLLLgg.
      .lllWWllllllll. .ggLLLLLLLLggg.
      ..lllllllllll.. ..ggLLLLLgggg..
      ....lllllll.... ...ggggggggg...
    `],
  },
});
