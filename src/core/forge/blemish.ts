import type { AnyPicture } from '../puzzle/picture.js';
import { cellsBeside, neighboursOf } from './neighbours.js';
import type { Workpiece } from './workpiece.js';

/** Whether changing a cell would leave a lone speck or pinhole, or empty a line on the picture's edge. */
export function changeBlemishes(piece: Workpiece, cell: number): boolean {
  const { picture } = piece;
  const { width, height, cells } = picture;
  const x = cell % width;
  const y = (cell - x) / width;
  const was = cells[cell];
  // Only the cells are looked at, so the board is spared the move.
  cells[cell] = piece.alternativeTo(cell);
  const blemished =
    [cell, ...cellsBeside(picture, cell)].some((each) => isLone(picture, each)) ||
    ((y === 0 || y === height - 1) && isBlank(cells, y * width, 1, width)) ||
    ((x === 0 || x === width - 1) && isBlank(cells, x, width, height));
  cells[cell] = was;
  return blemished;
}

/** Whether a cell shares no side with a cell of its own colour. */
function isLone(picture: AnyPicture, cell: number): boolean {
  return !neighboursOf(picture, cell).includes(picture.cells[cell]);
}

/** Whether any change left a cell with no neighbour of its own colour where the draft had one. */
export function addsSpeck(piece: Workpiece): boolean {
  const { picture, draft } = piece;
  const touched = piece.changedCells().flatMap((cell) => [cell, ...cellsBeside(picture, cell)]);
  return touched.some((cell) => isLone(picture, cell) && (piece.isChanged(cell) || !isLone(draft.picture, cell)));
}

function isBlank(cells: Uint8Array, first: number, stride: number, length: number): boolean {
  for (let position = 0; position < length; position++) if (cells[first + position * stride] !== 0) return false;
  return true;
}
