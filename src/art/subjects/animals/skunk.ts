import { type Pen, subject } from '../kit.js';

function strolling(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  const curl = oneOf([14, 16]);
  fill('black').poly(`M 6 20 C -2 16 -2 1 7 0 C 12 -0.5 ${curl} 3 ${curl} 7 C 11 5 8 8 9 12 Q 14 10 17 12 C 21 10 23 14 26 17
    Q 24 20 19.5 20 L 19 22 L 21 24 L 15.5 24 L 15 21 L 11 21 L 10 22.5 L 11.5 24 L 6 24 Z`).oval(18.5, 10.5, 1.6, 2);
  cut('white').line(2.8, `M ${curl - 4} 3.2 C 3 1 1 13 8 15`, 2).line(2, 'M 8 15 Q 12 13 16 14.5', 1.2);
  eye(21, 15.5, 0.8);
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
