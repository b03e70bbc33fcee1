import { type Pen, subject } from '../kit.js';

function charging(pen: Pen): void {
  const { fill, pale, cut, eye, oneOf, side } = pen;
  const skin = oneOf(['green', 'teal', 'lime']);
  const tip = oneOf([11, 15]);
  (side < 24 ? fill(skin).solid() : fill(skin))
    .poly(`M -1 ${tip} Q 2 14 4 11 Q 7 7 13 8 L 17 16 L 16 22 L 11.5 22 L 11.5 19 L 8.5 19 L 8.5 22 L 4 22 L 4 18
    Q 0 18 -1 ${tip}`);
  // frill
  fill('orange').solid()
    .poly('M 17 6 L 16 1 L 14 1.5 L 12 0 L 11 2.5 L 9 3 L 10 5.5 L 8.5 8 L 10.5 9.5 L 10.5 12.5 L 15 14');
  fill('sand').solid().line(2.4, 'M 18 7 Q 21 5 23 1', 1.1).line(2.4, 'M 23.5 11 Q 25.5 9 25.5 6.5', 1.1);
  if (side < 24) fill(skin).solid().poly('M 13 7 Q 19 4 21 9 Q 26 10 26 15 Q 22 18 15 15');
  else pale(skin, 'pine').poly('M 13.5 9 C 14 4 20 5 21.5 9 Q 26 10 26 15 C 22 18 13 17 13.5 9');
  cut('black').from(24).line(1, 'M 20.5 13.5 L 25 13.5');
  eye(18, 10, 0.85, 1.15);
}

export const triceratops = subject({
  id: 'triceratops',
  title: 'Triceratops',
  setting: 'land',
  leastSide: 17,
  draw: charging,
  detailedFrom: 20,
  detailed: charging,
  dealtFrom: 24,
});
