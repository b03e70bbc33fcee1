import { type MeasureName, SCALES } from '../../../core/difficulty/scales.js';
import { type Size, sideOf } from '../../../core/puzzle/size.js';
import { groupBy } from '../../../support/group-by.js';

/** Puzzles of one size, or of neighbouring sizes that have too few each to stand alone. */
export interface Band<Member> {
  /** The size of the median puzzle, at which the band's cut-offs are given. */
  readonly size: Size;
  /** By rising side. */
  readonly members: readonly Member[];
}

/** One puzzle, or `count` of them. */
export interface Sized {
  readonly size: Size;
  readonly count?: number;
}

/** With fewer puzzles a tier than this, a size always joins its nearest neighbour. */
const FEWEST_A_TIER = 5;
/** With fewer than this, it joins a neighbour that is near. */
const ENOUGH_A_TIER = 15;
/** Sides within this ratio behave much alike. */
export const NEAR_SIDES = 1.25;
/** Keeps a tiers file readable. */
const MOST_BANDS = 20;

interface Cluster<Member> {
  members: Member[];
  count: number;
  /** The sum of the puzzles' log sides. */
  logSides: number;
}

/** Groups puzzles by side, so that each group has enough to place the cut-offs of `tierCount` tiers. */
export function bandsOf<Member extends Sized>(puzzles: readonly Member[], tierCount: number): Band<Member>[] {
  const bySides = groupBy(puzzles.toSorted(bySide), ({ size }) => sideOf(size));
  const clusters = [...bySides].map(([side, members]): Cluster<Member> => {
    const logSides = members.reduce((sum, { count = 1 }) => sum + count * Math.log(side), 0);
    return { members, count: totalOf(members), logSides };
  });
  for (let at = nextToJoin(clusters, tierCount); at !== undefined; at = nextToJoin(clusters, tierCount)) {
    const [next] = clusters.splice(at + 1, 1);
    clusters[at].members = clusters[at].members.concat(next.members);
    clusters[at].count += next.count;
    clusters[at].logSides += next.logSides;
  }
  return clusters.map(({ members }) => bandOf(members));
}

export function bySide(a: Sized, b: Sized): number {
  return sideOf(a.size) - sideOf(b.size) || b.size.width - a.size.width;
}

/** One band of members that are sorted by side. */
export function bandOf<Member extends Sized>(members: readonly Member[]): Band<Member> {
  let toMiddle = totalOf(members) / 2;
  const middle = members.find(({ count = 1 }) => {
    toMiddle -= count;
    return toMiddle <= 0;
  });
  return { size: (middle ?? members[0]).size, members };
}

export function totalOf(members: readonly { readonly count?: number }[]): number {
  return members.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** Of the neighbours that should join, the first of the pair that loses least by it (Ward's criterion). */
function nextToJoin(clusters: readonly Cluster<Sized>[], tierCount: number): number | undefined {
  let best: number | undefined;
  let leastLoss = Number.POSITIVE_INFINITY;
  for (let at = 0; at + 1 < clusters.length; at++) {
    const lower = clusters[at];
    const upper = clusters[at + 1];
    const apart = upper.logSides / upper.count - lower.logSides / lower.count;
    const needed = tierCount * (apart < Math.log(NEAR_SIDES) ? ENOUGH_A_TIER : FEWEST_A_TIER);
    if (clusters.length <= MOST_BANDS && Math.min(lower.count, upper.count) >= needed) continue;
    const loss = (apart * apart * lower.count * upper.count) / (lower.count + upper.count);
    if (loss >= leastLoss) continue;
    best = at;
    leastLoss = loss;
  }
  return best;
}

/** A puzzle, or several alike, on the measure that is being tuned. */
export interface Scored extends Sized {
  readonly by: MeasureName;
  readonly score: number;
}

/** What a puzzle's score comes to at another size, rounded up to a tenth so that a cut-off there takes the puzzle in. */
export function scoreAt(size: Size, puzzle: Scored): number {
  const { unit } = SCALES[puzzle.by];
  const scaled = puzzle.score * (unit(sideOf(size)) / unit(sideOf(puzzle.size)));
  return Math.ceil(10 * scaled) / 10;
}
