import { type Pen, subject } from '../kit.js';
import { patched, portrait, pose, standing } from './mammal-parts.js';

function head({ fill, pale, cut }: Pen): void {
  fill('slate').solid().both().oval(4.8, -7, 1.8).oval(0, -2.5, 5.5, 5.5);
  cut('white').both().oval(2.5, -4, 0.85, 1.15);
  pale('silver', 'slate').both().oval(0, 3, 8.5, 5);
  cut('black').both().oval(2.5, 1, 0.9).line(0.8, 'M 0 4.5 L 3 4.5 L 4 3.5');
}

function yawning(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  fill('slate').solid().oval(11.5, 3.5, 1.6, 2.2);
  const body = `M 1.5 22 L 1.5 17 C -2 11 2 6 10 7 C 12 3 15 3 17 3.5 C 19 -2 27 -1 25.5 5 L 18.5 11 L 19 12.5
    L 25.5 13
    C 26 18 19 18 15.5 17.5 L 15 22 L 10 22 L 10 19 L 6.5 19 L 6.5 22 Z`;
  patched(pen, ['silver', 'slate'], body, [`M -1 10 Q ${oneOf([3, 7])} 17 14 15 L 27 14.5 L 27 23 L -1 23`]);
  fill('white').solid().box(23, 10.4, 24.8, 13.5).from(20).box(22, 7, 23.6, 9);
  cut('black').from(20).oval(22, 3, 0.7);
  eye(15, 7.5, 0.85);
}

export const hippo = subject({
  id: 'hippo',
  title: 'Hippopotamus',
  setting: 'land',
  leastSide: 17,
  draw: yawning,
  detailedFrom: 20,
  detailed(pen) {
    if (pen.side < 24 || pen.chance(0.4)) yawning(pen);
    else pose(pen, [standing, portrait], { fur: 'grey', head });
  },
});
