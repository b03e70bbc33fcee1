import { type Cutoff, cutoffAt, ROUNDING_SLACK, scaleOf, type Tiers } from '../../core/difficulty/tiers.js';
import { type Size, sideOf } from '../../core/puzzle/size.js';
import { groupBy } from '../../support/group-by.js';
import { LIMITS } from '../../support/limits.js';
import { type Band, NEAR_SIDES, type Sized } from './fit/bands.js';
import { cutoffFor } from './fit/cutoffs.js';

/** Kept cut-offs are rounded up to four decimals, so that none loses a whole number that it held. */
const PARTS_OF_ONE = 10_000;

/** The squares from one side to another. */
function squares(from: number, to: number): Size[] {
  const [first, last] = [Math.max(1, Math.ceil(from)), Math.min(LIMITS.largestSideRead, Math.floor(to))];
  return Array.from({ length: last - first + 1 }, (_, at) => ({ width: first + at, height: first + at }));
}

/** The sizes that a band's times speak for: its own, and those in its range with `fewest` timed puzzles near them. */
export function timedSizes({ size, members }: Band<Sized>, fewest: number): Size[] {
  const bySide = [...groupBy(members, (member) => sideOf(member.size))];
  const timedNear = (side: number): number =>
    bySide.reduce(
      (sum, [other, { length }]) => sum + (Math.max(side / other, other / side) < NEAR_SIDES ? length : 0),
      0,
    );
  const inRange = [...squares(bySide[0][0], bySide[bySide.length - 1][0]), ...bySide.map(([, [first]]) => first.size)];
  return [size, ...inRange.filter((each) => timedNear(sideOf(each)) >= fewest)];
}

/** Tiers that are `fitted` at the timed sizes and `start` at all others. Both have the same names and measure. */
export function fittedOnlyAt(timed: readonly Size[], fitted: Tiers, start: Tiers): Tiers {
  const timedSides = new Set(timed.map(sideOf));
  const listed = [...start[0].upTo, ...fitted[0].upTo];
  const sides = [...listed.map(({ side }) => side), ...timedSides];
  // One side further, since sizes beyond a file's last are scaled from that one.
  const around = squares(Math.min(...sides) - 1, Math.max(...sides) + 1);
  const places = new Map(
    [...[...timed, ...around].map((size) => cutoffFor(size, 0)), ...listed].map((at) => [at.side, at]),
  );
  const columns = [...places.values()]
    .sort((a, b) => a.side - b.side)
    .map((place) => columnAt(place, timedSides.has(place.side) ? fitted : start));
  const needed = columns.filter(
    (column, at) =>
      listed.some(({ side }) => side === column[0].side) || !liesBetween(column, columns[at - 1], columns[at + 1]),
  );
  const rounded = (cutoff: Cutoff): Cutoff => ({
    ...cutoff,
    passes: Math.ceil((cutoff.passes - ROUNDING_SLACK) * PARTS_OF_ONE) / PARTS_OF_ONE,
  });
  return fitted.map((tier, at) => ({
    ...tier,
    upTo: needed.flatMap((column) => column.slice(at, at + 1).map(rounded)),
  }));
}

/** Each bounded tier's cut-off at one size, at least 1 above the one before, as a tiers file needs. */
function columnAt(place: Cutoff, tiers: Tiers): Cutoff[] {
  let passes = scaleOf(tiers).lowest - 1;
  return tiers.slice(0, -1).map((tier) => {
    passes = Math.max(passes + 1, cutoffAt(tier, place.side));
    return { ...place, passes };
  });
}

/** Whether the straight lines from `below` to `above` give these cut-offs anyway. */
function liesBetween(column: Cutoff[], below?: Cutoff[], above?: Cutoff[]): boolean {
  if (below === undefined || above === undefined) return false;
  return column.every(
    ({ side, passes }, at) => Math.abs(cutoffAt({ upTo: [below[at], above[at]] }, side) - passes) < ROUNDING_SLACK,
  );
}
