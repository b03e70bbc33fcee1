import type { AnyPicture } from '../../core/puzzle/picture.js';
import { type Size, sideOf } from '../../core/puzzle/size.js';

const SIDES = [10, 15, 20, 25, 30, 35, 40, 50];
/** A picture stops reading where it has more edges than this to a cell. A plain disc has as many at a side of 10. */
const MOST_EDGES = 0.45;
/** A photo's shape is less plain than its edges say, so its puzzle gets at least as many cells as a square this wide. */
const LEAST_FOR_PHOTO = 26;

/** The sizes at which an image may read, least first, judged by how intricate its `draft` at the `largest` size is. */
export function sizesToTry(draft: AnyPicture, largest: Size, photo: boolean): Size[] {
  const { width, cells } = draft;
  let edges = 0;
  for (const [cell, colour] of cells.entries()) {
    if (colour !== (cell % width > 0 ? cells[cell - 1] : 0)) edges++;
    if (colour !== (cells[cell - width] ?? 0)) edges++;
  }
  const needed = (largest.width * edges) / cells.length / MOST_EDGES;
  const forPhoto = photo ? (LEAST_FOR_PHOTO * largest.width) / sideOf(draft) : 0;
  const sides = SIDES.filter((side) => side >= Math.max(needed, forPhoto) && side < largest.width);
  return [...sides.map((side) => ({ width: side, height: side })), largest];
}
