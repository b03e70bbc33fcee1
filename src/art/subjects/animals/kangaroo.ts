import { type Pen, subject } from '../kit.js';
import { coat } from './mammal-parts.js';

function upright(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  const fur = oneOf(['tan', 'orange']);
  const tip = oneOf([17, 20]);
  fill('brown').solid().leaf(16, 5, 11.5, -1, 3).box(11, 23, 21, 25).line(1.8, 'M 17 12.5 L 21.5 13 L 22 15.5');
  fill('brown').solid().from(20).leaf(17.5, 4, 17.5, -1.5, 2.4);
  coat(pen, fur).poly(`M 0 ${tip} Q 4 23 6.5 18 C 7.5 12 12 11 14 8 C 13 2 19 1.5 21 4.5 L 24.5 6.5 Q 24 9.5 19 9.5
    C 19 13 20 17 17 20 L 14 23 L 11 24 L 10.5 21.5 C 6 25 1 25 0 ${tip}`);
  fill('black').from(20).oval(24, 7, 1);
  cut('brown').from(20).line(1, 'M 11 16 Q 15 15 14.5 20');
  eye(18, 6, 0.8);
}

export const kangaroo = subject({
  id: 'kangaroo',
  title: 'Kangaroo',
  setting: 'land',
  leastSide: 17,
  draw: upright,
  detailedFrom: 20,
  detailed: upright,
});
