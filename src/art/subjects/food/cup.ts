import { BRIGHT, subject } from '../kit.js';
import { smile } from './parts.js';

export const cup = subject({
  id: 'cup',
  title: 'Cup',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, at, vary, oneOf }) {
    const china = oneOf(BRIGHT);
    fill(china).solid().line(1.2, [11, 6.6, 14.4, 6.6, 14.4, 10, 10, 11.4]).box(0, 14, 13, 15);
    fill(china).poly('M 1 5 L 12 5 C 12 12 10 13 8.6 14 L 4.4 14 C 3 13 1 12 1 5');
    const steam = oneOf([1.1, 1.1, 1.8]);
    for (const x of [vary(3.4, 4.4), 8])
      at(x, 0).fill('silver').solid().from(14).line(steam, 'M 0 4.6 C 3 2.4 -2 2 1 0');
  },
  detailed({ fill, pale, at, chance, oneOf }) {
    const china = oneOf(['azure', 'pink', 'yellow']);
    fill('grey').solid().poly('M 0 22.5 L 23 22.5 Q 20 25 17 25 L 6 25 Q 3 25 0 22.5'); // saucer
    fill(china).solid().line(2, 'M 19 11.6 C 27 9.6 27 18 17 19'); // handle
    fill(china).poly('M 1.5 9 C 1.5 18 4 22 8 23 L 14 23 C 18 22 20.5 18 20.5 9');
    pale('tan', 'brown').oval(11, 9, 9.5, 2.6);
    if (chance(0.5)) smile(at(11, 14.4));
    else at(11, 16).cut('red').both().poly('M 0 4.4 C -8 0 -3 -4.6 0 -1'); // heart
    for (const x of [7.5, 13.5]) at(x, 0).fill('grey').solid().line(1.6, 'M 0 6.4 C 4 3 -3 2.4 1 -1'); // steam
  },
  sprites: {
    key: { e: 'grey', r: 'red', s: 'silver', w: 'white', x: BRIGHT },
    blocks: [`
      .s.s. 1s...
      ..... .....
      xxxxx xxxxx
      xxx.x xxx.x
      xxxx2 xxxx.
    `, `
      .s.s... ..s.s..
      s.s.... ..s.s..
      ....... .......
      xxxxxxx xxxxxx.
      xxxxx.x xxxxx.x
      xxxxxx1 xxxxxx.
      2xxx2.. .xxx...
    `, `
      xxxxxxxx..
      xWWWWWWxxx
      xWWWWWWx.x
      xxWWWWxxxx
      .xxWWxx...
      ..xxxx....
      xxxxxxxxx.
      .xxxxxxx..
    `, `
      ..e..e.... ...e.e....
      ..e..e.... ...e.e....
      .......... ..........
      xxxxxxxx.. .xxxxxxx..
      xWWWWWWxxx .xWWWWWxxx
      xWWWWWWx.x .xWWWWWx.x
      xWWWWWWxxx .xxWWWxxxx
      xxWWWWxx.. ..xxxxx...
      .xxxxxx... xxxxxxxxx.
    `, `
      ..e..e.... xxxxxxx...
      ..e..e.... xWWWWWx...
      .......... xxxxxxxxx.
      xxxxxxxx.. xxxxxxx.xx
      xWWWWWWxxx xWxxxxx..x
      xxxxxxxx.x xWxxxxx..x
      xxxxxxxxxx xWxxxxx.xx
      .xxxxxx... xxxxxxxxx.
      ..xxxx.... xxxxxxx...
      xxxxxxxxx. .xxxxx....
    `, `
      ....s...s...... ....ss..ss.....
      ...ss..ss...... ...ss..ss......
      ...s...s....... ...ss..ss......
      ...ss..ss...... ....ss..ss.....
      ....s...s...... ....s...s......
      xxxxxxxxxxxx... xxxxxxxxxxx....
      xxxxxxxxxxxxxxx xWWWWWWWWWxxxx.
      xxWxxxxxxxxx..x xWWrrWrrWWxx.xx
      xxWxxxxxxxxx..x xWWrrrrrWWx...x
      xxWWxxxxxxxx.xx xWWrrrrrWWx...x
      .xxWWxxxxxxxxx. xWWWrrrWWWx..xx
      ..xxxxxxxx..... xWWWWrWWWWxxxx.
      ...xxxxxx...... xxWWWWWWWxx....
      xxxxxxxxxxxxx.. .xxxxxxxxx.....
      .xxxxxxxxxxx... ..xxxxxxx......
    `],
  },
});
