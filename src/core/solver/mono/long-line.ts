import { LIMITS } from '../../../support/limits.js';
import {
  BEYOND_SLIDING,
  BY_SLIDING,
  bitsBelow,
  CONTRADICTION,
  MOST_WORDS,
  NOTHING_NEW,
  type Settled,
} from '../bits.js';
import { followsFromSliding, placeRuns, possible } from '../placements.js';
import { type Line, mostRunsIn, newlyEmpty, newlyFilled } from './line.js';

const planes = new Int32Array(2 * MOST_WORDS);
const planed = {
  length: 0,
  runs: new Uint16Array(0) as Uint16Array,
  colours: new Uint8Array(mostRunsIn(LIMITS.largestSideRead)).fill(1),
  runCount: 0,
  planes,
};

/** Complete line logic for a line of any length up to the limit, as a line of one colour. */
export function settleLongLine({ length, runs, runCount, filled, empty }: Line): Settled {
  const words = filled.length;
  for (let word = 0; word < words; word++) {
    planes[word] = bitsBelow(length, word) & ~filled[word];
    planes[words + word] = bitsBelow(length, word) & ~empty[word];
  }
  planed.length = length;
  planed.runs = runs;
  planed.runCount = runCount;
  if (!placeRuns(planed, 2)) return CONTRADICTION;

  let anyNew = 0;
  for (let word = 0; word < words; word++) {
    newlyFilled[word] = planes[word] ^ possible[word];
    newlyEmpty[word] = planes[words + word] ^ possible[words + word];
    anyNew |= newlyFilled[word] | newlyEmpty[word];
  }
  if (anyNew === 0) return NOTHING_NEW;
  return followsFromSliding(planed) ? BY_SLIDING : BEYOND_SLIDING;
}
