import { glaze } from '../home/parts.js';
import { arc, BRIGHT, spaced, subject } from '../kit.js';
import { smile } from './parts.js';

export const cup = subject({
  id: 'cup',
  title: 'Cup',
  setting: 'plain',
  leastSide: 13,
  detailedFrom: 20,
  draw(pen) {
    const { fill, vary, count, chance, oneOf } = pen;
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
  detailed({ fill, part, pale, cut, at, chance, oneOf }) {
    const china = oneOf(['azure', 'pink', 'yellow']);
    pale('white', 'grey').oval(11.5, 21.6, 11.5, 3.4); // saucer
    fill(china).solid().line(2, 'M 19 12 C 26 10 26 18 17 18.6'); // handle
    part(china).poly('M 1.5 10 C 1.5 18 5 22 8 22 L 14 22 C 17 22 20.5 18 20.5 10');
    pale('white', 'grey').oval(11, 10, 9.5, 3);
    fill('brown').solid().oval(11, 10.8, 7.4, 1.7);
    if (chance(0.5)) smile(at(11, 15.4, { scale: 0.9 }));
    else cut('red').poly('M 11 20 C 3 15.5 9 12.5 11 15.8 C 13 12.5 19 15.5 11 20');
    for (const x of [7.5, 13.5]) at(x, 0).fill('grey').solid().line(1.3, 'M 0 7 C 4 4 -3 3 1 0'); // steam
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
