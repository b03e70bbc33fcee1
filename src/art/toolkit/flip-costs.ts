import type { AnyPicture } from '../../core/puzzle/picture.js';
import { type Canvas, Role } from './canvas.js';

/** Moving a step of a slanted edge along by one cell leaves the edge as smooth as it was. */
const COST_OF_STEP = 0.4;
/** Any other cell would chip an edge or leave a speck. */
export const COST_OF_CHIP = 0.9;
const COST_OF_EYE = 1;
/** The top of a curve may lose its end if it is this long. */
const LEAST_CREST = 4;

/** What flipping each cell costs the picture. */
export function flipCosts({ width, height, cells }: AnyPicture, { exact, roles }: Canvas): Float32Array {
  const at = (x: number, y: number): number =>
    x >= 0 && y >= 0 && x < width && y < height ? cells[y * width + x] : -1;
  /** Whether the cell ends a tread that runs back along (ax, ay), one cell above the next tread, with its open side toward (ox, oy). */
  const endsTread = (x: number, y: number, ax: number, ay: number, ox: number, oy: number): boolean => {
    const own = at(x, y);
    const other = at(x + ox, y + oy);
    const isStep =
      other !== own && other >= 0 && at(x - ax, y - ay) === other && at(x - ax + ox, y - ay + oy) === other;
    if (!isStep || at(x - ox, y - oy) !== own || at(x - ax - ox, y - ay - oy) !== own) return false;
    let length = 1;
    while (
      length < LEAST_CREST &&
      at(x + length * ax, y + length * ay) === own &&
      at(x + length * ax + ox, y + length * ay + oy) === other
    )
      length++;
    return length === LEAST_CREST || (length > 1 && at(x + length * ax, y + length * ay) === own);
  };
  const cost = new Float32Array(cells.length).fill(COST_OF_CHIP);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const near = [cell, cell - 1, cell + 1, cell - width, cell + width];
      if (near.some((other) => roles[other] === Role.eye)) cost[cell] = COST_OF_EYE;
      const across = Number(at(x + 1, y) === cells[cell]) - Number(at(x - 1, y) === cells[cell]);
      const down = Number(at(x, y + 1) === cells[cell]) - Number(at(x, y - 1) === cells[cell]);
      if (
        across === 0 ||
        down === 0 ||
        cost[cell] === COST_OF_EYE ||
        near.some((other) => exact[other] && (other === cell || cells[other] !== cells[cell]))
      )
        continue;
      if (endsTread(x, y, across, 0, 0, -down) || endsTread(x, y, 0, down, -across, 0)) cost[cell] = COST_OF_STEP;
    }
  }
  return cost;
}
