import type { Pen } from '../kit.js';

/** A cloud 12 wide and 7 high, with the middle of its underside at the origin. */
export function cloud({ pale }: Pen): void {
  pale('white').poly('M -3.5 0 C -7 0 -6.8 -4.8 -3.2 -4.6 C -2.6 -8 2.6 -8 3.2 -4.6 C 6.8 -4.8 7 0 3.5 0 Z');
}

/** A dark fir 12 wide and 15 high, standing on the origin. */
export function fir({ fill }: Pen): void {
  fill('pine').solid().both().poly([0, -15.2, 3.8, -11, 1.2, -11, 5, -7, 1.4, -7, 6.2, -2, 0, -2]).box(0, -3, 0.8, 0);
}

/** Two eyes and a smile, about 7 wide. */
export function face({ cut, oneOf }: Pen): void {
  cut('black').both().box(1.5, oneOf([-4, -3]), 3.5, -1);
  cut('brick').both().box(0, 1, 3.5, 2).box(0, 2, 2.5, 3).box(0, 3, 1.5, 4);
}

/** The crown of a palm, 22 wide, about the top of its trunk. */
export function fronds({ fill }: Pen): void {
  fill('green').solid().both()
    .poly('M 0 0 C 0 -6.5 5.5 -8 9.5 -5 Q 4.5 -4 1.5 0.5')
    .poly('M 0 0 C 5 -4 11 -2.4 11.5 3.6 Q 7 0 0 1.2')
    .poly('M 0 0 C 6 1 8.4 4 7 9 Q 4.5 4 0 2');
}
