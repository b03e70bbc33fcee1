import { type Colour, type Pen, subject } from '../kit.js';
import { coat, pose, standing } from './mammal-parts.js';

function head({ fill, part, cut, eye }: Pen, fur: Colour): void {
  fill(fur).solid().both().oval(5, -7.3, 1.7);
  fill(fur).both().oval(0, -3, 5.5, 5);
  eye(2, -4, 0.6, 1).both();
  part(fur).both().oval(0, 3, 8.5, 5);
  cut('black').both().oval(3.5, 1, 1).line(1, 'M 0 4.5 L 4 4.5');
}

function tail({ fill }: Pen): void {
  fill('slate').solid().line(1.2, 'M 0 1 Q -3 1 -3.5 -2');
}

/** From the side, with its mouth wide open. */
function yawning(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  const hide = oneOf(['grey', 'purple']);
  fill(hide).solid().oval(12, 3.5, 1.4, 2);
  coat(pen, hide).poly(`M 1.5 22 L 1.5 17 C -2 11 2 6 10 7 C 12 3 15 3 17 3.5 C 19 -2 27 -1 25.5 5 L 18.5 11 L 19 12.5 L 25.5 13
    C 26 18 19 18 15.5 17.5 L 15 22 L 10 22 L 10 19 L 6.5 19 L 6.5 22 Z`);
  fill('white').solid().box(23, 10.4, 24.6, 13.5).from(20).box(22, 7, 23, 9);
  cut('black').from(20).oval(22, 3, 0.7);
  eye(15, 7.5, 0.9);
}

export const hippo = subject({
  id: 'hippo',
  title: 'Hippopotamus',
  setting: 'land',
  leastSide: 17,
  draw: yawning,
  detailedFrom: 20,
  detailed(pen) {
    if (pen.chance(0.4)) yawning(pen);
    else pose(pen, [standing], { fur: pen.oneOf(['grey', 'silver']), head, tail });
  },
});
