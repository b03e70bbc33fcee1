import { LIMITS } from '../../support/limits.js';
import { bitsBelow, highestBit, lowestBit, MOST_WORDS, slideDown, wordsFor } from './bits.js';

/** A line of any length and kind. */
export interface PlanedLine {
  readonly length: number;
  readonly runs: Uint16Array;
  /** Each run's colour, counted from 1. */
  readonly colours: Uint8Array;
  runCount: number;
  /** A plane of bits for the background and then for each colour: the cells that may still take it. */
  readonly planes: Int32Array;
}

// V8 folds a module's own constants into the loops, but not those that it exports.
const given = new Int32Array((LIMITS.coloursRead + 1) * MOST_WORDS);
/** The result of `placeRuns`, laid out as the line's planes: the cells that some placement gives each colour. */
export const possible = given;

// The method of mono/short-line.ts, with the same names, over several words and planes.
const reachable = new Int32Array(LIMITS.largestSideRead * MOST_WORDS);
const starts = new Int32Array(LIMITS.largestSideRead * MOST_WORDS);
const reach = new Int32Array(MOST_WORDS);
const finishing = new Int32Array(MOST_WORDS);
const passable = new Int32Array(MOST_WORDS);
const work = new Int32Array(MOST_WORDS);

/** Complete line logic. False where the clue has no placement. */
export function placeRuns(line: PlanedLine, planeCount: number): boolean {
  const { length } = line;
  const words = wordsFor(length);
  for (let word = 0; word < words; word++) passable[word] = line.planes[word];
  sweepForward(line, words);
  if (((reach[length >> 5] >>> length) & 1) === 0) return false;
  for (let word = 0; word < planeCount * words; word++) given[word] = 0;
  sweepBackward(line, words);
  return true;
}

/** After `placeRuns`: whether comparing the runs' leftmost and rightmost places rules out all that it did. */
export function followsFromSliding({ length, runs, colours, runCount, planes }: PlanedLine): boolean {
  const words = wordsFor(length);
  const overlaps = work;
  for (let word = 0; word < words; word++) overlaps[word] = 0;
  const unexplained = reach;
  for (let word = 0; word < words; word++) unexplained[word] = planes[word] & ~given[word];
  for (let run = 0; run < runCount; run++) {
    const leftmost = leftmostStart(run, words);
    const rightmost = rightmostStart(run, words);
    for (let word = leftmost >> 5; word <= (rightmost + runs[run]) >> 5; word++) {
      const at = colours[run] * words + word;
      const withinReach = bitsBelow(rightmost + runs[run], word) & ~bitsBelow(leftmost, word);
      unexplained[word] |= planes[at] & ~given[at] & withinReach;
      overlaps[word] |= bitsBelow(leftmost + runs[run], word) & ~bitsBelow(rightmost, word);
    }
  }
  for (let word = 0; word < words; word++) if ((unexplained[word] & ~overlaps[word]) !== 0) return false;
  return true;
}

/** After `placeRuns`. */
export function leftmostStart(run: number, words: number): number {
  let word = 0;
  while (starts[run * words + word] === 0) word++;
  return word * 32 + lowestBit(starts[run * words + word]);
}

export function rightmostStart(run: number, words: number): number {
  let word = words - 1;
  while (starts[run * words + word] === 0) word--;
  return word * 32 + highestBit(starts[run * words + word]);
}

function sweepForward({ runs, colours, runCount, planes }: PlanedLine, words: number): void {
  for (let word = 0; word < words; word++) work[word] = word === 0 ? 1 : 0;
  slideWorkUp(0, words);
  for (let run = 0; run < runCount; run++) {
    const size = runs[run];
    const colour = colours[run];
    const gap = run + 1 < runCount && colours[run + 1] === colour ? 1 : 0;
    for (let word = 0; word < words; word++) work[word] = planes[colour * words + word];
    for (let have = 1; have < size; have *= 2) {
      const shift = Math.min(have, size - have);
      for (let word = 0; word < words; word++) work[word] &= shiftedDown(work, word, shift, words);
    }
    for (let word = 0; word < words; word++) {
      work[word] &= reach[word] & (shiftedDown(passable, word, size, words) | (gap - 1));
      reachable[run * words + word] = reach[word];
      starts[run * words + word] = work[word];
    }
    slideWorkUp(size + gap, words);
  }
}

function sweepBackward({ length, runs, colours, runCount }: PlanedLine, words: number): void {
  for (let word = 0; word < words; word++) work[word] = word === length >> 5 ? 1 << length : 0;
  slideWorkDown(reach, 0, words);
  for (let run = runCount - 1; run >= 0; run--) {
    const size = runs[run];
    const colour = colours[run];
    const gap = run + 1 < runCount && colours[run + 1] === colour ? 1 : 0;
    for (let word = 0; word < words; word++) {
      work[word] = starts[run * words + word] & shiftedDown(finishing, word, size + gap, words);
      starts[run * words + word] = work[word];
      given[word] |= shiftedUp(work, word, size) & -gap;
    }
    slideWorkDown(reachable, run * words, words);
    for (let have = 1; have < size; have *= 2) {
      const shift = Math.min(have, size - have);
      for (let word = words - 1; word >= 0; word--) work[word] |= shiftedUp(work, word, shift);
    }
    for (let word = 0; word < words; word++) given[colour * words + word] |= work[word];
  }
}

/** Sets `reach` to `work`, shifted up and then slid over passable cells. */
function slideWorkUp(shift: number, words: number): void {
  let carry = 0;
  for (let word = 0; word < words; word++) {
    const positions = shiftedUp(work, word, shift);
    const open = passable[word];
    const sum = ((positions & open) + open + carry) | 0;
    carry = (open & (positions | ~sum)) >>> 31;
    reach[word] = (sum ^ open) | positions;
  }
}

/** Sets `finishing` to `work` slid down, and notes the gap cells where it meets the forward sweep's positions. */
function slideWorkDown(forward: Int32Array, offset: number, words: number): void {
  let fromAbove = 0;
  for (let word = words - 1; word >= 0; word--) {
    const open = passable[word];
    const reached = slideDown(work[word] | (fromAbove & open), open);
    finishing[word] = reached;
    given[word] |= forward[offset + word] & ((reached >>> 1) | fromAbove) & open;
    fromAbove = reached << 31;
  }
}

// Both shifts take the neighbouring word in two steps, since a shift by 32 would be a shift by 0.
function shiftedDown(bits: Int32Array, word: number, shift: number, words: number): number {
  const from = word + (shift >> 5);
  const near = from < words ? bits[from] >>> shift : 0;
  return from + 1 < words ? near | ((bits[from + 1] << 1) << ~shift) : near | 0;
}

function shiftedUp(bits: Int32Array, word: number, shift: number): number {
  const from = word - (shift >> 5);
  const near = from >= 0 ? bits[from] << shift : 0;
  return from >= 1 ? near | ((bits[from - 1] >>> 1) >>> ~shift) : near;
}
