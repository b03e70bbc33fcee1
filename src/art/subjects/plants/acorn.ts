import { arc, subject } from '../kit.js';

export const acorn = subject({
  id: 'acorn',
  title: 'Acorn',
  setting: 'plain',
  leastSide: 15,
  themes: ['autumn'],
  draw({ fill, cut, texture, vary }) {
    const brim = vary(7.5, 11);
    const girth = vary(5, 7);
    const flank = (from: number, to: number): number[] => arc(0, brim, girth, 18.5 - brim, from, to);
    fill('tan').poly([...flank(0.25, 0.46), 0, 20.5, ...flank(0.54, 0.75)]);
    fill('brown').poly(arc(0, brim, girth + 2, brim - 3, -0.25, 0.25)).line(1.5, [0, 3, vary(0, 2.5), 0]);
    texture('dots', 'sand').box(-9, 3, 9, brim - 1);
    cut('cream').line(0.8, [1.6 - girth, brim + 0.6, girth - 1.6, brim + 0.6]);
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
      ....uu1...
      ..uuuuuu..
      .uuuuuuuu.
      uuuuuuuuuu
      u2QQQQQQ2u
      .tttttttt.
      .tQtttttt.
      .tttttttt.
      ..tttttt..
      ....tt....
    `],
  },
});
