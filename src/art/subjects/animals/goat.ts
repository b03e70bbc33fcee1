import { type Pen, subject } from '../kit.js';
import { patched, turf } from './mammal-parts.js';

function billy(pen: Pen): void {
  const { fill, eye, oneOf } = pen;
  const stride = oneOf([0, 1]);
  const body = `M 2 15 Q 2 11 7 11.5 L 12 11.5 Q 14 10 14.5 6 Q 18 1.5 22 5 L 25.5 8.5 Q 26 12.5 19 12
    C 19 17 18 20 14 20 L 6 20 Q 2 20 2 15`;
  patched(pen, ['white', 'brown'], body, [oneOf(['M 0 10 L 11 10 Q 13 16 10 21 L 0 21',
    'M 0 15 Q 10 19 20 16 L 20 21 L 0 21'])]);
  // horn, beard, tail and legs
  fill('brown').solid().line(2.6, 'M 18 3.5 C 17 -1 10 -1 9.5 4', 1.2).poly('M 20.5 11 L 24.5 11 L 22.5 17.5')
    .leaf(3, 13, 0, 8, 2.6).line(3, `M 4 20 L ${3.5 - stride} 24`, 2).line(3, `M 15.5 20 L ${16 + stride} 24`, 2);
  fill('brown').solid().from(20).line(2, 'M 7.5 20 L 7.5 24').line(2, 'M 12 20 L 12 24').leaf(16, 6.5, 10, 8.5, 2.6);
  if (pen.chance(0.6)) turf(pen, 0, 20, 24, 'grey');
  eye(19, 7.5, 0.8);
}

export const goat = subject({
  id: 'goat',
  title: 'Goat',
  setting: 'land',
  leastSide: 16,
  draw: billy,
  detailedFrom: 20,
  detailed: billy,
});
