import type { AnyPicture } from '../puzzle/picture.js';

/** The cells that share a side with this one. */
export function cellsBeside({ width, cells }: AnyPicture, cell: number): number[] {
  const x = cell % width;
  const beside = [x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell - width, cell + width];
  return beside.filter((other) => other >= 0 && other < cells.length);
}

export function neighboursOf(picture: AnyPicture, cell: number): number[] {
  return cellsBeside(picture, cell).map((other) => picture.cells[other]);
}

/** Undefined inside a region of one colour. */
export function commonestOtherNeighbour(picture: AnyPicture, cell: number): number | undefined {
  const others = neighboursOf(picture, cell).filter((value) => value !== picture.cells[cell]);
  return others.find((value, at) => others.includes(value, at + 1)) ?? others[0];
}
