import { type Colour, type Pen, subject } from '../kit.js';
import { coat, pose, sitting } from './mammal-parts.js';

function head(pen: Pen, fur: Colour): void {
  const { fill, part, cut, eye } = pen;
  fill(fur).solid().both().oval(5.5, -5, 4);
  cut('pink').both().oval(5.5, -5, 2.2);
  part(fur).both().poly('M -1 -4.5 C 8 -5 7.5 4 0 7');
  eye(2, -0.5, 0.6, 1).both();
  cut('black').both().oval(0, 3.5, 1.2, 0.9);
  fill('black').both().line(0.8, 'M 5 2.5 L 9 1.5').line(0.8, 'M 4 4.5 L 8.6 5');
}

function tail({ fill }: Pen): void {
  fill('pink').solid().line(1.2, 'M 3 1 C -6 1 -3 -5 -1.5 -7 Q 0 -11 -3 -11');
}

/** From the side, with its tail over its back. */
function sniffing(pen: Pen): void {
  const { fill, part, cut, eye, oneOf } = pen;
  const fur = oneOf(['grey', 'silver', 'tan']);
  fill('pink').solid().line(1.3, `M 4 17 C -2 16 -1 8 3 6 Q 7 3 ${oneOf([2, 3])} 0`).box(6, 19, 11, 21).box(14, 18, 17, 21);
  fill(fur).solid().oval(19, 6.5, 2.8, 3.5);
  coat(pen, fur).poly('M 3 16 C 3 9 10 8 15 9 Q 20 9 25 15 Q 21 18 16 18.5 L 7 20 Q 3 19.5 3 16');
  part(fur).solid().oval(12.5, 7, 4.3);
  cut('pink').oval(12.5, 7, 2.4);
  fill('black').oval(24.5, 14.5, 1.3);
  eye(18.5, 13.5, 0.9);
}

export const mouse = subject({
  id: 'mouse',
  title: 'Mouse',
  setting: 'land',
  leastSide: 17,
  detailedFrom: 20,
  draw: sniffing,
  detailed(pen) {
    if (pen.chance(0.5)) sniffing(pen);
    else pose(pen, [sitting], { fur: pen.oneOf(['grey', 'silver']), head, tail });
  },
  sprites: {
    key: { e: 'grey', i: 'pink', k: 'black' },
    blocks: [`
      ee...ee
      eee.eee
      .eeeee.
      .eKeKe.
      1eeeee1
      ..eee..
      ...i...
    `, `
      .ee...ee.
      eeee.eeee
      eIIe.eIIe
      eeeeeeeee
      ..eeeee..
      ..eKeKe..
      11eeeee11
      ...eee...
      .22.i.22.
    `],
  },
});
