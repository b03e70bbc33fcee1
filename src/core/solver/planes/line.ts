import { LIMITS } from '../../../support/limits.js';
import { MOST_WORDS } from '../bits.js';

/** A line of any length and any number of colours. */
export interface Line {
  readonly length: number;
  readonly runs: Uint16Array;
  /** Each run's colour, counted from 1. */
  readonly colours: Uint8Array;
  runCount: number;
  /** How far the runs can slide: the cells that are left once they are packed together. */
  slack: number;
  /** A plane of bits for the background and then for each colour: the cells that may still take it. */
  readonly planes: Int32Array;
}

/** The most words that a line's planes take, and a spare one for reading across a word's end. */
export const MOST_PLANE_WORDS = (LIMITS.coloursRead + 1) * MOST_WORDS + 1;

/** What the placements of the latest line have in common. Shared, so that line logic allocates nothing. */
export const placed = {
  /** Laid out as the line's planes: the cells that some placement gives each colour. */
  possible: new Int32Array(MOST_PLANE_WORDS),
  /** For each run, the first and the last position at which it starts. */
  leftmost: new Int32Array(LIMITS.largestSideRead),
  rightmost: new Int32Array(LIMITS.largestSideRead),
};

/** The cells that must lie between a run and the next: only runs of one colour need one. */
export function gapAfter({ colours, runCount }: Line, run: number): number {
  return run + 1 < runCount && colours[run + 1] === colours[run] ? 1 : 0;
}
