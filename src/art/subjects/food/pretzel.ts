import { subject } from '../kit.js';

export const pretzel = subject({
  id: 'pretzel',
  title: 'Pretzel',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut, tint }) {
    fill('brown').both().curve(2.5, [0, 17, 7, 16, 10, 9, 8, 2, 3, 2, 0.5, 8, -3, 13, -7.5, 18]);
    tint('tan').both().oval(6, 3, 4, 2.5);
    cut('white').both().from(24).oval(8.7, 8, 0.5).oval(5.5, 2.5, 0.5);
  },
  sprites: {
    key: { u: 'brown' },
    blocks: [`
      ..uuuu...uuuu..
      .uuuuuu.uuuuuu.
      uuu..uuuuu..uuu
      uu....uuu....uu
      uu....uuu....uu
      uu...uuuuu...uu
      uu..uuu.uuu..uu
      uuuuuu...uuuuuu
      .uuuu.....uuuu.
      .uuuu.....uuuu.
      uuuuuuuuuuuuuuu
      uu..uuuuuuu..uu
    `],
  },
});
