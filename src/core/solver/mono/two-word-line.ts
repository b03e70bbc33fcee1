import type { Settled } from '../bits.js';
import * as bits from '../bits.js';
import type { Line } from './line.js';
import * as line from './line.js';

// As in short-line.ts, V8 folds these into the loops.
const { BEYOND_SLIDING, BY_SLIDING, CONTRADICTION, NOTHING_NEW } = bits;
const { bitsBelow, doublingsTo, highestBit, lowestBit, slideDown } = bits;
const { mostRunsIn, newlyEmpty, newlyFilled } = line;

const LONGEST_LINE = 62;
/** A run and the gap after it are passed in one shift, which must be of less than a word. */
const LONGEST_RUN = 30;

// The method of short-line.ts, with the same names. A name that ends in 0 is the low word, and in 1 the high one.
const reachable = new Int32Array(2 * (mostRunsIn(LONGEST_LINE) + 1));
const starts = new Int32Array(2 * mostRunsIn(LONGEST_LINE));

export function fitsTwoWords({ length, runs, runCount }: Line): boolean {
  if (length > LONGEST_LINE) return false;
  for (let run = 0; run < runCount; run++) if (runs[run] > LONGEST_RUN) return false;
  return true;
}

// Both take the other word in two steps, since a shift by 32 would be a shift by 0.
const lowShiftedDown = (low: number, high: number, shift: number): number => (low >>> shift) | ((high << 1) << ~shift);
const highShiftedUp = (low: number, high: number, shift: number): number => (high << shift) | ((low >>> 1) >>> ~shift);

/** `settleLongLine` where the line `fitsTwoWords`: it is several times as fast without its loops over words. */
export function settleTwoWordLine({ length, runs, runCount, filled, empty }: Line): Settled {
  const fillable0 = bitsBelow(length, 0) & ~empty[0];
  const fillable1 = bitsBelow(length, 1) & ~empty[1];
  const passable0 = bitsBelow(length + 1, 0) & ~filled[0];
  const passable1 = bitsBelow(length + 1, 1) & ~filled[1];

  let from0 = 1;
  let from1 = 0;
  for (let run = 0; ; run++) {
    const sum0 = ((from0 & passable0) + passable0) | 0;
    const carry = (passable0 & (from0 | ~sum0)) >>> 31;
    const reach0 = (sum0 ^ passable0) | from0;
    const reach1 = (((from1 & passable1) + passable1 + carry) ^ passable1) | from1;
    reachable[2 * run] = reach0;
    reachable[2 * run + 1] = reach1;
    if (run === runCount) break;
    const size = runs[run];
    let fitting0 = fillable0;
    let fitting1 = fillable1;
    for (let shifts = doublingsTo(size); shifts !== 0; shifts >>= 5) {
      fitting0 &= lowShiftedDown(fitting0, fitting1, shifts);
      fitting1 &= fitting1 >>> shifts;
    }
    fitting0 &= reach0 & lowShiftedDown(passable0, passable1, size);
    fitting1 &= reach1 & (passable1 >>> size);
    starts[2 * run] = fitting0;
    starts[2 * run + 1] = fitting1;
    from0 = fitting0 << (size + 1);
    from1 = highShiftedUp(fitting0, fitting1, size + 1);
  }
  const end = length + 1;
  if (((reachable[2 * runCount + (end >> 5)] >>> end) & 1) === 0) return CONTRADICTION;

  let surviving0 = end < 32 ? 1 << end : 0;
  let surviving1 = end < 32 ? 0 : 1 << end;
  let mayBeEmpty0 = 0;
  let mayBeEmpty1 = 0;
  let mayBeFilled0 = 0;
  let mayBeFilled1 = 0;
  for (let run = runCount - 1; ; run--) {
    const finishing1 = slideDown(surviving1, passable1);
    const finishing0 = slideDown(surviving0 | ((finishing1 << 31) & passable0), passable0);
    mayBeEmpty0 |= reachable[2 * run + 2] & lowShiftedDown(finishing0, finishing1, 1) & passable0;
    mayBeEmpty1 |= reachable[2 * run + 3] & (finishing1 >>> 1) & passable1;
    if (run < 0) break;
    const size = runs[run];
    surviving0 = starts[2 * run] & lowShiftedDown(finishing0, finishing1, size + 1);
    surviving1 = starts[2 * run + 1] & (finishing1 >>> (size + 1));
    starts[2 * run] = surviving0;
    starts[2 * run + 1] = surviving1;
    mayBeEmpty0 |= surviving0 << size;
    mayBeEmpty1 |= highShiftedUp(surviving0, surviving1, size);
    let covered0 = surviving0;
    let covered1 = surviving1;
    for (let shifts = doublingsTo(size); shifts !== 0; shifts >>= 5) {
      covered1 |= highShiftedUp(covered0, covered1, shifts);
      covered0 |= covered0 << shifts;
    }
    mayBeFilled0 |= covered0;
    mayBeFilled1 |= covered1;
  }

  newlyFilled[0] = bitsBelow(length, 0) & passable0 & ~mayBeEmpty0;
  newlyFilled[1] = bitsBelow(length, 1) & passable1 & ~mayBeEmpty1;
  newlyEmpty[0] = fillable0 & ~mayBeFilled0;
  newlyEmpty[1] = fillable1 & ~mayBeFilled1;
  if ((newlyFilled[0] | newlyFilled[1] | newlyEmpty[0] | newlyEmpty[1]) === 0) return NOTHING_NEW;
  return followsFromSliding(runs, runCount) ? BY_SLIDING : BEYOND_SLIDING;
}

function followsFromSliding(runs: Uint16Array, runCount: number): boolean {
  let unexplained0 = newlyFilled[0];
  let unexplained1 = newlyFilled[1];
  let cleared = 0;
  for (let run = 0; run < runCount; run++) {
    const starts0 = starts[2 * run];
    const starts1 = starts[2 * run + 1];
    const leftmost = starts0 === 0 ? 32 + lowestBit(starts1) : lowestBit(starts0);
    const rightmost = starts1 === 0 ? highestBit(starts0) : 32 + highestBit(starts1);
    const size = runs[run];
    unexplained0 &= ~bitsBelow(leftmost + size, 0) | bitsBelow(rightmost, 0);
    unexplained1 &= ~bitsBelow(leftmost + size, 1) | bitsBelow(rightmost, 1);
    cleared |= newlyEmpty[0] & bitsBelow(rightmost + size, 0) & ~bitsBelow(leftmost, 0);
    cleared |= newlyEmpty[1] & bitsBelow(rightmost + size, 1) & ~bitsBelow(leftmost, 1);
  }
  return (unexplained0 | unexplained1 | cleared) === 0;
}
