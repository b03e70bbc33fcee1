import type { Settled } from '../bits.js';
import * as bits from '../bits.js';

// V8 folds a module's own constants into a loop, but checks an import at each use.
const { BEYOND_SLIDING, BY_SLIDING, CONTRADICTION, LONGEST_SHORT_LINE, NOTHING_NEW } = bits;
const { cover, highestBit, lowestBit, slideDown, slideUp, startsOfStretches } = bits;

/*
 * A line of n cells is held as bits, lowest first:
 *
 *   bit    0 1 2 … n-1   n          n+1
 *          the cells     one more   where a placement stands
 *                        empty cell once it has passed that cell
 *
 * With the extra cell, every run is followed by an empty one, so the last run is no special case.
 */
const MOST_RUNS = LONGEST_SHORT_LINE / 2;

const decided = new Int32Array(2);
/** The cells that the latest line newly filled, and then those that it newly emptied. */
export const newlyDecided = decided;

/** For each run, the positions that the runs before it can leave off at. */
const reachable = new Int32Array(MOST_RUNS);
/** For each run, the positions at which it can start. */
const starts = new Int32Array(MOST_RUNS);

const sizes = new Int32Array(MOST_RUNS);

/** A clue as the filled cells of its leftmost placement. */
export function packedLeft(runs: readonly number[]): number {
  return runs.reduceRight((packed, run) => (packed << (run + 1)) | ~(-1 << run), 0);
}

/**
 * Complete line logic for a line that fits one word. `clue` is the filled cells of any placement of its runs.
 * The forward sweep finds where each run can start given the runs before it. The backward sweep keeps the starts that
 * also leave room for the runs after it, so each one that survives belongs to a whole placement.
 */
export function settleShortLine(length: number, clue: number, filled: number, empty: number): Settled {
  const cells = -1 >>> (32 - length);
  const fillable = cells & ~empty;
  const passable = (cells & ~filled) | (1 << length);
  const end = 1 << (length + 1);

  let reach = slideUp(1, passable);
  let runCount = 0;
  // Each run has a bit at its first cell, and one just past its last.
  for (let firsts = clue & ~(clue << 1), pasts = ~clue & (clue << 1); firsts !== 0; runCount++) {
    const size = lowestBit(pasts) - lowestBit(firsts);
    firsts &= firsts - 1;
    pasts &= pasts - 1;
    const fitting = reach & startsOfStretches(fillable, size) & (passable >>> size);
    sizes[runCount] = size;
    reachable[runCount] = reach;
    starts[runCount] = fitting;
    reach = slideUp(fitting << (size + 1), passable);
  }
  if ((reach & end) === 0) return CONTRADICTION;

  let finishing = slideDown(end, passable);
  let mayBeEmpty = reach & (finishing >>> 1) & passable;
  let mayBeFilled = 0;
  let overlaps = 0;
  let withinReach = 0;
  for (let run = runCount - 1; run >= 0; run--) {
    const size = sizes[run];
    const surviving = starts[run] & (finishing >>> (size + 1));
    finishing = slideDown(surviving, passable);
    mayBeFilled |= cover(surviving, size);
    mayBeEmpty |= (surviving << size) | (reachable[run] & (finishing >>> 1) & passable);
    const leftmost = surviving & -surviving;
    const rightmost = 1 << highestBit(surviving);
    overlaps |= ((leftmost << size) - 1) & -rightmost;
    withinReach |= (rightmost << size) - leftmost;
  }

  const mustFill = cells & ~mayBeEmpty & ~filled;
  const mustClear = cells & ~mayBeFilled & ~empty;
  if ((mustFill | mustClear) === 0) return NOTHING_NEW;
  decided[0] = mustFill;
  decided[1] = mustClear;
  return ((mustFill & ~overlaps) | (mustClear & withinReach)) === 0 ? BY_SLIDING : BEYOND_SLIDING;
}
