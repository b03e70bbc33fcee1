import { type Cutoff, cutoffAt, ROUNDING_SLACK, scaleOf, type Tiers } from '../../../core/difficulty/tiers.js';
import { type Size, sideOf } from '../../../core/puzzle/size.js';
import { LIMITS } from '../../../support/limits.js';
import { cutoffFor } from './cutoffs.js';
import { bySide, type Group, NEAR_SIDES, totalOf } from './groups.js';
import { fewestTimed, type Support, supportIn, type Timed } from './timed-cutoffs.js';

/** For each side that the times speak for, what they say there of each tier's end. */
export type Supports = ReadonlyMap<number, { readonly size: Size; readonly ends: readonly (Support | undefined)[] }>;

/** Cut-offs are rounded up to four decimals, so that none loses a whole number that it held. */
const PARTS_OF_ONE = 10_000;

/** The squares from one side to another. */
function squares(from: number, to: number): Size[] {
  const [first, last] = [Math.max(1, Math.ceil(from)), Math.min(LIMITS.largestSideRead, Math.floor(to))];
  return Array.from({ length: last - first + 1 }, (_, at) => ({ width: first + at, height: first + at }));
}

/** A group speaks for its own size, and for those in its range that have enough timed puzzles near them. */
export function supportsOf(groups: readonly Group<Timed>[], start: Tiers): Supports {
  const { unit } = scaleOf(start);
  const entries = groups.flatMap((group) => {
    const [supports, timed] = [supportIn(group, start), bySide(group.members)];
    const sides = timed.map(({ size }) => sideOf(size));
    const near = (side: number) => timed.filter((_, at) => Math.max(side / sides[at], sides[at] / side) < NEAR_SIDES);
    const inRange = [...timed.map(({ size }) => size), ...squares(sides[0], sides[sides.length - 1])];
    const sizes = inRange.filter((size) => totalOf(near(sideOf(size))) >= fewestTimed(start.length));
    return (supports.some(Boolean) ? [group.size, ...sizes] : []).map((size) => {
      const scale = unit(sideOf(size)) / unit(sideOf(group.size));
      const scaled = ({ least, most, moveTo }: Support): Support => ({
        least: Math.floor(least * scale),
        most: Math.ceil((most + 1) * scale) - 1,
        moveTo: moveTo && moveTo * scale,
      });
      return [sideOf(size), { size, ends: supports.map((end) => end && scaled(end)) }] as const;
    });
  });
  return new Map(entries);
}

/** `start` with the moves that the times support. It lists the sizes that it takes to keep every other cut-off. */
export function movedTiers(start: Tiers, supports: Supports): Tiers {
  const moved = [...supports.values()].filter(({ ends }) => ends.some((end) => end?.moveTo !== undefined));
  const listed = start[0].upTo;
  const sides = [...listed.map(({ side }) => side), ...moved.map(({ size }) => sideOf(size))];
  // One side further, since sizes beyond a file's last are scaled from that one.
  const sizes = [...moved.map(({ size }) => size), ...squares(Math.min(...sides) - 1, Math.max(...sides) + 1)];
  const places = new Map([...sizes.map((size) => cutoffFor(size, 0)), ...listed].map((at) => [at.side, at]));
  const rising = [...places.values()].sort((a, b) => a.side - b.side);
  const columns = rising.map((place) => {
    let passes = scaleOf(start).lowest - 1;
    return start.slice(0, -1).map((tier, at): Cutoff => {
      // A tiers file needs each cut-off at least 1 above the one before.
      passes = Math.max(passes + 1, supports.get(place.side)?.ends[at]?.moveTo ?? cutoffAt(tier, place.side));
      return { ...place, passes };
    });
  });
  // A size can go where the straight lines between its neighbours give its cut-offs anyway.
  const needed = columns.filter((column, at) => {
    const [below, above] = [columns[at - 1], columns[at + 1]];
    if (!below || !above || listed.includes(rising[at])) return true;
    const line = (tier: number): number => cutoffAt({ upTo: [below[tier], above[tier]] }, rising[at].side);
    return column.some(({ passes }, tier) => Math.abs(line(tier) - passes) >= ROUNDING_SLACK);
  });
  const rounded = (passes: number): number => Math.ceil((passes - ROUNDING_SLACK) * PARTS_OF_ONE) / PARTS_OF_ONE;
  const upTo = (tier: number) =>
    needed.flatMap(({ [tier]: end }) => (end ? { ...end, passes: rounded(end.passes) } : []));
  return moved.length === 0 ? start : start.map((tier, at) => ({ ...tier, upTo: upTo(at) }));
}
