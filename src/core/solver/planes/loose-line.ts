import { LIMITS } from '../../../support/limits.js';
import { highestBit, lowestBit, MOST_WORDS, slideDown, wordsFor } from '../bits.js';
import { gapAfter, type Line, placed } from './line.js';

const { possible, leftmost, rightmost } = placed;

// The method of short-line.ts, with the same names, over several words and planes.
const reachable = new Int32Array(LIMITS.largestSideRead * MOST_WORDS);
const starts = new Int32Array(LIMITS.largestSideRead * MOST_WORDS);
const reach = new Int32Array(MOST_WORDS);
const finishing = new Int32Array(MOST_WORDS);
const passable = new Int32Array(MOST_WORDS);
const work = new Int32Array(MOST_WORDS);

/** Places the runs of a line with any amount of slack. */
export function placeLooseRuns(line: Line): boolean {
  const { length } = line;
  const words = wordsFor(length);
  for (let word = 0; word < words; word++) passable[word] = line.planes[word];
  sweepForward(line, words);
  if (((reach[length >> 5] >>> length) & 1) === 0) return false;
  for (let word = 0; word < line.planes.length; word++) possible[word] = 0;
  sweepBackward(line, words);
  return true;
}

function sweepForward(line: Line, words: number): void {
  const { runs, colours, runCount, planes } = line;
  for (let word = 0; word < words; word++) work[word] = word === 0 ? 1 : 0;
  slideWorkUp(0, words);
  for (let run = 0; run < runCount; run++) {
    const size = runs[run];
    const colour = colours[run];
    const gap = gapAfter(line, run);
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

function sweepBackward(line: Line, words: number): void {
  const { length, runs, colours, runCount } = line;
  for (let word = 0; word < words; word++) work[word] = word === length >> 5 ? 1 << length : 0;
  slideWorkDown(reach, 0, words);
  for (let run = runCount - 1; run >= 0; run--) {
    const size = runs[run];
    const colour = colours[run];
    const gap = gapAfter(line, run);
    leftmost[run] = length;
    for (let word = 0; word < words; word++) {
      work[word] = starts[run * words + word] & shiftedDown(finishing, word, size + gap, words);
      possible[word] |= shiftedUp(work, word, size) & -gap;
      if (work[word] === 0) continue;
      leftmost[run] = Math.min(leftmost[run], 32 * word + lowestBit(work[word]));
      rightmost[run] = 32 * word + highestBit(work[word]);
    }
    slideWorkDown(reachable, run * words, words);
    for (let have = 1; have < size; have *= 2) {
      const shift = Math.min(have, size - have);
      for (let word = words - 1; word >= 0; word--) work[word] |= shiftedUp(work, word, shift);
    }
    for (let word = 0; word < words; word++) possible[colour * words + word] |= work[word];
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
    possible[word] |= forward[offset + word] & ((reached >>> 1) | fromAbove) & open;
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
