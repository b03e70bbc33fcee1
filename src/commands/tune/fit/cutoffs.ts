import { SCALES } from '../../../core/difficulty/scales.js';
import { type Cutoff, haveSameNames, ROUNDING_SLACK, type Tiers, tierOf } from '../../../core/difficulty/tiers.js';
import { type Size, sideOf } from '../../../core/puzzle/size.js';
import { groupBy } from '../../../support/group-by.js';
import { type Band, type Scored, scoreAt } from './bands.js';

/** The puzzles of each tier, in the tiers' order. */
export function byTier<Member extends Scored>(puzzles: readonly Member[], tiers: Tiers): Member[][] {
  const groups = groupBy(puzzles, ({ score, size }) => tierOf(score, size, tiers));
  return tiers.map(({ name }) => groups.get(name) ?? []);
}

/** The puzzles of a band that tie, and so can't be parted. */
export interface Level<Member> {
  readonly score: number;
  readonly members: readonly Member[];
}

/** By rising score, as it comes to at the band's size. */
export function levelsOf<Member extends Scored>({ size, members }: Band<Member>): Level<Member>[] {
  const levels = groupBy(members, (member) => scoreAt(size, member));
  return [...levels].map(([score, tied]) => ({ score, members: tied })).sort((a, b) => a.score - b.score);
}

/** Entry `i` is the sum of the first `i` values. */
export function runningSums(values: readonly number[]): number[] {
  const sums = [0];
  for (const value of values) sums.push(sums[sums.length - 1] + value);
  return sums;
}

/** The cost of giving a tier the levels from `from` up to, and not including, `to`. */
export type TierCost = (tier: number, from: number, to: number) => number;

/** Too small to outweigh any real cost. */
const TIE_BREAK = 1e-12;

/** The cheapest cut-offs, one for each tier but the last and each at least 1 above the one before. Exact. */
export function cheapestCutoffs(levels: readonly Level<Scored>[], tierCount: number, cost: TierCost): number[] {
  const { lowest } = SCALES[levels[0].members[0].by];
  const candidates = candidatesFor(
    levels.map(({ score }) => score),
    lowest,
    tierCount,
  );
  let routes = [{ cutoffs: [] as number[], score: lowest - 1, taken: 0, total: 0 }];
  for (let tier = 0; tier < tierCount - 1; tier++) {
    const earlier = routes;
    routes = candidates.flatMap(({ score, taken, offCentre }) => {
      const open = earlier.filter((route) => score - route.score >= 1 - ROUNDING_SLACK);
      if (open.length === 0) return [];
      const { item, total } = cheapest(open, (route) => route.total + cost(tier, route.taken, taken));
      return [{ cutoffs: [...item.cutoffs, score], score, taken, total: total + TIE_BREAK * offCentre }];
    });
  }
  return cheapest(routes, ({ total, taken }) => total + cost(tierCount - 1, taken, levels.length)).item.cutoffs;
}

/** The search is quadratic in its candidates, and some measures run to many thousands. */
const MOST_CANDIDATES = 1000;

/** Every cut-off between two levels splits alike. `offCentre` favours the one midway, which suits unseen puzzles best. */
function candidatesFor(
  levels: readonly number[],
  lowest: number,
  tierCount: number,
): { score: number; taken: number; offCentre: number }[] {
  const first = Math.max(lowest, Math.floor(levels[0]) - tierCount);
  const span = Math.ceil(levels[levels.length - 1]) + tierCount + 1 - first;
  const stride = Math.ceil(span / MOST_CANDIDATES);
  const wholes = Array.from({ length: Math.ceil(span / stride) }, (_, index) => first + index * stride);
  const own = levels.filter((score, at) => score >= lowest && at % Math.ceil(levels.length / MOST_CANDIDATES) === 0);
  let taken = 0;
  return [...new Set([...own, ...wholes])]
    .sort((a, b) => a - b)
    .map((score) => {
      while (levels[taken] <= score) taken++;
      const centre = ((levels[taken - 1] ?? levels[0] - 1) + (levels[taken] ?? levels[taken - 1] + 1) - 1) / 2;
      return { score, taken, offCentre: Math.abs(score - centre) };
    });
}

function cheapest<Item>(items: readonly Item[], totalFor: (item: Item) => number): { item: Item; total: number } {
  let best = { item: items[0], total: Number.POSITIVE_INFINITY };
  for (const item of items) {
    const total = totalFor(item);
    if (total < best.total) best = { item, total };
  }
  return best;
}

export interface FittedBand {
  readonly band: Band<Scored>;
  readonly cutoffs: readonly number[];
}

/** Tiers with the fitted cut-offs, and with those of `start` at the sizes that the puzzles say nothing of. */
export function tiersFrom(names: readonly string[], fitted: readonly FittedBand[], start?: Tiers): Tiers {
  const [{ by }] = fitted[0].band.members;
  const measure = by === 'passes' ? {} : { by };
  const sameTiers =
    start !== undefined &&
    (start[0].by ?? 'passes') === by &&
    haveSameNames(
      names.map((name) => ({ name })),
      start,
    );
  const untouched = ({ side }: Cutoff): boolean =>
    fitted.every(
      ({ band: { members } }) => side < sideOf(members[0].size) || side > sideOf(members[members.length - 1].size),
    );
  return names.map((name, tier) => {
    if (tier === names.length - 1) return { name, upTo: [], ...measure };
    const kept = sameTiers ? start[tier].upTo.filter(untouched) : [];
    const moved = fitted.map(({ band, cutoffs }) => cutoffFor(band.size, cutoffs[tier]));
    return { name, upTo: [...kept, ...moved].sort((a, b) => a.side - b.side), ...measure };
  });
}

export function cutoffFor(size: Size, passes: number): Cutoff {
  return size.width === size.height ? { side: size.width, passes } : { side: sideOf(size), size, passes };
}
