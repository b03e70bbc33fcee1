import { type Pen, subject } from '../kit.js';
import { coat } from './mammal-parts.js';

function billy(pen: Pen): void {
  const { fill, eye, oneOf } = pen;
  const stride = oneOf([0, 1]);
  // horn, beard, tail and legs
  fill('brown').solid().line(2.6, 'M 18 5 C 17 -1 10 -1 9.5 4', 1.2).poly('M 20.5 11 L 24 11 L 22 17')
    .leaf(3, 13, 0, 8, 2.6).line(3, `M 4 18 L ${3.5 - stride} 24`, 2).line(3, `M 15.5 18 L ${16 + stride} 24`, 2);
  fill('brown').solid().from(20).line(2, 'M 7 19 L 7.5 24').line(2, 'M 12.5 19 L 12 24');
  coat(pen, oneOf(['white', 'sand'])).poly(`M 2 15 Q 2 11 7 11.5 L 12 11.5 Q 14.5 10 15 6 Q 18 2 21.5 5.5 L 25.5 9
    Q 25.5 12.5 19 12 C 19 17 18 20 14 20 L 6 20 Q 2 20 2 15`);
  fill('brown').solid().from(20).leaf(16.5, 6.5, 11, 9, 2.6);
  eye(19.5, 7.5, 0.8);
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
