import { glaze } from '../home/parts.js';
import { arc, BRIGHT, spaced, subject } from '../kit.js';

export const cup = subject({
  id: 'cup',
  title: 'Cup',
  setting: 'plain',
  leastSide: 13,
  draw(pen) {
    const { fill, vary, count, oneOf, chance } = pen;
    const china = oneOf(BRIGHT);
    const rim = vary(6.5, 8.5);
    const saucer = chance(0.5);
    fill(china).line(1.6, arc(14, rim + 5, 4.6, 3.2, -0.05, 0.6));
    if (saucer) fill(china).poly(arc(7.5, rim, 7.3, 19.5 - rim, 0.25, 0.75)).box(-0.5, 18.6, 16, 20);
    else fill(china).poly([1, rim, 14, rim, 14, 18.6, 12.6, 20, 2.4, 20, 1, 18.6]);
    glaze(pen, 0, rim + 2, 13, 16);
    for (const x of spaced(count(2, 3), 4, 11))
      fill('silver').curve(1, [x, rim - 2.2, x + 1.4, rim - 4, x - 1.4, rim - 5.5, x + 0.5, rim - 7.5]);
  },
  sprites: {
    key: { s: 'silver', x: BRIGHT },
    blocks: [`
      .s.s.  1s...
      .....  .....
      xxxxx  xxxxx
      xxx.x  xxx.x
      xxxx2  xxxx.
    `, `
      .s.s...  ..s.s..
      s.s....  ..s.s..
      .......  .......
      xxxxxxx  xxxxxx.
      xxxxx.x  xxxxx.x
      xxxxxx1  xxxxxx.
      2xxx2..  .xxx...
    `, `
      ..s..s....
      .s..s.....
      ..s..s....
      ..........
      xxxxxxxxxx
      xxxxxxx..x
      xxxxxxx..x
      xxxxxxxxx2
      .xxxxx....
      1xxxxx1...
    `],
  },
});
