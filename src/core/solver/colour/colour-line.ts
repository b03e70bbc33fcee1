import { LIMITS } from '../../../support/limits.js';
import {
  BEYOND_SLIDING,
  BY_SLIDING,
  CONTRADICTION,
  cover,
  highestBit,
  LONGEST_SHORT_LINE,
  NOTHING_NEW,
  type Settled,
  slideDown,
  slideUp,
  startsOfStretches,
} from '../bits.js';
import { followsFromSliding, type PlanedLine, placeRuns, possible } from '../placements.js';

/** Complete line logic for runs of several colours. It leaves the line's new planes in `possible`. */
export function settleColourLine(line: PlanedLine, planeCount: number): Settled {
  if (line.length <= LONGEST_SHORT_LINE) return settleInOneWord(line, planeCount);
  if (!placeRuns(line, planeCount)) return CONTRADICTION;
  let ruledOut = 0;
  for (let word = 0; word < line.planes.length; word++) ruledOut |= line.planes[word] ^ possible[word];
  if (ruledOut === 0) return NOTHING_NEW;
  return followsFromSliding(line) ? BY_SLIDING : BEYOND_SLIDING;
}

const reachable = new Int32Array(LONGEST_SHORT_LINE);
const starts = new Int32Array(LONGEST_SHORT_LINE);
/** For each colour, the cells between the leftmost and the rightmost place of one of its runs. */
const withinReach = new Int32Array(LIMITS.coloursRead + 1);

/** `placeRuns` for the usual case, where it is several times as fast without its loops over words. */
function settleInOneWord({ length, runs, colours, runCount, planes }: PlanedLine, planeCount: number): Settled {
  const passable = planes[0];
  let reach = slideUp(1, passable);
  for (let run = 0; run < runCount; run++) {
    const size = runs[run];
    const gap = run + 1 < runCount && colours[run + 1] === colours[run] ? 1 : 0;
    const fitting = reach & startsOfStretches(planes[colours[run]], size) & ((passable >>> size) | (gap - 1));
    reachable[run] = reach;
    starts[run] = fitting;
    reach = slideUp(fitting << (size + gap), passable);
  }
  if ((reach & (1 << length)) === 0) return CONTRADICTION;

  for (let colour = 1; colour < planeCount; colour++) possible[colour] = withinReach[colour] = 0;
  let finishing = slideDown(1 << length, passable);
  let mayBeEmpty = reach & (finishing >>> 1) & passable;
  let overlaps = 0;
  for (let run = runCount - 1; run >= 0; run--) {
    const size = runs[run];
    const colour = colours[run];
    const gap = run + 1 < runCount && colours[run + 1] === colour ? 1 : 0;
    const surviving = starts[run] & (finishing >>> (size + gap));
    finishing = slideDown(surviving, passable);
    possible[colour] |= cover(surviving, size);
    mayBeEmpty |= ((surviving << size) & -gap) | (reachable[run] & (finishing >>> 1) & passable);
    const leftmost = surviving & -surviving;
    const rightmost = 1 << highestBit(surviving);
    overlaps |= ((leftmost << size) - 1) & -rightmost;
    withinReach[colour] |= (rightmost << size) - leftmost;
  }
  possible[0] = mayBeEmpty;

  let ruledOut = passable ^ mayBeEmpty;
  let unexplained = ruledOut;
  for (let colour = 1; colour < planeCount; colour++) {
    const lost = planes[colour] ^ possible[colour];
    ruledOut |= lost;
    unexplained |= lost & withinReach[colour];
  }
  if (ruledOut === 0) return NOTHING_NEW;
  return (unexplained & ~overlaps) === 0 ? BY_SLIDING : BEYOND_SLIDING;
}
