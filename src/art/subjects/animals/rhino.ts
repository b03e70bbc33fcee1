import { type Pen, subject } from '../kit.js';
import { coat } from './mammal-parts.js';

function charging(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  const hide = oneOf(['grey', 'silver']);
  const horn = oneOf([0, 1.5]);
  fill('slate').solid().poly(`M 21.5 11 Q 24.5 8 25 ${horn} Q 28 7 25.5 12`).leaf(14.5, 6, 13.5, 0, 3);
  fill('slate').solid().from(18).poly('M 18.5 8.5 L 20.5 4.5 L 21.5 10');
  coat(pen, hide).poly(`M 1 21 L 1 15 C -2 7 2 3 8 4 Q 14 3 17 6 Q 20 10 24.5 10 C 28 14 25 17 21 16.5 L 15.5 15.5 L 15 21
    L 10 21 L 10 17 L 6 17 L 6 21 Z`);
  cut('slate').from(20).line(1, 'M 12.5 7 Q 10.5 11 14 14').from(20).line(1, 'M 22 14 L 25 14');
  eye(17.5, 10.5, 0.9);
}

export const rhino = subject({
  id: 'rhino',
  title: 'Rhinoceros',
  setting: 'land',
  leastSide: 15,
  draw: charging,
  detailedFrom: 20,
  detailed: charging,
});
