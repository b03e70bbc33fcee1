import { BRIGHT, subject } from '../kit.js';

export const soup = subject({
  id: 'soup',
  title: 'Bowl of soup',
  setting: 'plain',
  leastSide: 13,
  themes: ['winter'],
  draw({ fill, cut, at, oneOf }) {
    const china = oneOf(BRIGHT);
    fill('grey').solid().line(1.8, [11, 7, 14, 2]); // spoon
    fill(china).solid().box(4.5, 13, 10.5, 15);
    fill(china).poly('M 0 7 L 15 7 C 15 16.4 0 16.4 0 7');
    cut('navy').box(3, 9.4, 12, 10.4);
    for (const x of [3, 7]) at(x, 0).fill('silver').solid().line(1.1, 'M 0 6.6 C 3.4 4 -2.6 2.6 1 0');
  },
  sprites: {
    key: { e: 'grey', o: 'orange', w: 'white', x: BRIGHT },
    blocks: [`
      ..e..e...e
      .ee.ee..ee
      .e..e...e.
      .ee.ee.ee.
      .......e..
      xxxxxxxxxx
      xWWWWWWWWx
      xxxxxxxxxx
      .xxxxxxxx.
      ...xxxx...
    `, `
      ...e...e.......
      ..ee..ee.....ee
      ..e...e.....eee
      ..ee..ee...eee.
      ...e...e...ee..
      ..ee..ee..ee...
      xxxxxxxxxxxxxxx
      xOOOOOOOOeeOOOx
      xxOOOOOOOOOOOxx
      xxxxxxxxxxxxxxx
      .xxWxxxxxxxxxx.
      .xxxWWxxxxxxxx.
      ..xxxxxxxxxxx..
      ....xxxxxxx....
      ....xxxxxxx....
    `],
  },
});
