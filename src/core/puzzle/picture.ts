import { NonoforgeError, quote } from '../../support/errors.js';
import { colourAt, type Hues, letterOf } from './palette.js';
import type { Size } from './size.js';

/** A grid of cells, row by row: 1 is filled and 0 is empty. */
export interface Picture extends Size {
  readonly cells: Uint8Array;
  /** Keeps a picture of several colours from passing for this kind. */
  readonly palette?: undefined;
}

/** A grid of cells, row by row: 0 is the background, and 1 the palette's first colour. */
export interface ColourPicture extends Size, Hues {
  readonly cells: Uint8Array;
}

export type AnyPicture = Picture | ColourPicture;

export function blankPicture({ width, height }: Size): Picture {
  return { width, height, cells: new Uint8Array(width * height) };
}

export function copyPicture<Kind extends AnyPicture>(picture: Kind): Kind {
  const cells = picture.cells.slice();
  // A spread gives V8 a shape of its own, and every loop over pictures would be compiled again for it.
  const { width, height } = picture;
  return (picture.palette === undefined ? { width, height, cells } : { ...picture, cells }) as Kind;
}

/** Reads one string a row, `#` for filled and `.` for empty. */
export function parsePicture(rows: readonly string[]): Picture {
  const width = rows[0]?.length ?? 0;
  if (width === 0) throw new NonoforgeError('a picture needs at least one cell');
  const picture = blankPicture({ width, height: rows.length });
  rows.forEach((row, y) => {
    if (row.length !== width || /[^#.]/.test(row)) {
      throw new NonoforgeError(`row ${y + 1} of the picture: expected ${width} of "#" and ".", got ${quote(row)}`);
    }
    for (let x = 0; x < width; x++) picture.cells[y * width + x] = row[x] === '#' ? 1 : 0;
  });
  return picture;
}

/** The picture of a solution of either kind. A solution in letters must be well formed already. */
export function pictureOfSolution(
  solution: readonly string[],
  hues: Hues | { readonly palette: undefined },
): AnyPicture {
  if (hues.palette === undefined) return parsePicture(solution);
  const marks = solution.join('');
  const cells = new Uint8Array(marks.length).map((_, cell) => colourAt(marks, cell));
  return {
    width: solution[0].length,
    height: solution.length,
    cells,
    palette: hues.palette,
    background: hues.background,
  };
}

/** The character code of an empty cell, and then of each of so many colours, or of a black cell. */
export function markCodes(letters?: number): number[] {
  const inks = letters === undefined ? ['#'] : Array.from({ length: letters }, (_, at) => letterOf(at + 1));
  return ['.', ...inks].map((mark) => mark.charCodeAt(0));
}

/** One string a row: `.` for an empty cell, and `#` or its colour's letter for a filled one. */
export function pictureRows({ width, height, cells, palette }: AnyPicture): string[] {
  const marks = markCodes(palette?.length);
  const codes = new Array<number>(width).fill(0);
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) codes[x] = marks[cells[y * width + x]];
    rows.push(String.fromCharCode(...codes));
  }
  return rows;
}

export function countFilled({ cells }: AnyPicture): number {
  let filled = 0;
  for (let cell = 0; cell < cells.length; cell++) filled += -cells[cell] >>> 31;
  return filled;
}

/** How many cells each colour of a picture has, the background first. */
export function countByColour({ cells, palette }: ColourPicture): number[] {
  const counts = new Array<number>(palette.length + 1).fill(0);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
  return counts;
}

/** A picture that uses only one of its colours makes a black-and-white puzzle. */
export function usesSeveralColours(picture: AnyPicture): boolean {
  return (
    picture.palette !== undefined &&
    countByColour(picture).filter((count, colour) => colour > 0 && count > 0).length > 1
  );
}

/** How many cells differ between two pictures of one size. */
export function countDifferences(a: AnyPicture, b: AnyPicture): number {
  let differences = 0;
  for (let cell = 0; cell < a.cells.length; cell++) differences += Number(a.cells[cell] !== b.cells[cell]);
  return differences;
}
