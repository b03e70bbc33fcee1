import { BRIGHT, type Colour, type Pen } from '../kit.js';

export const ROOFS: readonly Colour[] = ['red', 'brick', 'slate', 'navy', 'brown'];

/** An arched doorway: dark in an outlined wall, and open in a solid one. */
export function doorway({ cut }: Pen, x: number, halfWidth: number, top: number, foot: number): void {
  cut('brown').oval(x, top + halfWidth, halfWidth).box(x - halfWidth, top + halfWidth, x + halfWidth, foot);
}

/** Four panes of two units in a frame of seven, about this middle. */
export function crossWindow({ fill }: Pen, x: number, y: number): void {
  const bars = fill('brown').solid();
  for (const step of [-3, 0, 3]) {
    bars.line(1, [x + step, y - 3, x + step, y + 3]).line(1, [x - 3, y + step, x + 3, y + step]);
  }
}

export function flag({ fill, oneOf }: Pen, x: number, top: number, foot: number): void {
  fill('brown').solid().line(1, [x, top + 0.5, x, foot]);
  fill(oneOf(BRIGHT)).solid().poly([x, top, x + 5, top + 1.5, x, top + 3]);
}

/** A leafy tree of 9 units by 16, which stands on the pen's origin. */
export function tree({ fill, part }: Pen): void {
  fill('brown').solid().box(-1, -8, 1, 0);
  part('green').oval(0, -12.5, 3.3, 3.5).oval(-1.7, -8.5, 3).oval(1.7, -8.5, 3);
}

/** A fir of 9 units by 15, which stands on the pen's origin. */
export function fir({ part }: Pen): void {
  part('pine').solid().box(-0.5, -3, 0.5, 0)
    .poly([0, -15, 2.6, -10, 1.2, -10, 3.6, -6, 2, -6, 4.6, -2, -4.6, -2, -2, -6, -3.6, -6, -1.2, -10, -2.6, -10]);
}
