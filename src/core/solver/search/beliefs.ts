import { type Random, seededRandom } from '../../../support/random.js';
import { EMPTY, isDecided } from '../candidates.js';
import type { Pausable } from './pausable.js';
import type { OpenLine, Remainder } from './remainder.js';
import { StartChances } from './start-chances.js';

// All in log-odds.
const CERTAIN = 30;
const STRONGEST_CLAIM = 6;
/** Breaks ties, so that each fresh start can end somewhere else. */
const NOISE = 0.2;

/** By the last sweep, this share of each belief is fed back into it, which forces a choice among equal solutions. */
const FINAL_FEEDBACK = 0.3;
const SMALLEST_CHANCE = 1e-14;

/**
 * Line logic with odds in place of certainties (belief propagation). Each line weighs the placements of its clue by
 * what the crossing lines believe, and tells them in turn how likely each of its cells is to be filled.
 * It is for black and white. It proves nothing, and only tells the search where to look first.
 */
export class Beliefs {
  /** For each cell, the log-odds that it is filled: its bias, plus the claims of its row and its column. */
  readonly odds: Float64Array;
  /** For each run of each line, its likeliest start. */
  readonly starts: readonly number[][];
  private readonly bias: Float64Array;
  private readonly claims: readonly Float64Array[];
  private readonly random: Random = seededRandom('beliefs');
  private readonly weigher: StartChances;
  private readonly sums: Float64Array;
  /** Along one line, how much likelier each cell is to be filled than the one before. */
  private readonly rises: Float64Array;

  constructor(private readonly remainder: Remainder) {
    const { cells, lines, width, height } = remainder;
    this.odds = new Float64Array(cells.length);
    this.bias = new Float64Array(cells.length);
    this.claims = lines.map(({ length }) => new Float64Array(length));
    this.starts = lines.map(({ runs }) => runs.map(({ leftmost }) => leftmost));
    this.weigher = new StartChances(lines.map(({ runs }) => runs));
    this.sums = new Float64Array(Math.max(width, height) + 1);
    this.rises = new Float64Array(this.sums.length);
  }

  /** Starts afresh, and hardens the beliefs over this many sweeps of all lines. */
  *settle(sweeps: number): Pausable<void> {
    const { cells, lines } = this.remainder;
    for (const claims of this.claims) claims.fill(0);
    for (let cell = 0; cell < cells.length; cell++) {
      if (!isDecided(cells[cell])) this.bias[cell] = (this.random() - 0.5) * NOISE;
      else this.bias[cell] = cells[cell] === EMPTY ? -CERTAIN : CERTAIN;
    }
    this.odds.set(this.bias);
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (const [index, line] of lines.entries()) this.update(line, this.claims[index], this.starts[index]);
      this.feedBack((FINAL_FEEDBACK * sweep) / sweeps);
      yield;
    }
  }

  private feedBack(share: number): void {
    const { odds, bias } = this;
    const { cells } = this.remainder;
    for (let cell = 0; cell < cells.length; cell++) {
      if (isDecided(cells[cell])) continue;
      const next = share * odds[cell];
      odds[cell] += next - bias[cell];
      bias[cell] = next;
    }
  }

  private update(line: OpenLine, claims: Float64Array, starts: number[]): void {
    const { first, stride, length, runs } = line;
    const { odds, sums, rises } = this;
    for (let at = 0; at < length; at++) sums[at + 1] = sums[at] + odds[first + at * stride] - claims[at];
    if (!this.weigher.weigh(runs, sums)) return;
    this.readChances(line, starts);
    let chance = 0;
    for (let at = 0, cell = first; at < length; at++, cell += stride) {
      chance += rises[at];
      if (isDecided(this.remainder.cells[cell])) continue;
      const fromOthers = odds[cell] - claims[at];
      const inAll = Math.log(Math.max(chance, SMALLEST_CHANCE) / Math.max(1 - chance, SMALLEST_CHANCE));
      claims[at] = Math.max(-STRONGEST_CLAIM, Math.min(STRONGEST_CLAIM, inAll - fromOthers));
      odds[cell] = fromOthers + claims[at];
    }
  }

  private readChances({ runs }: OpenLine, starts: number[]): void {
    const { chances } = this.weigher;
    const rises = this.rises.fill(0);
    for (let run = 0, slot = 0; run < runs.length; run++) {
      const { size, leftmost, rightmost } = runs[run];
      let best = 0;
      for (let start = leftmost; start <= rightmost; start++, slot++) {
        rises[start] += chances[slot];
        rises[start + size] -= chances[slot];
        if (chances[slot] <= best) continue;
        best = chances[slot];
        starts[run] = start;
      }
    }
  }
}
