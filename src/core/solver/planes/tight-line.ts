import { LIMITS } from '../../../support/limits.js';
import * as bits from '../bits.js';
import type { Line } from './line.js';
import * as lines from './line.js';

// V8 folds a module's own constants into a loop, but checks an import at each use.
const { cover, highestBit, lowestBit, slideDown, slideUp, startsOfStretches, wordsFor } = bits;
const { gapAfter, MOST_PLANE_WORDS, placed } = lines;
const { possible, leftmost, rightmost } = placed;

/** The most slack with which a run's places fit one word. */
export const MOST_TIGHT_SLACK = 30;

const planes = new Int32Array(MOST_PLANE_WORDS);
const reachable = new Int32Array(LIMITS.largestSideRead + 1);
const starts = new Int32Array(LIMITS.largestSideRead);

/**
 * The method of short-line.ts, with the same names, for a line of any length whose runs have little slack. Here bit n
 * means n cells past `base`, the place that a run has when all are packed left, so its places fit one word.
 */
export function placeTightRuns(line: Line): boolean {
  const { length, runs, colours, runCount, slack } = line;
  const planeBits = 32 * wordsFor(length);
  // A word holds this many cells of a run in all of its places, so a longer run is taken in pieces.
  const piece = 32 - slack;
  for (let word = 0; word < line.planes.length; word++) {
    planes[word] = line.planes[word];
    possible[word] = 0;
  }

  let base = 0;
  reachable[0] = slideUp(1, wordAt(0));
  for (let run = 0; run < runCount; run++) {
    const size = runs[run];
    const gap = gapAfter(line, run);
    const first = colours[run] * planeBits + base;
    const after = wordAt(base + size);
    let fitting = reachable[run] & (after | (gap - 1));
    for (let at = 0; at < size; at += piece)
      fitting &= startsOfStretches(wordAt(first + at), Math.min(piece, size - at));
    base += size + gap;
    starts[run] = fitting;
    reachable[run + 1] = slideUp(fitting, after >>> gap);
  }
  if (((reachable[runCount] >>> slack) & 1) === 0) return false;

  let surviving = 1 << slack;
  for (let run = runCount - 1; ; run--) {
    const passable = wordAt(base);
    const finishing = slideDown(surviving, passable);
    const mayBeEmpty = reachable[run + 1] & (finishing >>> 1) & passable;
    if (run < 0) {
      allow(0, mayBeEmpty);
      return true;
    }
    const size = runs[run];
    const gap = gapAfter(line, run);
    base -= size + gap;
    surviving = starts[run] & finishing;
    allow(base + size, (mayBeEmpty << gap) | (surviving & -gap));
    const first = colours[run] * planeBits + base;
    for (let at = 0; at < size; at += piece) allow(first + at, cover(surviving, Math.min(piece, size - at)));
    leftmost[run] = base + lowestBit(surviving);
    rightmost[run] = base + highestBit(surviving);
  }
}

// Both take the next word in two steps, since a shift by 32 would be a shift by 0.
const wordAt = (bit: number): number => (planes[bit >> 5] >>> bit) | ((planes[(bit >> 5) + 1] << 1) << ~bit);

const allow = (bit: number, cells: number): void => {
  possible[bit >> 5] |= cells << bit;
  possible[(bit >> 5) + 1] |= (cells >>> 1) >>> ~bit;
};
