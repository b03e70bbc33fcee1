import { clueSpan, type LineClue } from '../puzzle/clues.js';
import { colourAt, letterOf } from '../puzzle/palette.js';
import { highestBit, wordsFor } from './bits.js';
import { placed } from './planes/line.js';
import { placeRuns } from './planes/settle.js';

/** What a cell may still be: bit 0 for empty, and a bit for each colour after it. Black is colour 1. */
export type Candidates = number;

export const EMPTY: Candidates = 1;

export function isDecided(candidates: Candidates): boolean {
  return (candidates & (candidates - 1)) === 0;
}

/** The colours among some candidates, with 0 for empty. */
export function coloursAmong(candidates: Candidates): number[] {
  return Array.from({ length: highestBit(candidates) + 1 }, (_, colour) => colour).filter(
    (colour) => (candidates >> colour) & 1,
  );
}

/** Reads a line of marks, in which `?` may be empty or any of so many colours. */
export function candidatesOf(marks: string, colours = 1): Candidates[] {
  return Array.from(marks, (mark) => (mark === '?' ? (2 << colours) - 1 : 1 << colourAt(mark)));
}

/** Writes a line as marks: `?` undecided, `.` empty, and `#` or a colour's letter. */
export function marksOf(line: readonly Candidates[], { colours }: LineClue): string {
  const filled = (cell: Candidates): string => (colours === undefined ? '#' : letterOf(highestBit(cell)));
  return line.map((cell) => (isDecided(cell) ? (cell === EMPTY ? '.' : filled(cell)) : '?')).join('');
}

/** The first and the last position at which a run starts, over all placements of its clue. */
export interface RunRange {
  readonly size: number;
  readonly colour: number;
  readonly leftmost: number;
  readonly rightmost: number;
}

export interface NarrowedLine {
  /** The line once line logic has done all that it can. */
  readonly settled: readonly Candidates[];
  readonly ranges: readonly RunRange[];
}

/** Line logic on a line by itself, for callers that explain or search. Undefined where the clue has no placement. */
export function narrow(clue: LineClue, known: readonly Candidates[]): NarrowedLine | undefined {
  const { length } = known;
  const slack = length - clueSpan(clue.runs, clue.colours);
  if (slack < 0) return undefined;
  const words = wordsFor(length);
  const runs = Uint16Array.from(clue.runs);
  const colours = Uint8Array.from(runs, (_, run) => (clue.colours === undefined ? 1 : colourAt(clue.colours, run)));
  const planeCount = Math.max(0, ...colours) + 1;
  const planes = new Int32Array(planeCount * words);
  for (let colour = 0; colour < planeCount; colour++) {
    for (let at = 0; at < length; at++) planes[colour * words + (at >> 5)] |= ((known[at] >> colour) & 1) << at;
  }
  if (!placeRuns({ length, runs, colours, runCount: runs.length, slack, planes })) return undefined;
  const settled = known.map((_, at) => {
    let cell = 0;
    for (let colour = 0; colour < planeCount; colour++)
      cell |= ((placed.possible[colour * words + (at >> 5)] >>> at) & 1) << colour;
    return cell;
  });
  const ranges = clue.runs.map((size, run) => {
    return { size, colour: colours[run], leftmost: placed.leftmost[run], rightmost: placed.rightmost[run] };
  });
  return { settled, ranges };
}
