import { LIMITS } from '../../support/limits.js';

// A line's positions are bits, 32 to a word, lowest bit first. Two more follow its cells: see short/short-line.ts.

export function wordsFor(length: number): number {
  return (length + 2 + 31) >> 5;
}

export const MOST_WORDS = wordsFor(LIMITS.largestSideRead);
/** The longest line that fits one word. */
export const LONGEST_SHORT_LINE = 30;

/** What settling a line came to. */
export const CONTRADICTION = 0;
export const NOTHING_NEW = 1;
/** All that is new follows from comparing the runs slid fully left with the runs slid fully right. */
export const BY_SLIDING = 2;
export const BEYOND_SLIDING = 3;
export type Settled = typeof CONTRADICTION | typeof NOTHING_NEW | typeof BY_SLIDING | typeof BEYOND_SLIDING;

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** Clears the lowest set bit of several words, and returns its position: -1 where there is none. */
export function takeLowestBit(words: Int32Array): number {
  for (let word = 0; word < words.length; word++) {
    const bits = words[word];
    if (bits === 0) continue;
    words[word] = bits & (bits - 1);
    return 32 * word + lowestBit(bits);
  }
  return -1;
}

export function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}

/** Adds to `positions` every position from which one of them is reached by stepping up over `passable` cells. */
export function slideDown(positions: number, passable: number): number {
  // A carry only ripples upward, so this direction doubles its reach five times instead.
  let reached = positions | (passable & (positions >>> 1));
  let stretch = passable & (passable >>> 1);
  reached |= stretch & (reached >>> 2);
  stretch &= stretch >>> 2;
  reached |= stretch & (reached >>> 4);
  stretch &= stretch >>> 4;
  reached |= stretch & (reached >>> 8);
  stretch &= stretch >>> 8;
  return reached | (stretch & (reached >>> 16));
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Adds the positions reached by stepping up over `passable` cells: the carry ripples through each stretch of them. */
export function slideUp(positions: number, passable: number): number {
  return ((((positions & passable) + passable) | 0) ^ passable) | positions;
}

/**
 * For each size up to 32, five shifts of five bits each that double a stretch of one cell until it has that size:
 * 1, 2, 3, 0, 0 for 7. Shifting by 0 changes nothing, and costs less than a loop whose end can't be predicted.
 * A shift reads only the lowest five bits of its count, so `>> 5` moves on to the next.
 */
const DOUBLINGS = Int32Array.from({ length: 33 }, (_, size) => {
  let shifts = 0;
  for (let step = 0; 1 << step < size; step++) shifts |= Math.min(1 << step, size - (1 << step)) << (5 * step);
  return shifts;
});

/** The positions at which `size` set bits in a row begin. */
export function startsOfStretches(bits: number, size: number): number {
  const shifts = DOUBLINGS[size];
  let begins = bits & (bits >>> shifts);
  begins &= begins >>> (shifts >> 5);
  begins &= begins >>> (shifts >> 10);
  begins &= begins >>> (shifts >> 15);
  return begins & (begins >>> (shifts >> 20));
}

/** The cells that a run of `size` covers from any of `positions`. */
export function cover(positions: number, size: number): number {
  const shifts = DOUBLINGS[size];
  let covered = positions | (positions << shifts);
  covered |= covered << (shifts >> 5);
  covered |= covered << (shifts >> 10);
  covered |= covered << (shifts >> 15);
  return covered | (covered << (shifts >> 20));
}

/** One word of the mask of all positions below `position`. */
export function bitsBelow(position: number, word: number): number {
  const count = position - word * 32;
  // No branch, since the processor can't predict which word a position is in.
  return (~(-1 << count) | ((31 - count) >> 31)) & ~(count >> 31);
}
