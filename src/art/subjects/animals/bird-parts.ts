// Parts for the birds' detailed drawings, in their 25 units.
import type { Colour, Pen } from '../kit.js';

/** A perch that rises at its right end, where it may bear a leaf. */
export function branch({ fill, chance, oneOf }: Pen, left: number, y: number): void {
  const rise = oneOf([1, 2]);
  fill('brown').solid().line(2, `M ${left} ${y} L 17 ${y} Q 21 ${y} 24 ${y - rise}`);
  if (chance(0.6)) fill('green').solid().leaf(21.5, y - 0.5, 24.5, y - 8.5, 3.4);
}

/** An upright leg, with a foot that points forward. */
export function shank({ fill }: Pen, colour: Colour, x: number, top: number, bottom: number): void {
  fill(colour).solid().box(x - 0.8, top, x + 0.8, bottom).box(x - 0.8, bottom - 1.2, x + 3, bottom);
}
