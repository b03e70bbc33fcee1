import type { AnyPicture } from '../puzzle/picture.js';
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
    isLone(picture, x, y) ||
    (x > 0 && isLone(picture, x - 1, y)) ||
    (y > 0 && isLone(picture, x, y - 1)) ||
    (x < width - 1 && isLone(picture, x + 1, y)) ||
    (y < height - 1 && isLone(picture, x, y + 1)) ||
    ((y === 0 || y === height - 1) && isBlank(cells, y * width, 1, width)) ||
    ((x === 0 || x === width - 1) && isBlank(cells, x, width, height));
  cells[cell] = was;
  return blemished;
}

/** Whether a cell shares no side with a cell of its own colour. */
export function isLone({ width, height, cells }: AnyPicture, x: number, y: number): boolean {
  const cell = y * width + x;
  const colour = cells[cell];
  return !(
    (x > 0 && cells[cell - 1] === colour) ||
    (x < width - 1 && cells[cell + 1] === colour) ||
    (y > 0 && cells[cell - width] === colour) ||
    (y < height - 1 && cells[cell + width] === colour)
  );
}

function isBlank(cells: Uint8Array, first: number, stride: number, length: number): boolean {
  for (let position = 0; position < length; position++) if (cells[first + position * stride] !== 0) return false;
  return true;
}
