import type { Random } from '../../support/random.js';
import type { Area } from './canvas.js';
import { createPen, drawsShape, type Mark, type Page, type Pen } from './pen.js';

/** Draws one thing, facing right. */
export type Drawing = (pen: Pen) => void;

/** A drawing's marks, in its own units. */
export interface Sketch {
  readonly marks: readonly Mark[];
  /** All that is drawn. */
  readonly extent: Area;
  /** What the grid shows: the drawing's frame, or else its extent. */
  readonly view: Area;
  readonly isFramed: boolean;
  /** It faces right whatever its pose. */
  readonly oneWay: boolean;
}

/** Runs a drawing for a grid whose shorter side is `side`. */
export function sketch(drawing: Drawing, random: Random, side: number, oneWay = false): Sketch {
  const page: Page = { marks: [] };
  drawing(createPen(page, random, side));
  const marks = page.marks.filter(({ brush }) => brush.leastSide <= side);
  let left = Number.POSITIVE_INFINITY;
  let top = left;
  let right = -left;
  let bottom = -left;
  for (const { brush, shape, path, sizes, axis, isMirrored } of marks) {
    for (let at = 0; at < path.length && drawsShape(brush); at += 2) {
      const reach = shape === 'stroke' ? (sizes[0] + ((sizes[1] - sizes[0]) * at) / (path.length - 2)) / 2 : 0;
      const twin = isMirrored ? -path[at] : path[at];
      left = Math.min(left, axis + Math.min(path[at], twin) - reach);
      right = Math.max(right, axis + Math.max(path[at], twin) + reach);
      top = Math.min(top, path[at + 1] - reach);
      bottom = Math.max(bottom, path[at + 1] + reach);
    }
  }
  const extent = { left, top, right, bottom };
  return { marks, extent, view: page.frame ?? extent, isFramed: page.frame !== undefined, oneWay };
}

/** Width over height. */
export function aspectOf({ left, top, right, bottom }: Area): number {
  return (right - left) / (bottom - top);
}
