import { mean, quantileSorted, sampleWithReplacement, variance } from 'simple-statistics';
import { passRanges, scaleOf, type Tiers } from '../../../core/difficulty/tiers.js';
import { sideOf } from '../../../core/puzzle/size.js';
import { seededRandom } from '../../../support/random.js';
import { cheapestCutoffs, runningSums } from './cutoffs.js';
import { type Group, levelsOf, type Scored } from './groups.js';

/** A puzzle with the logarithm of its time, and the same `held` near the trend, so that no freak places a cut-off. */
export type Timed = Scored & { readonly log: number; readonly held: number };

/** Where the times let a tier end, at the group's size. `moveTo` is present where it now ends outside that range. */
export type Support = { readonly least: number; readonly most: number; readonly moveTo?: number };

const FEWEST_PUZZLES = 12;
const FEWEST_A_TIER = 3;
/** How hard even shares pull, against the share of the times' variance left unexplained. It only settles near ties. */
const PULL_OF_EVEN_SHARES = 0.02;
const RESAMPLES = 101;
/** A cut-off's range leaves out this share of the resamples at each end. */
const TAIL = 0.05;

export function fewestTimed(tierCount: number): number {
  return Math.max(FEWEST_PUZZLES, FEWEST_A_TIER * tierCount);
}

/** What a group's times say of each cut-off of `start`. They say nothing of one that has no timed puzzle beyond it. */
export function supportIn(group: Group<Timed>, start: Tiers): (Support | undefined)[] {
  const levels = levelsOf(group);
  const scores = levels.map(([score]) => score);
  const ends = passRanges(sideOf(group.size), start).map(({ most }) => most);
  const [first, last] = [scores[0], scores[scores.length - 1]].map((score) => ends.findIndex((end) => score <= end));
  const timed = levels.flatMap(([, tied], level) => tied.map(({ held }) => ({ level, log: held })));
  const fit = (sample: typeof timed) => breaksIn(sample, scores, scaleOf(start).lowest, last - first + 1);
  const random = seededRandom('resamples');
  const others = Array.from({ length: RESAMPLES }, () => fit(sampleWithReplacement(timed, timed.length, random)));
  const supports = fit(timed).map((best, at): Support => {
    const found = others.map((cutoffs) => cutoffs[at]).sort((a, b) => a - b);
    const [low, high] = [Math.min(best, quantileSorted(found, TAIL)), Math.max(best, quantileSorted(found, 1 - TAIL))];
    // Every cut-off in a gap between the timed scores is as good as any other.
    const least = Math.floor(scores.findLast((score) => score <= low) ?? low);
    const most = Math.ceil(scores.find((score) => score > high) ?? high + 1) - 1;
    return { least, most, moveTo: ends[first + at] < least || ends[first + at] > most ? best : undefined };
  });
  return ends.map((_, tier) => supports[tier - first]);
}

/** The cut-offs that make log times most alike inside each tier. */
function breaksIn(sample: { level: number; log: number }[], scores: number[], lowest: number, tierCount: number) {
  const logs = sample.map(({ log }) => log);
  const [centre, spread] = [mean(logs), variance(logs) * logs.length || 1];
  const [counts, totals] = [scores.map(() => 0), scores.map(() => 0)];
  for (const { level, log } of sample) {
    counts[level]++;
    totals[level] += log - centre;
  }
  const [below, sums] = [runningSums(counts), runningSums(totals)];
  return cheapestCutoffs(scores, lowest, tierCount, (_, from, to) => {
    const count = below[to] - below[from];
    // The squares of the values add up the same in any split, so only the tier's own sum matters.
    const explained = count === 0 ? 0 : (sums[to] - sums[from]) ** 2 / count / spread;
    const tooFew = Math.max(0, FEWEST_A_TIER - count);
    return tooFew - explained + PULL_OF_EVEN_SHARES * (count / logs.length - 1 / tierCount) ** 2;
  });
}
