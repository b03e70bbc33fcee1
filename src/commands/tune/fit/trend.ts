/** Sums of squares below this are what rounding leaves of a constant. */
const NO_SPREAD = 1e-9;
/** A value further from the line, such as a game left open overnight, counts as only this many deviations off. */
const FURTHEST = 3;
const REFITS = 4;

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, at) => sum + value * b[at], 0);
}

/** The least-squares slope of `y` on a centred `x`, and what it leaves of `y`. */
function lineOn(x: readonly number[], y: readonly number[]): [slope: number, left: number[]] {
  const spread = dot(x, x);
  const slope = spread < NO_SPREAD ? 0 : dot(x, y) / spread;
  return [slope, y.map((value, at) => value - slope * x[at])];
}

/** Gives each value the mean of its group, shrunk as if the group had `zeros` more values of 0. Groups count from 0. */
export function groupMeans(group: readonly number[], values: readonly number[], zeros = 0): number[] {
  const [sums, counts] = [new Float64Array(values.length), new Uint32Array(values.length)];
  for (let at = 0; at < values.length; at++) {
    sums[group[at]] += values[at];
    counts[group[at]]++;
  }
  return group.map((own) => sums[own] / (counts[own] + zeros));
}

export function minus(a: readonly number[], b: readonly number[]): number[] {
  return a.map((value, at) => value - b[at]);
}

/** The line of `y` on `x` within a group and a side, its slope's standard `error`, and `y` as it is `held` near it. */
export function trendOf({ x, y, side, group }: Readonly<Record<'x' | 'y' | 'side' | 'group', readonly number[]>>) {
  const centred = (values: readonly number[]): number[] => minus(values, groupMeans(group, values));
  const sides = centred(side);
  const [, cause] = lineOn(sides, centred(x));
  const freedom = Math.max(1, y.length - new Set(group).size - 2);
  for (let refit = 0, held = y; ; refit++) {
    const [sideSlope, effect] = lineOn(sides, centred(held));
    const [slope, residuals] = lineOn(cause, effect);
    const deviation = Math.sqrt(dot(residuals, residuals) / freedom);
    const fitted = minus(held, residuals);
    const reach = FURTHEST * deviation;
    held = y.map((value, at) => Math.max(fitted[at] - reach, Math.min(fitted[at] + reach, value)));
    if (refit < REFITS) continue;
    const [spread, scatter] = [dot(cause, cause), dot(effect, effect)];
    const varies = Math.min(spread, scatter) > NO_SPREAD;
    const error = varies ? deviation / Math.sqrt(spread) : Infinity;
    const correlation = varies ? slope * Math.sqrt(spread / scatter) : 0;
    return { slope, error, correlation, sideSlope, residuals, held };
  }
}
