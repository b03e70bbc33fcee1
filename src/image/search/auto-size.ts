import type { AnyPicture } from '../../core/puzzle/picture.js';
import type { Size } from '../../core/puzzle/size.js';
import { clamp } from '../field.js';
import { spanOf } from '../photo/faces.js';
import type { Scene } from '../scene/scene.js';

const SIDES = [10, 15, 20, 25, 30, 35, 40, 50];
/** A picture stops reading where it has more edges than this to a cell. A plain disc has as many at a side of 10. */
const MOST_EDGES = 0.45;
/** A photo gets as many cells as a square this wide, and a portrait enough for a face this wide. */
const FOR_PHOTO = { subject: 45, scene: 50, face: 23, leastSide: 35, step: 5, tries: 3 };

/** The sizes at which an image may read, likeliest first. `draft` draws it at the `largest`. */
export function sizesToTry(scene: Scene, draft: () => AnyPicture | undefined, largest: Size): Size[] {
  const sides = scene.photo ? sidesForPhoto(scene, largest.width) : sidesForDrawing(draft(), largest.width);
  return sides.map((side) => ({ width: side, height: side }));
}

/** Smaller sides come later, since they are easier to solve. */
function sidesForPhoto({ box, cutout, raster }: Scene, largest: number): number[] {
  const { leastSide, step, tries, face } = FOR_PHOTO;
  const cell = raster.photo?.box
    ? spanOf(raster.photo.faces[0]) / face
    : Math.sqrt(box.width * box.height) / FOR_PHOTO[cutout ? 'subject' : 'scene'];
  const best = clamp(step * Math.round(Math.max(box.width, box.height) / cell / step), leastSide, largest);
  return Array.from({ length: tries }, (_, turn) => best - step * turn);
}

function sidesForDrawing(draft: AnyPicture | undefined, largest: number): number[] {
  if (draft === undefined) return [largest];
  const { width, cells } = draft;
  let edges = 0;
  for (const [cell, colour] of cells.entries()) {
    if (colour !== (cell % width > 0 ? cells[cell - 1] : 0)) edges++;
    if (colour !== (cells[cell - width] ?? 0)) edges++;
  }
  const needed = (largest * edges) / cells.length / MOST_EDGES;
  return [...SIDES.filter((side) => side >= needed && side < largest), largest];
}
