import { subject } from '../kit.js';

export const kiwiBird = subject({
  id: 'kiwi-bird',
  title: 'Kiwi bird',
  setting: 'land',
  leastSide: 14,
  draw({ fill, cut, eye, frame, oneOf }) {
    frame(0, 0, 15, 14);
    fill('brown').solid().oval(5, 6, 5, oneOf([4.5, 5])).oval(11.5, 3.5, 2.5).box(7, 3, 11, 6);
    fill('gold').solid().line(1, [13.5, 5, 13.5, 7.5, 14.5, 7.5, 14.5, 12]).box(3, 10, 4, 14).box(6, 10, 7, 14)
      .box(2, 13, 9, 14);
    cut('tan').from(18).line(0.9, 'M 2.5 6 L 3 8 L 6.5 8');
    eye(11.5, 3.5, 0.5);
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
