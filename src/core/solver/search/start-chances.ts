import type { RunRange } from '../candidates.js';

/** Below this, the weights have lost too many digits to be of use. */
const SMALLEST_WEIGHT = 1e-300;

/** Works out how likely each run of a line is to start at each of its positions. One instance serves many lines. */
export class StartChances {
  /** The result: a slot for each start of the first run from its leftmost, then for each of the second, and so on. */
  readonly chances: Float64Array;
  /** For each slot, the weight of the run's own cells. */
  private readonly own: Float64Array;

  constructor(lines: readonly (readonly RunRange[])[]) {
    const slots = lines.map((runs) => runs.reduce((sum, run) => sum + run.rightmost - run.leftmost + 1, 0));
    this.chances = new Float64Array(Math.max(...slots));
    this.own = new Float64Array(this.chances.length);
  }

  /** `sums[n]` adds up the log-odds of the line's first n cells. False where no placement has any weight to speak of. */
  weigh(runs: readonly RunRange[], sums: Float64Array): boolean {
    return this.weighBackward(runs, this.weighForward(runs, sums));
  }

  /** Weighs each start by the ways to place the runs up to it. Returns the number of slots. */
  private weighForward(runs: readonly RunRange[], sums: Float64Array): number {
    const { own, chances } = this;
    let slot = 0;
    let earlierSlot = 0;
    for (let run = 0; run < runs.length; run++) {
      const { size, leftmost, rightmost } = runs[run];
      const firstSlot = slot;
      let best = Number.NEGATIVE_INFINITY;
      for (let start = leftmost; start <= rightmost; start++) best = Math.max(best, sums[start + size] - sums[start]);
      let before = run === 0 ? 1 : 0;
      let clearFrom = run === 0 ? 0 : runs[run - 1].leftmost + runs[run - 1].size + 1;
      for (let start = leftmost; start <= rightmost; start++, slot++) {
        for (; earlierSlot < firstSlot && clearFrom <= start; clearFrom++) before += chances[earlierSlot++];
        own[slot] = Math.exp(sums[start + size] - sums[start] - best);
        chances[slot] = own[slot] * before;
      }
      normalise(chances, firstSlot, slot);
      earlierSlot = firstSlot;
    }
    return slot;
  }

  /** Brings in the ways to place the runs after each start. It gathers those in `own`. */
  private weighBackward(runs: readonly RunRange[], slots: number): boolean {
    const { own, chances } = this;
    let slot = slots - 1;
    let laterSlot = slot;
    for (let run = runs.length - 1; run >= 0; run--) {
      const { size, leftmost, rightmost } = runs[run];
      const lastSlot = slot;
      let after = run === runs.length - 1 ? 1 : 0;
      let clearUpTo = run === runs.length - 1 ? 0 : runs[run + 1].rightmost - size - 1;
      for (let start = rightmost; start >= leftmost; start--, slot--) {
        for (; laterSlot > lastSlot && clearUpTo >= start; clearUpTo--) after += own[laterSlot--];
        own[slot] *= after;
        chances[slot] *= after;
      }
      if (!normalise(chances, slot + 1, lastSlot + 1)) return false;
      normalise(own, slot + 1, lastSlot + 1);
      laterSlot = lastSlot;
    }
    return true;
  }
}

/** Scales a stretch of weights to add up to 1, and says whether they were large enough for that. */
function normalise(weights: Float64Array, first: number, end: number): boolean {
  let total = 0;
  for (let slot = first; slot < end; slot++) total += weights[slot];
  const scale = 1 / total;
  for (let slot = first; slot < end; slot++) weights[slot] *= scale;
  return total > SMALLEST_WEIGHT;
}
