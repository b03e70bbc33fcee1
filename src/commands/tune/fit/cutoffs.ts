import { type Cutoff, ROUNDING_SLACK } from '../../../core/difficulty/tiers.js';
import { type Size, sideOf } from '../../../core/puzzle/size.js';

/** The cost of giving a tier the levels from `from` up to, and not including, `to`. */
type TierCost = (tier: number, from: number, to: number) => number;

/** Too small to outweigh any real cost. */
const TIE_BREAK = 1e-12;
/** The search is quadratic in its candidates, and some measures run to many thousands. */
const MOST_CANDIDATES = 200;

/** The cheapest cut-offs among rising scores: one for each tier but the last, each at least 1 above the one before. */
export function cheapestCutoffs(levels: number[], lowest: number, tierCount: number, cost: TierCost): number[] {
  const candidates = candidatesFor(levels, lowest, tierCount);
  const end = { score: Number.MAX_VALUE, taken: levels.length, offCentre: 0 };
  let routes = [{ cutoffs: [] as number[], score: lowest - 1, taken: 0, total: 0 }];
  for (let tier = 0; tier < tierCount; tier++) {
    routes = (tier === tierCount - 1 ? [end] : candidates).map(({ score, taken, offCentre }) => {
      let [best, least] = [routes[0], Infinity];
      for (const route of routes) {
        if (score - route.score < 1 - ROUNDING_SLACK) break;
        const total = route.total + cost(tier, route.taken, taken);
        if (total < least) [best, least] = [route, total];
      }
      return { cutoffs: [...best.cutoffs, score], score, taken, total: least + TIE_BREAK * offCentre };
    });
  }
  return routes[0].cutoffs.slice(0, -1);
}

/** Every cut-off between two levels splits alike. `offCentre` favours the one midway, which suits unseen puzzles best. */
function candidatesFor(levels: readonly number[], lowest: number, tierCount: number) {
  const first = Math.max(lowest, Math.floor(levels[0]) - tierCount);
  const span = Math.ceil(levels[levels.length - 1]) + tierCount + 1 - first;
  const stride = Math.ceil(span / MOST_CANDIDATES);
  const wholes = Array.from({ length: Math.ceil(span / stride) }, (_, index) => first + index * stride);
  const own = levels.filter((score, at) => score >= lowest && at % Math.ceil(levels.length / MOST_CANDIDATES) === 0);
  const scores = [...new Set([...own, ...wholes])].sort((a, b) => a - b);
  return scores.map((score) => {
    const taken = levels.findLastIndex((level) => level <= score) + 1;
    const centre = ((levels[taken - 1] ?? levels[0] - 1) + (levels[taken] ?? levels[taken - 1] + 1) - 1) / 2;
    return { score, taken, offCentre: Math.abs(score - centre) };
  });
}

/** Entry `i` is the sum of the first `i` values. */
export function runningSums(values: readonly number[]): number[] {
  const sums = [0];
  for (const value of values) sums.push(sums[sums.length - 1] + value);
  return sums;
}

export function cutoffFor(size: Size, passes: number): Cutoff {
  return size.width === size.height ? { side: size.width, passes } : { side: sideOf(size), size, passes };
}
