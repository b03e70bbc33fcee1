import { type Colour, type Pen, subject } from '../kit.js';
import { holding, portrait, pose, smile, standing } from './mammal-parts.js';

function balloon({ fill }: Pen): void {
  fill('black').line(1, 'M 0 0 L 0.5 -9');
  fill('red').solid().oval(0.5, -13, 2.6, 4);
}

function head(pen: Pen, fur: Colour): void {
  const { pale, fill, cut, tint, at, chance } = pen;
  const isDark = chance(0.4);
  fill('brown').solid().both().oval(6, -6.5, 2.5);
  cut('sand').both().oval(6, -6.5, 0.6);
  (isDark ? fill('brown').solid() : pale(fur, 'brown')).both().oval(0, -0.5, 8.5, 7);
  (isDark ? pale('sand') : tint('sand')).both().oval(0, 2.5, 4.5, 3.8);
  cut('black').both().box(0, 0, 1.5, 1);
  cut(isDark ? 'white' : 'black').both().oval(3.5, -2.5, 0.85, 1.15);
  smile(at(0, 1));
}

function prowling(pen: Pen): void {
  const { fill, tint, eye, oneOf } = pen;
  const fur = oneOf(['brown', 'brown', 'slate']);
  fill(fur).solid().poly('M 7 13 L 10.5 13 L 9.5 18 L 10.5 20 L 7 20')
    .poly('M 16 11 L 19 11 L 21 18 L 22.5 20 L 18.5 20');
  fill(fur).solid().oval(17, 1.5, 1.8, 2)
    .poly(`M 0 20 C 1 14 -1 8 2 4.5 C 5 2 8 3.5 11 2 Q 14 2 16 3 Q 21 2 22 6 L 25 7
    Q 25.5 11 21 11 L 18 11.5 L 16 14 L 15.5 18 L 17 20 L 11.5 20 L 11.5 14.5 L 7 14.5 L 4.5 18 L 5.5 20 Z`);
  tint('tan').box(22, 5, 26, 12);
  eye(19.5, 6, 0.7);
}

export const bear = subject({
  id: 'bear',
  title: 'Bear',
  setting: 'land',
  leastSide: 15,
  detailedFrom: 20,
  detailed(pen) {
    if (pen.chance(0.15)) prowling(pen);
    else pose(pen, [holding(balloon), standing, portrait], { fur: 'tan', head });
  },
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['brown', 'slate'])).solid().both().oval(0, 8.5, 7.5, 6.5).oval(5, 2.5, 2.5);
    cut('sand').both().oval(0, 11, 3.5, 3).oval(5, 2.5, 0.5).box(2.5, 6, 3.5, 7.6);
    fill('black').both().box(0, 9, 1.5, 11).box(0, 11, 0.5, 12.4);
  },
  sprites: {
    key: { h: 'sand', k: 'black', t: 'tan', u: 'brown' },
    blocks: [`
      .uu....uu.  .uu....uu.
      uuuuuuuuuu  uHuuuuuuHu
      uuuuuuuuuu  uuuuuuuuuu
      .uuKuuKuu.  .uHHHHHHu.
      .uuuuuuuu.  uHHkHHkHHu
      uuuHHHHuuu  uHHHHHHHHu
      uuuHkkHuuu  uHHHkkHHHu
      uuuHHHHuuu  uuHHkkHHuu
      .uuuHHuuu.  .uuHHHHuu.
      ..uuuuuu..  ..uuuuuu..
    `, `
      .uuu.......uuu.
      uuuuu.....uuuuu
      uuTuuuuuuuuuTuu
      uuuuTTTTTTTuuuu
      .uuTTTTTTTTTuu.
      .uTTTTTTTTTTTu.
      uuTTkTTTTTkTTuu
      uTTTkTTTTTkTTTu
      uTTTTTkkkTTTTTu
      uTTTTTkkkTTTTTu
      uTTTTTTkTTTTTTu
      uuTTTkkkkkTTTuu
      .uuTTTTTTTTTuu.
      ..uuuTTTTTuuu..
      ....uuuuuuu....
    `],
  },
});
