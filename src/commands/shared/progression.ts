import { groupBy } from '../../support/group-by.js';

/** What a level order must know of a puzzle besides its work. */
export interface Likeness {
  /** Puzzles that show the same thing share it. */
  readonly subject?: string;
  /** The name of the mosaic that it is a tile of. */
  readonly mosaic?: string;
}

/** Where one subject has most of the puzzles, another comes forward by at most this many places to part two of them. */
const LONGEST_LEAP = 5;

/**
 * Takes positions in rising order, and moves them as little as it takes to part equal subjects. A mosaic stays whole,
 * at the place of its last tile: its first is often a nearly blank corner, which would make it open the game.
 */
export function levelOrder(rising: readonly number[], likenesses: readonly Likeness[]): number[] {
  const levels = [...groupBy(rising.toReversed(), (puzzle) => likenesses[puzzle].mosaic ?? puzzle).values()].reverse();
  const subjects = levels.map(([puzzle]) => likenesses[puzzle].subject ?? puzzle);
  return partEquals(subjects).flatMap((level) => levels[level].reverse());
}

function partEquals(subjects: readonly (string | number)[]): number[] {
  // Each subject's levels that are left, the next one last.
  const left = groupBy([...subjects.keys()].reverse(), (level) => subjects[level]);
  const byCount = [...left.values()]
    .map((levels) => ({ levels, count: levels.length }))
    .sort((a, b) => b.count - a.count);
  const canPartAll = 2 * (byCount[0]?.count ?? 0) <= subjects.length + 1;
  /** The next level of a subject that needs every other place from here on. */
  const pressing = (places: number): number | undefined => {
    for (const { levels, count } of byCount) {
      if (2 * count <= places) break;
      if (2 * levels.length > places) return levels.at(-1);
    }
    return undefined;
  };

  const taken = new Uint8Array(subjects.length);
  const order: number[] = [];
  // The lowest level left, and the lowest of any other subject.
  let [first, other] = [0, 0];
  while (order.length < subjects.length) {
    while (taken[first]) first++;
    while (other < subjects.length && (taken[other] || subjects[other] === subjects[first])) other++;
    const repeats = subjects[first] === subjects[order[order.length - 1]];
    const leaps = repeats && other < subjects.length && (canPartAll || other - first <= LONGEST_LEAP);
    const next = (canPartAll ? pressing(subjects.length - order.length) : undefined) ?? (leaps ? other : first);
    taken[next] = 1;
    left.get(subjects[next])?.pop();
    order.push(next);
  }
  return order;
}
