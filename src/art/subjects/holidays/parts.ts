import type { Colour, Pen } from '../kit.js';

/** A ribbon bow, 16 units wide, knotted at the pen's origin. */
export function bow({ fill, pale }: Pen, ribbon: Colour): void {
  pale('blush', ribbon).both().poly('M 0 0 C 3 -8 8 -8 8 -3 C 8 1 4 1.5 0 1');
  fill(ribbon).solid().oval(0, -0.5, 1.8);
}
