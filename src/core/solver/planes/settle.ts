import type { Settled } from '../bits.js';
import * as bits from '../bits.js';
import { type Line, placed } from './line.js';
import { placeLooseRuns } from './loose-line.js';
import { MOST_TIGHT_SLACK, placeTightRuns } from './tight-line.js';

// As in tight-line.ts, V8 folds these into the loops.
const { BEYOND_SLIDING, BY_SLIDING, bitsBelow, CONTRADICTION, highestBit, lowestBit, NOTHING_NEW, wordsFor } = bits;
const { possible, leftmost, rightmost } = placed;

/** Complete line logic, into `placed`. The clue must fit the line's length. False where it has no placement. */
export function placeRuns(line: Line): boolean {
  return line.slack > MOST_TIGHT_SLACK ? placeLooseRuns(line) : placeTightRuns(line);
}

/** Places the runs, and says what that came to. */
export function settleLine(line: Line): Settled {
  if (!placeRuns(line)) return CONTRADICTION;
  const { planes } = line;
  const words = wordsFor(line.length);
  let settled: Settled = NOTHING_NEW;
  for (let word = 0; word < words; word++) {
    let changed = 0;
    for (let at = word; at < planes.length; at += words) changed |= planes[at] ^ possible[at];
    if (changed === 0) continue;
    if (!followsFromSliding(line, word, changed)) return BEYOND_SLIDING;
    settled = BY_SLIDING;
  }
  return settled;
}

/** Whether comparing the runs' leftmost and rightmost places explains the `changed` cells of one word. */
function followsFromSliding({ length, runs, colours, runCount, planes }: Line, word: number, changed: number): boolean {
  const first = 32 * word + lowestBit(changed);
  const last = 32 * word + highestBit(changed);
  let unexplained = planes[word] ^ possible[word];
  let overlaps = 0;
  for (let run = 0; run < runCount && leftmost[run] <= last; run++) {
    const end = rightmost[run] + runs[run];
    if (end <= first) continue;
    const at = colours[run] * wordsFor(length) + word;
    unexplained |= (planes[at] ^ possible[at]) & bitsBelow(end, word) & ~bitsBelow(leftmost[run], word);
    overlaps |= bitsBelow(leftmost[run] + runs[run], word) & ~bitsBelow(rightmost[run], word);
  }
  return (unexplained & ~overlaps) === 0;
}
