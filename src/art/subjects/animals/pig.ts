import { type Colour, type Pen, subject } from '../kit.js';
import { coat, pose, sitting, standing } from './mammal-parts.js';

function head({ fill, pale, cut, tint, eye }: Pen, fur: Colour): void {
  pale(fur, 'brick').both().oval(0, 0, 8.5, 7);
  fill('brick').solid().both().poly('M 2.5 -6.5 Q 6 -9.6 9.5 -8.5 Q 9.5 -5 7 -3');
  // snout
  cut('brick').both().ring(1, 0, 1.5, 4, 2.5).box(0.5, 0.6, 1.5, 2.6);
  tint('blush').both().oval(6, 2, 1);
  eye(3.5, -3.4, 0.9).both();
}

function tail({ fill }: Pen): void {
  fill('brick').solid().line(1, 'M 1 0 C -4 -1 -4 -6 -1.5 -6 C 1 -6 1 -3 -3.5 -3');
}

/** Round and small-footed, from the side. */
function trotting(pen: Pen): void {
  const { fill, cut, eye, at } = pen;
  if (pen.side >= 20) tail(at(3.5, 8));
  else fill('pink').solid().line(1.2, 'M 4 8 L 1 7 L 1 3.5 L 3 3.5');
  coat(pen, 'pink').oval(12.5, 10.5, 10, 7.5).box(20, 8, 26, 13.5).box(5, 14, 9.5, 21).box(14, 14, 18.5, 21);
  fill('brick').solid().poly('M 15 5 Q 15 1 20 0 Q 21 3 20 6').box(5, 19.5, 9.5, 21).box(14, 19.5, 18.5, 21);
  cut('brick').from(20).line(1, 'M 22.5 9 L 22.5 13').line(0.8, 'M 17 12 Q 18 14 20.5 13.8');
  eye(19, 8.5, 0.9);
}

export const pig = subject({
  id: 'pig',
  title: 'Pig',
  setting: 'land',
  leastSide: 15,
  detailedFrom: 20,
  draw: trotting,
  detailed(pen) {
    if (pen.chance(0.35)) trotting(pen);
    else pose(pen, [standing, sitting], { fur: 'pink', head, tail });
  },
  sprites: {
    key: { i: 'pink', k: 'black', m: 'brick', q: 'cream' },
    blocks: [`
      ii......ii
      iiiiiiiiii
      1iiiiiiii1
      iiKiiiiKii
      iiiiiiiiii
      iiQQQQQQii
      iiQmQQmQii
      iiQQQQQQii
      .iiiiiiii.
      .2iiiiii2.
    `],
  },
});
