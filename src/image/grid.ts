import type { Size } from '../core/puzzle/size.js';
import { LIMITS } from '../support/limits.js';
import { blankField, clamp, type Field } from './field.js';
import type { Box } from './raster.js';

/** Cells laid over a raster: where the lines between them fall, in pixels, the outer lines included. */
export interface Grid extends Size {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

export function gridOf(xs: readonly number[], ys: readonly number[]): Grid {
  return { width: xs.length - 1, height: ys.length - 1, xs, ys };
}

const evenLines = (start: number, length: number, cells: number): number[] =>
  Array.from({ length: cells + 1 }, (_, line) => start + (length * line) / cells);

export function boxOfGrid({ xs, ys, width, height }: Grid): Box {
  return { left: xs[0], top: ys[0], width: xs[width] - xs[0], height: ys[height] - ys[0] };
}

export function evenGrid(box: Box, { width, height }: Size): Grid {
  return gridOf(evenLines(box.left, box.width, width), evenLines(box.top, box.height, height));
}

/** The shorter side takes one more line only where the subject fills most of it, so its edge lines are not near empty. */
const ROUNDING = 1 / 3;

/** The largest grid inside `limit` that has the box's proportions. */
export function fitInside(box: Size, limit: Size): Size {
  const scale = Math.min(limit.width / box.width, limit.height / box.height);
  const cells = (length: number): number => Math.max(LIMITS.smallestSideMade, Math.floor(length * scale + ROUNDING));
  return { width: cells(box.width), height: cells(box.height) };
}

/** The width of an average cell, in pixels. */
export function cellLength({ xs, ys, width, height }: Grid): number {
  return Math.max((xs[width] - xs[0]) / width, (ys[height] - ys[0]) / height);
}

/** The cells of a grid that lie in `part`, which is counted in cells. */
export function partOfGrid({ xs, ys }: Grid, { left, top, width, height }: Box): Grid {
  return gridOf(xs.slice(left, left + width + 1), ys.slice(top, top + height + 1));
}

/** Moves the inner lines by a share of a cell. The outer lines stay on the subject's edges. */
export function shiftGrid({ xs, ys }: Grid, right: number, down: number): Grid {
  const shift = (lines: readonly number[], share: number): number[] =>
    lines.map((line, index) => (index % (lines.length - 1) === 0 ? line : line + share * (lines[1] - lines[0])));
  return gridOf(shift(xs, right), shift(ys, down));
}

/** A summed-area table: gives a field's mean over each cell of any grid, in time that depends on the cells alone. */
export class Sampler {
  private readonly sums: Float64Array;

  constructor(readonly field: Field) {
    const { width, height, values } = field;
    const stride = width + 1;
    const sums = new Float64Array(stride * (height + 1));
    for (let y = 0; y < height; y++) {
      for (let x = 0, rowSum = 0; x < width; x++) {
        rowSum += values[y * width + x];
        sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + rowSum;
      }
    }
    this.sums = sums;
  }

  over(grid: Grid): Field {
    const { xs, ys, width, height } = grid;
    const means = blankField(grid);
    let above = this.sumsAlong(xs, ys[0], new Float64Array(width + 1));
    let below: Float64Array = new Float64Array(width + 1);
    for (let y = 0; y < height; y++) {
      this.sumsAlong(xs, ys[y + 1], below);
      for (let x = 0; x < width; x++) {
        const area = (xs[x + 1] - xs[x]) * (ys[y + 1] - ys[y]);
        means.values[y * width + x] = (below[x + 1] - below[x] - above[x + 1] + above[x]) / area;
      }
      [above, below] = [below, above];
    }
    return means;
  }

  private sumsAlong(xs: readonly number[], y: number, into: Float64Array): Float64Array {
    const { sums, field } = this;
    const stride = field.width + 1;
    const row = clamp(Math.floor(y), 0, field.height - 1);
    const down = clamp(y - row);
    for (let line = 0; line < xs.length; line++) {
      const column = clamp(Math.floor(xs[line]), 0, field.width - 1);
      const right = clamp(xs[line] - column);
      const at = row * stride + column;
      const upper = sums[at] + right * (sums[at + 1] - sums[at]);
      const lower = sums[at + stride] + right * (sums[at + stride + 1] - sums[at + stride]);
      into[line] = upper + down * (lower - upper);
    }
    return into;
  }
}

/** An even grid over the same box, with `times` as many cells each way. */
export function finerGrid(grid: Grid, times: number): Grid {
  return evenGrid(boxOfGrid(grid), { width: times * grid.width, height: times * grid.height });
}

/** Results hang on their key. In a WeakMap they would outlive it until a full collection, and bring on many of those. */
const KNOWN = Symbol();

/** Methods, cuts and the judge all ask for the same things. Callers share the result, and must not change it. */
export function oncePer<Key extends object, Result>(workOut: (key: Key) => Result): (key: Key) => Result {
  return function remembered(key: Key & { [KNOWN]?: Map<unknown, Result> }) {
    const known = key[KNOWN] ?? new Map<unknown, Result>();
    if (known.size === 0) Object.defineProperty(key, KNOWN, { value: known });
    const result = known.get(remembered) ?? workOut(key);
    known.set(remembered, result);
    return result;
  };
}

export const oncePerGrid = <Result>(workOut: (grid: Grid) => Result): ((grid: Grid) => Result) => oncePer(workOut);

/** Detail within cells is looked at on a grid this many times finer. */
export const FINE = 3;
export const fineGridOf = oncePerGrid((grid) => finerGrid(grid, FINE));
