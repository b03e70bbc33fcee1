import type { Clue, Clues } from '../core/puzzle/clues.js';
import type { Credits } from '../core/puzzle/puzzle.js';
import { totalOf } from '../core/solver/fits-clues.js';
import { NonoforgeError, quote } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { counted, grouped, megabytes } from '../support/words.js';

/** A file's text, cut anywhere. */
export type Chunks = AsyncIterable<string>;

/** How much of a file's start tells its format, in characters. */
export const HEAD_LENGTH = 64 * 1024;

/** The fields of a record that a reader has met so far. */
export type SoFar<Whole> = { -readonly [Field in keyof Whole]?: Whole[Field] };
export type MutableCredits = SoFar<Credits>;

/** What is wrong with a file, and where. Whoever opened the file adds its name. */
export class FileFault extends NonoforgeError {
  constructor(line: number, cause: string) {
    super(`line ${line}: ${cause}`);
  }
}

export const unexpected = (line: number, expected: string, got: unknown): FileFault =>
  new FileFault(line, `expected ${expected}, got ${quote(got)}`);

const LARGEST = LIMITS.largestSideRead;

/** In characters. It bounds the memory that one piece of text takes, and the longest game ID fits. */
const LONGEST_TEXT = 10 * 2 ** 20;

export function checkTextLength(text: string, what: string, line: number): void {
  if (text.length > LONGEST_TEXT) throw new FileFault(line, `past the limit of ${megabytes(LONGEST_TEXT)} for ${what}`);
}

export function pastSideLimit(line: number, what: string): FileFault {
  return new FileFault(line, `${what} is past the limit of ${grouped(LARGEST)} for a side of a puzzle`);
}

export function triddler(line: number): FileFault {
  return new FileFault(line, 'a triddler, on a triangular grid; only square grids are supported');
}

export function triangularCells(line: number): FileFault {
  return new FileFault(line, 'a puzzle with triangular cells; only whole square cells are supported');
}

/** Reads a width or a height. */
export function parseSide(text: string, name: string, line: number): number {
  const side = /^\d+$/.test(text) ? Number(text) : 0;
  if (side === 0)
    throw new FileFault(line, `${name}: expected a number from 1 to ${grouped(LARGEST)}, got ${quote(text)}`);
  if (side > LARGEST) throw pastSideLimit(line, `a ${name} of ${shortNumber(text)}`);
  return side;
}

/** Reads the length of a run, which may be 0 until `toClue` has seen the whole clue. */
export function parseRun(text: string, line: number): number {
  if (!/^\d+$/.test(text)) throw unexpected(line, 'the length of a run', text);
  const run = Number(text);
  if (run > LARGEST) throw pastSideLimit(line, `a run of ${shortNumber(text)}`);
  return run;
}

/** Reads a clue's runs, without building a list of any length that a file asks for. */
export function parseRuns(text: string, separator: string | RegExp, line: number, parse = parseRun): number[] {
  const runs = text === '' ? [] : text.split(separator, LARGEST + 1);
  checkRunCount(runs.length, line);
  return runs.map((run) => parse(run, line));
}

export function checkRunCount(count: number, line: number): void {
  if (count > LARGEST) throw pastSideLimit(line, 'the number of runs in this clue');
}

/** A lone 0 is an empty line. A clue too long for its line is kept: that puzzle is impossible, not unreadable. */
export function toClue(runs: readonly number[], line: number): Clue {
  if (!runs.includes(0)) return runs;
  if (runs.length === 1) return [];
  throw new FileFault(line, `the clue ${quote(runs.join(' '))} has a run of 0, which may only stand alone`);
}

/** Whether the rows and the columns fill as many cells, as they do unless a clue is wrong or missing. */
export function totalsAgree({ rows, columns }: Clues): boolean {
  return totalOf(rows.flat()) === totalOf(columns.flat());
}

/** Returns the rows if they make a rectangle within the limits. `lineOf` gives the line on which a row stands. */
export function checkPicture(rows: readonly string[], lineOf: (y: number) => number): readonly string[] {
  const width = rows[0]?.length ?? 0;
  if (width === 0) throw new FileFault(lineOf(0), 'the picture has no cells');
  if (width > LARGEST) throw pastSideLimit(lineOf(0), 'the width of the picture');
  if (rows.length > LARGEST) throw pastSideLimit(lineOf(0), 'the height of the picture');
  const y = rows.findIndex((row) => row.length !== width);
  if (y < 0) return rows;
  const cause = `row ${y + 1} of the picture has ${counted(rows[y].length, 'cell')}, and row 1 has ${width}`;
  throw new FileFault(lineOf(y), cause);
}

export function checkPictureFits(picture: readonly string[], called: string, clues: Clues, line: number): void {
  const { rows, columns } = clues;
  const [drawn, clued] = [`${picture[0].length}x${picture.length}`, `${columns.length}x${rows.length}`];
  if (drawn !== clued) throw new FileFault(line, `the ${called} is ${drawn}, but the clues are for ${clued}`);
}

function shortNumber(digits: string): string {
  return digits.length > 15 ? `${grouped(digits.length)} digits` : grouped(Number(digits));
}
