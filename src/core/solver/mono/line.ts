import { MOST_WORDS } from '../bits.js';

/*
 * A line of n cells is held as bits, 32 to a word, lowest bit first:
 *
 *   bit    0 1 2 … n-1   n          n+1
 *          the cells     one more   where a placement stands
 *                        empty cell once it has passed that cell
 *
 * With the extra cell, every run is followed by an empty one, so the last run is no special case.
 */
export interface Line {
  readonly length: number;
  readonly runs: Uint16Array;
  runCount: number;
  /** Cells known to be filled. */
  readonly filled: Int32Array;
  /** Cells known to be empty. */
  readonly empty: Int32Array;
}

export function mostRunsIn(length: number): number {
  return (length + 1) >> 1;
}

/** The cells that the latest settled line newly decided. Shared, so that settling allocates nothing. */
export const newlyFilled = new Int32Array(MOST_WORDS);
export const newlyEmpty = new Int32Array(MOST_WORDS);

/** The character codes of an empty cell and a filled one. */
export const MONO_MARKS = [...'.#'].map((mark) => mark.charCodeAt(0));
