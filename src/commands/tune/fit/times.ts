import { median } from 'simple-statistics';
import { sideOf } from '../../../core/puzzle/size.js';
import { type Band, bandOf, type Scored } from './bands.js';
import { centred, correlationWithinSizes, dot, residuals, slopeOf } from './correlation.js';
import { cheapestCutoffs, type FittedBand, levelsOf, runningSums } from './cutoffs.js';

/** A puzzle with its players' median time. */
export interface Timed extends Scored {
  readonly seconds: number;
}

/** A puzzle with what its time comes to at its band's size. */
export type Evened<Member> = Member & { readonly evenSeconds: number };

/** Once the whole shows a relation, this is evidence enough for one band to get its own cut-offs. */
const BAND_CHANCE = 0.1;
const FEWEST_PUZZLES = 12;
/** A median of fewer puzzles says little. */
export const FEWEST_A_TIER = 3;
/** How hard even shares pull, against the share of the times' variance left unexplained. It only settles near ties. */
const PULL_OF_EVEN_SHARES = 0.02;
/** Some measures may be 0, which has no logarithm. */
const STAND_IN_FOR_ZERO = 0.5;

export function fewestTimedPuzzles(tierCount: number): number {
  return Math.max(FEWEST_PUZZLES, FEWEST_A_TIER * tierCount);
}

/** Takes the effect of size out of a band's times, by the power law that fits them best. */
export function evenOut<Member extends Timed>({ size, members }: Band<Member>): Band<Evened<Member>> {
  const power = slopeOf(logSides(members), logSeconds(members));
  return {
    size,
    members: members.map((member) => ({
      ...member,
      evenSeconds: member.seconds * (sideOf(size) / sideOf(member.size)) ** power,
    })),
  };
}

function logSides(members: readonly Timed[]): number[] {
  return members.map(({ size }) => Math.log(sideOf(size)));
}

function logSeconds(members: readonly Timed[]): number[] {
  return members.map(({ seconds }) => Math.log(seconds));
}

/** The `power` in time ∝ score^power, among puzzles of one size. */
export function powerOfScore(bands: readonly Band<Timed>[]): number {
  const withinSizes = (logs: (members: readonly Timed[]) => number[]): number[] =>
    bands.flatMap(({ members }) => residuals(logs(members), logSides(members)));
  const logScores = withinSizes((members) => members.map(({ score }) => Math.log(score || STAND_IN_FOR_ZERO)));
  return slopeOf(logScores, withinSizes(logSeconds));
}

/** Cut-offs for each band whose own times rise with the score. Where none does alone, all are fitted as one. */
export function fitTimes(bands: readonly Band<Timed>[], tierCount: number): FittedBand[] {
  const telling = bands.filter((band) => {
    const found = correlationWithinSizes([band], 'score');
    return found !== undefined && found.rho > 0 && found.chance < BAND_CHANCE;
  });
  const fitted = telling.length > 0 ? telling : [bandOf(bands.flatMap(({ members }) => members))];
  return fitted.map((band) => ({ band, cutoffs: breaksInTime(evenOut(band), tierCount) }));
}

/** The cut-offs that make times most alike inside each tier. Times are compared as ratios, hence the logarithms. */
function breaksInTime(band: Band<Evened<Timed>>, tierCount: number): number[] {
  const levels = levelsOf(band);
  const total = band.members.length;
  const counts = levels.map(({ members }) => members.length);
  const medians = levels.map(({ members }) => Math.log(median(members.map(({ evenSeconds }) => evenSeconds))));
  const curve = centred(risingFit(medians, counts));
  const weighted = curve.map((value, level) => value * counts[level]);
  const below = runningSums(counts);
  const sums = runningSums(weighted);
  const spread = dot(weighted, curve) - sums[levels.length] ** 2 / total || 1;
  return cheapestCutoffs(levels, tierCount, (_, from, to) => {
    const count = below[to] - below[from];
    // The squares of the values add up the same in any split, so only the tier's own sum matters.
    const explained = count === 0 ? 0 : (sums[to] - sums[from]) ** 2 / count / spread;
    const tooFew = Math.max(0, FEWEST_A_TIER - count);
    return tooFew - explained + PULL_OF_EVEN_SHARES * (count / total - 1 / tierCount) ** 2;
  });
}

/** The nearest sequence that never falls (isotonic regression), so that no tier is fitted to a dip. */
function risingFit(values: readonly number[], weights: readonly number[]): number[] {
  const blocks: { value: number; weight: number; length: number }[] = [];
  for (const [index, value] of values.entries()) {
    let block = { value, weight: weights[index], length: 1 };
    for (let last = blocks.at(-1); last !== undefined && last.value > block.value; last = blocks.at(-1)) {
      blocks.pop();
      const weight = last.weight + block.weight;
      const pooled = (last.value * last.weight + block.value * block.weight) / weight;
      block = { value: pooled, weight, length: last.length + block.length };
    }
    blocks.push(block);
  }
  return blocks.flatMap(({ value, length }) => new Array<number>(length).fill(value));
}
