import { errorFunction, mean } from 'simple-statistics';
import { sideOf } from '../../../core/puzzle/size.js';
import type { Band, Sized } from './bands.js';

export interface Correlation {
  /** Spearman's rank correlation, from -1 to 1. */
  readonly rho: number;
  /** How often shuffled values would correlate as strongly, either way. */
  readonly chance: number;
}

/** Tied values share the mean of their ranks. */
export function ranksOf(values: readonly number[]): number[] {
  const order = values.map((_, index) => index).sort((a, b) => values[a] - values[b]);
  const ranks = new Array<number>(values.length).fill(0);
  for (let from = 0, to = 0; from < order.length; from = to) {
    while (to < order.length && values[order[to]] === values[order[from]]) to++;
    for (let at = from; at < to; at++) ranks[order[at]] = (from + to + 1) / 2;
  }
  return ranks;
}

export function centred(values: readonly number[]): number[] {
  const centre = mean([...values]);
  return values.map((value) => value - centre);
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}

/** Sums of squares below this are what rounding leaves of a constant. */
const NO_SPREAD = 1e-9;

/** The least-squares slope of `y` on `x`, or 0 where `x` is constant. */
export function slopeOf(x: readonly number[], y: readonly number[]): number {
  const offsets = centred(x);
  const spread = dot(offsets, offsets);
  return spread < NO_SPREAD ? 0 : dot(offsets, y) / spread;
}

/** What is left of `values` about their straight line on `cause`. */
export function residuals(values: readonly number[], cause: readonly number[]): number[] {
  const slope = slopeOf(cause, values);
  return centred(values.map((value, index) => value - slope * cause[index]));
}

export interface Paired {
  readonly x: readonly number[];
  readonly y: readonly number[];
  /** A third value whose effect on both is taken out. */
  readonly confounder?: readonly number[];
}

/**
 * Spearman's correlation, with ranks taken inside each group so that differences between groups count for nothing.
 * Undefined where either value never varies.
 */
export function rankCorrelation(groups: readonly Paired[]): Correlation | undefined {
  let products = 0;
  let xSquares = 0;
  let ySquares = 0;
  let shuffledVariance = 0;
  for (const { x, y, confounder = x.map(() => 0) } of groups) {
    const freedom = x.length - (new Set(confounder).size > 1 ? 2 : 1);
    if (freedom < 1) continue;
    const cause = ranksOf(confounder);
    // Ranks as fractions of their group give every puzzle the same weight.
    const [a, b] = [x, y].map((values) => residuals(ranksOf(values), cause).map((rank) => rank / x.length));
    products += dot(a, b);
    xSquares += dot(a, a);
    ySquares += dot(b, b);
    shuffledVariance += (dot(a, a) * dot(b, b)) / freedom;
  }
  if (shuffledVariance < NO_SPREAD) return undefined;
  // The variance over all shuffles is exact, ties and all. Taking their spread as normal errs toward caution.
  const chance = 1 - errorFunction(Math.abs(products) / Math.sqrt(2 * shuffledVariance));
  return { rho: products / Math.sqrt(xSquares * ySquares), chance: Math.min(1, chance) };
}

/** Larger grids take more passes and more time whatever their logic, so only puzzles of like size are compared. */
export function correlationWithinSizes<Measure extends string>(
  bands: readonly Band<Sized & Record<NoInfer<Measure> | 'seconds', number>>[],
  measure: Measure,
): Correlation | undefined {
  return rankCorrelation(
    bands.map(({ members }) => ({
      x: members.map((member) => member[measure]),
      y: members.map(({ seconds }) => seconds),
      confounder: members.map(({ size }) => sideOf(size)),
    })),
  );
}
