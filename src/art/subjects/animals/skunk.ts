import { type Pen, subject } from '../kit.js';

function strolling(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  const curl = oneOf([14, 16, 17]);
  const stripe = oneOf([2.8, 3.3, 3.8]);
  fill('black').poly(`M 6 20 C -2 16 -2 1 7 0 C 12 -0.5 ${curl} 3 ${curl} 7 C 11 5 8 8 9 12 Q 14 10 17 12
    C 21 10 23 14 26 17
    Q 24 20 19.5 20 L 19 22 L 21 24 L 15.5 24 L 15 21 L 11 21 L 10 22.5 L 11.5 24 L 6 24 Z`).oval(18.5, 11, 1.8, 2.2);
  cut('white').line(stripe, `M ${curl - 6} 3.4 C 2.5 2.5 1.5 13 8 15`, 2).line(2, 'M 8 15 Q 12 13 16 14.5', 1.2);
  if (pen.side >= 24 && pen.chance(0.6)) pen.pale('white', 'black')
    .poly('M 18 13 C 21 10.5 23.5 14 26 17 Q 24 20.5 19 20 Q 16 17 18 13');
  fill('black').from(20).oval(25.5, 17, 1.2);
  eye(20.6, 16, 0.8);
}

export const skunk = subject({
  id: 'skunk',
  title: 'Skunk',
  setting: 'land',
  leastSide: 17,
  draw: strolling,
  detailedFrom: 20,
  detailed: strolling,
});
