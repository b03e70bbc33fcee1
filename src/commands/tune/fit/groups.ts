import { type MeasureName, SCALES } from '../../../core/difficulty/scales.js';
import { type Size, sideOf } from '../../../core/puzzle/size.js';
import { groupBy } from '../../../support/group-by.js';

/** A puzzle, or `count` alike, on the measure that is being tuned. */
export interface Scored {
  readonly size: Size;
  readonly by: MeasureName;
  readonly score: number;
  readonly count?: number;
}

/** Puzzles of one size, or of neighbouring sizes that have too few each to stand alone. */
export interface Group<Member = Scored> {
  /** The size of the median puzzle, at which the group's cut-offs are given. */
  readonly size: Size;
  /** Present where it has several sides. */
  readonly range?: { readonly smallest: Size; readonly largest: Size };
  /** By rising side. */
  readonly members: readonly Member[];
  readonly count: number;
}

/** With fewer puzzles a tier than this, a size always joins its nearest neighbour. */
const FEWEST_A_TIER = 5;
/** With fewer than this, it joins a neighbour that is near. */
const ENOUGH_A_TIER = 15;
/** Sides within this ratio behave much alike. */
export const NEAR_SIDES = 1.25;
/** Keeps a tiers file readable. */
const MOST_GROUPS = 20;

export function totalOf(members: readonly { readonly count?: number }[]): number {
  return members.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** One group for each side, the smallest first. */
export function bySide<Member extends Scored>(puzzles: readonly Member[]): Group<Member>[] {
  const rising = puzzles.toSorted((a, b) => sideOf(a.size) - sideOf(b.size) || b.size.width - a.size.width);
  return [...groupBy(rising, ({ size }) => sideOf(size)).values()].map(groupOf);
}

function groupOf<Member extends Scored>(members: readonly Member[]): Group<Member> {
  const count = totalOf(members);
  let middle = 0;
  for (let passed = 0; passed < count / 2; middle++) passed += members[middle].count ?? 1;
  const [smallest, size, largest] = [0, middle - 1, members.length - 1].map((at) => members[at].size);
  return { size, range: sideOf(smallest) < sideOf(largest) ? { smallest, largest } : undefined, members, count };
}

/** Joins sizes until each group can place the cut-offs. The pair that loses least by it goes first (Ward's criterion). */
export function groupsOf<Member extends Scored>(puzzles: readonly Member[], tierCount: number): Group<Member>[] {
  const groups = bySide(puzzles);
  for (;;) {
    const losses = groups.slice(1).map((upper, at) => {
      const lower = groups[at];
      const apart = sideOf(upper.size) / sideOf(lower.size);
      const needed = tierCount * (apart < NEAR_SIDES ? ENOUGH_A_TIER : FEWEST_A_TIER);
      const enough = groups.length <= MOST_GROUPS && Math.min(lower.count, upper.count) >= needed;
      return enough ? Infinity : Math.log(apart) ** 2 / (1 / lower.count + 1 / upper.count);
    });
    if (!losses.some(Number.isFinite)) return groups;
    const at = losses.indexOf(Math.min(...losses));
    groups.splice(at, 2, groupOf(groups[at].members.concat(groups[at + 1].members)));
  }
}

/** What a score comes to at another size, rounded up to a tenth so that a cut-off there takes the puzzle in. */
export function scoreAt(size: Size, { size: own, by, score }: Scored): number {
  const { unit } = SCALES[by];
  return Math.ceil(10 * score * (unit(sideOf(size)) / unit(sideOf(own)))) / 10;
}

/** The puzzles that tie at the group's size, and so can't be parted, by rising score. */
export function levelsOf<Member extends Scored>({ size, members }: Group<Member>): [number, Member[]][] {
  return [...groupBy(members, (member) => scoreAt(size, member))].sort(([a], [b]) => a - b);
}
