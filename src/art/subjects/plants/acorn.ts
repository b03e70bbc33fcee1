import { subject } from '../kit.js';

export const acorn = subject({
  id: 'acorn',
  title: 'Acorn',
  setting: 'plain',
  leastSide: 15,
  themes: ['autumn'],
  draw({ fill, part, frame, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    fill('tan').both().poly('M 0 6 L 5.5 6 C 5.5 11 3.5 13.4 1 14 L 0 15.4');
    part('brown').solid().both().poly('M 0 2 Q 6.5 2 6.5 7 L 0 7');
    fill('brown').solid().box(-0.5, 0, 0.5, 3).box(-0.5, 0, oneOf([0.5, 1.5]), 1);
  },
  detailedFrom: 20,
  detailed({ at, oneOf }) {
    const nut = at(0, 0, { turns: oneOf([0.06, 0.1, 0.125]) });
    nut.fill('brown').solid().line(2, 'M 0 -8 Q 0 -11 2.5 -12.5'); // stalk
    nut.pale('sand').both().poly('M 0 -2 L 7.5 -2 C 8.5 6 4 10 1.2 11 L 0 13');
    nut.cut('tan').line(1, 'M 4 2.5 Q 3.6 5.6 1.4 7.4'); // shine
    // The cup and its scales
    nut.fill('brown').solid().both().poly('M 0 -9 C 6 -9 10 -5 9.5 -1 Q 5 0.8 0 0.6');
    for (const [x, y] of [[-5.5, -3], [0, -2.4], [5.5, -3], [-2.6, -6], [2.6, -6]]) nut.cut('tan').oval(x, y, 0.9);
  },
  sprites: {
    key: { q: 'cream', t: 'tan', u: 'brown' },
    blocks: [`
      ...u1..
      .uuuuu.
      uuuuuuu
      .......
      .ttttt.
      .ttttt.
      ..ttt..
      ...t...
    `, `
      ....uu....  .....uu...
      ..uuuuuu..  ....uu....
      .uuuuuuuu.  ..uuuuuu..
      uuuuuuuuuu  .uuuuuuuu.
      uuuuuuuuuu  .uuuuuuuu.
      .tQQQQQQt.  ..tQQQtt..
      .tQQQQQQt.  ..tQQQtt..
      .ttQQQQtt.  ..tQQQtt..
      ..ttQQtt..  ...tQtt...
      ...tttt...  ....tt....
    `, `
      ........uu..... .......uu......
      .......uu...... .......u.......
      ....uuuuuuu.... ....uuuuuuu....
      ..uuuuuuuuuuu.. ..uuuuuuuuuuu..
      .uuuTuuTuuTuuu. .uuuuuuuuuuuuu.
      .uuuuuuuuuuuuu. .uuuuuuuuuuuuu.
      .uuuuuuuuuuuuu. .uuuuuuuuuuuuu.
      ..tQQQQQQQQtt.. ...............
      ..tQQQQQQQQtt.. ..ttttttttttt..
      ..tQQQQQQQQtt.. ..ttQtttttttt..
      ..ttQQQQQQttt.. ..ttQtttttttt..
      ...tQQQQQQtt... ...ttQtttttt...
      ...tttQQQttt... ....ttttttt....
      .....ttttt..... .....ttttt.....
      .......t....... .......t.......
    `],
  },
});
