import { randomBytes } from 'node:crypto';
import { NOISE_STYLE } from '../../art/search/choice.js';
import { parseOrder, parseSeed } from '../../art/search/order.js';
import { parseTierMix, type TierShare, tierCycle } from '../../core/difficulty/tier-mix.js';
import type { Tiers } from '../../core/difficulty/tiers.js';
import { parseSize } from '../../core/puzzle/size.js';
import { tooManyPuzzles } from '../../formats/pack/format.js';
import { badOption, NonoforgeError } from '../../support/errors.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { mapInOrder } from '../../support/jobs/pool.js';
import { parseShard, type Shard, shardRange } from '../../support/jobs/shard.js';
import { LIMITS } from '../../support/limits.js';
import { wholeNumber } from '../../support/options.js';
import { Chooser } from './chooser.js';
import { drawTask, type Made, type SeedRun, type Stretch } from './draw-task.js';
import type { GenerateOptions } from './options.js';

/** A campaign is dealt whole, in memory. */
const MOST_LEVELS = 10_000;

/** A run of `count` puzzles, of which this call makes those from `first` up to `end`. */
export interface SeedPlan {
  readonly run: SeedRun;
  readonly count: number;
  /** The sides of a campaign, rising. Empty in a run of one size. */
  readonly sides: readonly number[];
  readonly mix: readonly TierShare[];
  readonly shard?: Shard;
  readonly first: number;
  readonly end: number;
}

export function planSeedRun(options: GenerateOptions & { count: number | string }, tiers: Tiers): SeedPlan {
  const sides = parseSides(options.size);
  const order = parseOrder({ ...options, size: sides[0] ?? options.size }, tiers);
  const mix = options.tier === undefined ? [] : parseTierMix(options.tier, tiers);
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const count =
    sides.length > 0 ? wholeNumber('--count', options.count, 1, MOST_LEVELS) : parseCount(options.count, shard);
  const seed = chooseSeed(options.seed, shard);
  const run = { order, seed, cycle: tierCycle(mix), withOriginals: options.report !== undefined };
  return { run, count, sides, mix, shard, ...shardRange(count, shard) };
}

/** Hands each puzzle to `keep`, in order. Returns why some are missing, if any are. */
export async function drawRun(plan: SeedPlan, job: JobOptions, keep: (made: Made) => void): Promise<string[]> {
  const { run, first, end } = plan;
  const chooser = new Chooser(run, job.signal);
  let index = first;
  for await (const attempts of mapInOrder(drawTask, stretchesOf(plan, chooser), job)) {
    for (const attempt of attempts) {
      const made = await chooser.choose(index++, attempt);
      if (made !== undefined) keep(made);
    }
    job.onProgress?.({ done: index - first, total: end - first });
    if (chooser.abandonedAll) break;
  }
  return chooser.shortfalls();
}

function parseSides(size: GenerateOptions['size']): number[] {
  if (typeof size !== 'string' || !size.includes('..')) return [];
  const [least, most] = /^\s*\d+\s*\.\.\s*\d+\s*$/.test(size) ? size.split('..').map((it) => parseSize(it).width) : [];
  if (least <= most) return Array.from({ length: most - least + 1 }, (_, step) => least + step);
  throw badOption('--size', 'two sides with the smaller first, such as 5..20', size);
}

function parseCount(value: number | string, shard: Shard | undefined): number {
  const most = LIMITS.puzzlesInPack * (shard?.count ?? 1);
  if (Number(value) > most) throw tooManyPuzzles(`--count: ${value} is`, '; spread it with --shard');
  return wholeNumber('--count', value, 1, most);
}

function chooseSeed(seed: string | undefined, shard: Shard | undefined): string {
  if (seed !== undefined) return parseSeed(seed);
  if (shard !== undefined)
    throw new NonoforgeError('--shard: give every shard the same --seed, or they are not parts of one run');
  return randomBytes(8).toString('hex');
}

/** Cells that one stretch draws: about 20 ms of noise, which keeps messages between threads rare. */
const CELLS_A_STRETCH = 120_000;
/** In cells: a smaller grid is hardly quicker. */
const LEAST_WORK_A_PUZZLE = 240;
/** Puzzles that wait in a stretch outlive the young heap, and each collection has to copy them. */
const MOST_PUZZLES_A_STRETCH = 128;

function* stretchesOf({ run, first, end }: SeedPlan, chooser: Chooser): Generator<Stretch> {
  const { size, style } = run.order;
  const slowdown = (run.cycle.length > 0 ? 10 : 1) * (style === NOISE_STYLE ? 1 : 6);
  const cells = Math.max(LEAST_WORK_A_PUZZLE, size.width * size.height);
  const length = Math.min(MOST_PUZZLES_A_STRETCH, Math.ceil(CELLS_A_STRETCH / cells / slowdown));
  for (let from = first; from < end; from += length) {
    yield { run, first: from, end: Math.min(end, from + length), skip: chooser.abandonedTiers, redraw: 0 };
  }
}
