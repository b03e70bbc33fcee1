import { type Colour, type Pen, subject } from '../kit.js';
import { coat, holding, portrait, pose, standing } from './mammal-parts.js';

function head({ part, pale, fill, cut, eye }: Pen, fur: Colour): void {
  fill(fur).solid().both().oval(6, -6.5, 2.5);
  cut('sand').both().oval(6, -6.5, 0.6);
  part(fur).both().oval(0, -0.5, 8.5, 7);
  pale('sand').both().oval(0, 2.5, 4.5, 4);
  fill('black').both().oval(0, 1, 1.5, 1).line(0.8, 'M 0 1.5 L 0 3.5 L 1 3.5');
  eye(3.5, -3, 1).both();
}

function balloon({ fill }: Pen): void {
  fill('black').line(1, 'M 0 0 L 0.5 -9');
  fill('red').solid().oval(0.5, -13, 2.6, 4);
}

/** On all fours, from the side. */
function prowling(pen: Pen): void {
  const { fill, cut, tint, eye, oneOf } = pen;
  const fur = oneOf(['brown', 'brown', 'tan']);
  fill('brown').solid().poly('M 6 13 L 10 13 L 10 18 L 11 20 L 7 20').poly('M 16 11 L 19 11 L 21 18 L 22.5 20 L 18.5 20');
  coat(pen, fur).oval(17, 2, 1.8, 2).poly(`M 0 20 C 1 14 -1 8 2 4.5 C 5 2 8 3.5 11 2 Q 14 1.5 16 3 Q 21 2 22 6 L 25 7.5
    Q 25 11 21 11 L 18 11.5 L 16 14 L 15.5 18 L 16.5 20 L 11.5 20 L 11.5 14.5 L 7 14.5 L 4.5 18 L 5.5 20 Z`);
  tint('sand').box(22, 5, 26, 12);
  cut('black').from(30).line(0.7, 'M 21 9.4 L 24 9.4');
  eye(19.5, 6, 0.8);
}

export const bear = subject({
  id: 'bear',
  title: 'Bear',
  setting: 'land',
  leastSide: 15,
  detailedFrom: 20,
  draw: prowling,
  detailed(pen) {
    if (pen.chance(0.3)) prowling(pen);
    else pose(pen, [holding(balloon), standing, portrait], { fur: pen.oneOf(['brown', 'tan']), head });
  },
  sprites: {
    key: { h: 'sand', k: 'black', u: 'brown' },
    blocks: [`
      uuu....uuu
      uuuuuuuuuu
      .uuuuuuuu.
      uuKuuuuKuu
      uuuuuuuuuu
      uuuHHHHuuu
      uuuHkkHuuu
      1uuHHHHuu1
      .uuuuuuuu.
      ..2uuuu2..
    `],
  },
});
