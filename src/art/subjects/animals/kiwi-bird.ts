import { subject } from '../kit.js';

export const kiwiBird = subject({
  id: 'kiwi-bird',
  title: 'Kiwi bird',
  setting: 'land',
  leastSide: 14,
  draw({ fill, texture, eye, vary }) {
    fill('brown').solid().oval(7, 9, 7, vary(5.4, 6.2)).line(4.4, [11, 7, 15, 6], 3.8);
    fill('gold').solid().line(1.4, [16.5, 7, 19, 10.5, 20.6, 16], 0.9).line(1.2, [5.3, 14, 5.3, 18, 7, 18])
      .line(1.2, [9.6, 14, 9.6, 18, 12, 18]);
    texture('dashes', 'tan').from(20).box(1, 4, 11, 14);
    eye(15, 5.8, 0.5);
  },
  sprites: {
    key: { d: 'gold', k: 'black', u: 'brown' },
    blocks: [`
      ...uuuu........
      .uuuuuuuu.uuu..
      .uuuuuuuuuuuuu.
      uuuuuuuuuuuKuu.
      uuuuuuuuuuuuuu.
      uuuuuuuuuu..dd.
      uuuuuuuuuu...d.
      .uuuuuuuu....dd
      ..uuuuuu......d
      ...d..d.......d
      ...d..d.......d
      ...dd.ddd......
    `],
  },
});
