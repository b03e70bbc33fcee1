import { colourAt, letterOf } from './palette.js';
import type { AnyPicture } from './picture.js';
import type { Size } from './size.js';

/** The lengths of a line's filled runs, in order. An empty line has `[]`. */
export type Clue = readonly number[];

export interface Clues {
  /** Top to bottom, each read left to right. */
  readonly rows: readonly Clue[];
  /** Left to right, each read top to bottom. */
  readonly columns: readonly Clue[];
  /** In a puzzle of several colours: one string a row, one letter a run. */
  readonly rowColors?: readonly string[];
  readonly columnColors?: readonly string[];
  /** The colour of the letter `a`, then of `b`, and so on, each `#rrggbb`. */
  readonly palette?: readonly string[];
  readonly background?: string;
}

export function isColoured(clues: Clues): clues is Clues & Required<Pick<Clues, 'rowColors' | 'columnColors'>> {
  return clues.rowColors !== undefined;
}

/** The number of the last colour that the clues use, and 1 where they use none. */
export function colourCount({ rowColors = [], columnColors = [] }: Clues): number {
  let count = 1;
  for (const lines of [rowColors, columnColors]) {
    for (const line of lines) for (let run = 0; run < line.length; run++) count = Math.max(count, colourAt(line, run));
  }
  return count;
}

/** One line's clue. `colours` has a letter a run, in a puzzle of several colours. */
export interface LineClue {
  readonly runs: Clue;
  readonly colours: string | undefined;
}

/** Lines are numbered rows first, then columns. */
export function clueAt({ rows, columns, rowColors, columnColors }: Clues, line: number): LineClue {
  const x = line - rows.length;
  return x < 0 ? { runs: rows[line], colours: rowColors?.[line] } : { runs: columns[x], colours: columnColors?.[x] };
}

/** A picture's colours keep their numbers: `inStandardForm` letters them as a pack does. */
export function cluesOf(picture: AnyPicture): Clues {
  const { width, height } = picture;
  const across = Array.from({ length: height }, (_, y) => clueAlong(picture, y * width, 1, width));
  const down = Array.from({ length: width }, (_, x) => clueAlong(picture, x, width, height));
  const [rows, columns] = [across, down].map((lines) => lines.map(({ runs }) => runs));
  if (picture.palette === undefined) return { rows, columns };
  const [rowColors, columnColors] = [across, down].map((lines) => lines.map(({ colours }) => colours));
  return { palette: picture.palette, background: picture.background, rows, rowColors, columns, columnColors };
}

/** Writes the runs of one line of cells to the start of `sizes` and of `colours`, and returns their count. */
export function readRuns(
  cells: Uint8Array,
  first: number,
  stride: number,
  length: number,
  sizes: Uint16Array,
  colours: Uint8Array,
): number {
  let count = 0;
  let size = 0;
  let previous = 0;
  // No branch depends on a cell, since the processor would mispredict every run's ends.
  for (let position = 0, at = first; position < length; position++, at += stride) {
    const cell = cells[at];
    const changes = (0 - (cell ^ previous)) >>> 31;
    count += changes & ((0 - previous) >>> 31);
    size = (size & (changes - 1)) + 1;
    sizes[count] = size;
    colours[count] = cell;
    previous = cell;
  }
  return count + Math.sign(previous);
}

let lineSizes = new Uint16Array(0);
let lineColours = new Uint8Array(0);

function clueAlong({ cells, palette }: AnyPicture, first: number, stride: number, length: number) {
  if (lineSizes.length < length) [lineSizes, lineColours] = [new Uint16Array(length), new Uint8Array(length)];
  const runs = new Array<number>(readRuns(cells, first, stride, length, lineSizes, lineColours));
  let colours = '';
  for (let run = 0; run < runs.length; run++) {
    runs[run] = lineSizes[run];
    if (palette !== undefined) colours += letterOf(lineColours[run]);
  }
  return { runs, colours };
}

export function sizeOfClues({ rows, columns }: Clues): Size {
  return { width: columns.length, height: rows.length };
}

/** The fewest cells that a clue fits in. Only runs of one colour need a cell between them. */
export function clueSpan(clue: Clue, colours?: string): number {
  let span = 0;
  for (let run = 0; run < clue.length; run++)
    span += clue[run] + (run > 0 && colours?.[run] === colours?.[run - 1] ? 1 : 0);
  return span;
}

/** A clue as people read it: "2 1", "2a 1b" with colours, or "0" for an empty line. */
export function formatClue(clue: Clue, separator = ' ', colours = ''): string {
  return clue.length === 0 ? '0' : clue.map((size, run) => size + colours.charAt(run)).join(separator);
}
