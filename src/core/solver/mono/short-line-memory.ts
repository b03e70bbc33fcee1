import { newlyEmpty, newlyFilled } from './line.js';
import { settleShortLine } from './short-line.js';

// The same short lines come round again and again: within a picture that is solved with a cell or two changed, and
// from one picture to the next. An entry is a line as it came (clue, filled, empty), and then what followed.
const ENTRY_WORDS = 6;
/** A larger table falls out of the fastest cache, and a look then costs as much as settling the line. */
const ENTRY_BITS = 9;
const entries = new Int32Array(ENTRY_WORDS << ENTRY_BITS);

/** From the place that `recallShortLine` gives: the outcome, the newly filled cells and the newly empty ones. */
export const recalled = entries;

/** Settles a line as `settleShortLine` does, unless that was done lately. Returns where `recalled` has the result. */
export function recallShortLine(length: number, clue: number, filled: number, empty: number): number {
  // The extra bit tells lengths apart, and a line from an unused entry.
  const key = clue | (1 << length);
  const hash = Math.imul(key ^ Math.imul(filled ^ Math.imul(empty, 0xc2b2ae35), 0x85ebca6b), 0x9e3779b1);
  const entry = ENTRY_WORDS * (hash >>> (32 - ENTRY_BITS));
  if (((entries[entry] ^ key) | (entries[entry + 1] ^ filled) | (entries[entry + 2] ^ empty)) !== 0) {
    entries[entry] = key;
    entries[entry + 1] = filled;
    entries[entry + 2] = empty;
    entries[entry + 3] = settleShortLine(length, clue, filled, empty);
    entries[entry + 4] = newlyFilled[0];
    entries[entry + 5] = newlyEmpty[0];
  }
  return entry + 3;
}
