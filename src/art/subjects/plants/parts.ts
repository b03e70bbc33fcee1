import type { Pen } from '../kit.js';

/** A pot on x = 0 that stands on y = 20. */
export function pot({ fill, vary, oneOf }: Pen, top: number): void {
  const clay = oneOf(['brick', 'brick', 'blue', 'purple']);
  const rim = vary(4, 5.4);
  fill(clay).box(-rim, top, rim, top + 1.5).poly([0.8 - rim, top, rim - 0.8, top, rim - 1.8, 20, 1.8 - rim, 20]);
}

/** A stem with a leaf on each side, in a pot or not, up to a bloom at (x, y). */
export function stalk(pen: Pen, x: number, y: number): void {
  const { fill, vary, chance } = pen;
  const potted = chance(0.45);
  const foot = potted ? 17 : 20;
  fill('green').curve(1.2, [0, foot, 0, 13, x, y]);
  for (const side of [-1, 1])
    fill('green').leaf(0, foot - vary(0, 1.5), side * vary(6.5, 8.5), foot - vary(4.5, 7), potted ? 2.2 : 2.8);
  if (potted) pot(pen, 16.6);
}

/** A large pot 15 wide and 8 high, with the middle of its rim at the origin. */
export function planter({ fill, oneOf }: Pen): void {
  const clay = oneOf(['brick', 'orange', 'blue']);
  fill(clay).both().poly([0, 1, 6, 1, 4.2, 8, 0, 8]);
  fill('brown').solid().both().box(0, 0, 7.5, 2);
}

/** A broad leaf 10 long, pointing right from the origin. */
export function blade({ fill }: Pen): void {
  fill('green').solid().poly('M 0 0 C 3 -3.2 7 -3 10.5 0 C 7 3 3 3.2 0 0');
}
