import { type Examination, examine } from '../../core/forge/examine.js';
import type { Clues } from '../../core/puzzle/clues.js';
import type { StatedPuzzle } from '../../core/puzzle/puzzle.js';
import { type PuzzleBatch, type PuzzleFile, puzzlesIn } from '../../formats/read-puzzles.js';
import { NonoforgeError, refusalIn } from '../../support/errors.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { mapInOrder, type Task } from '../../support/jobs/pool.js';

/** A puzzle as it was read, and what line logic makes of it. */
export interface Reading {
  readonly stated: StatedPuzzle;
  readonly examined: Examination;
  /** The file, as messages name it. */
  readonly name: string;
  /** Counted from 0. */
  readonly index: number;
  /** The puzzle's JSON, where the file is a pack. */
  readonly json?: string;
}

/** What comes of some consecutive puzzles of the input with this number, or why the rest of that input is unusable. */
export interface Proved<Result> {
  readonly input: number;
  readonly results: readonly Result[];
  readonly fault?: string;
}

/** A fault in reading travels as work, so that it comes out in its place among the results. */
type Work<Rules> = { readonly input: number; readonly batch: PuzzleBatch; readonly rules: Rules } | Proved<never>;

type Prover<Rules, Result> = Task<Work<Rules>, Proved<Result>>;

/** Line logic takes time roughly as the cube of the side, and a fraction of a second for this sum of cubes. */
const QUICK_WORK = 4_000_000;

export function areSmall(puzzles: readonly Clues[]): boolean {
  return puzzles.reduce((sum, { rows, columns }) => sum + Math.max(rows.length, columns.length) ** 3, 0) <= QUICK_WORK;
}

/**
 * What a command makes of one puzzle, on any thread. It may search or repair only where line logic stalls or the stated
 * solution is wrong. The module at `url` must export the prover as `prove`.
 */
export function prover<Rules, Result>(url: string, use: (reading: Reading, rules: Rules) => Result) {
  // Only line logic can tell that a batch is quick, so what it finds is kept for the run that follows.
  let tried: { readonly batch: PuzzleBatch; readonly readings: Reading[] } | undefined;
  function isQuick(work: Work<Rules>): boolean {
    if (!('batch' in work)) return true;
    try {
      const puzzles = puzzlesIn(work.batch);
      if (!areSmall(puzzles)) return false;
      tried = { batch: work.batch, readings: [...readingsOf(work.batch, puzzles)] };
      return tried.readings.every(({ examined }) => examined.measures && !examined.discrepancies.solution);
    } catch {
      // The run meets the same fault, and reports it.
      return true;
    }
  }
  function prove(work: Work<Rules>): Proved<Result> {
    if (!('batch' in work)) return work;
    const { input, batch, rules } = work;
    try {
      const readings = tried?.batch === batch ? tried.readings : readingsOf(batch, puzzlesIn(batch));
      tried = undefined;
      return { input, results: Array.from(readings, (reading) => use(reading, rules)) };
    } catch (error) {
      return { input, results: [], fault: refusalIn(error) };
    }
  }
  return Object.assign(prove, { module: url, run: prove, isQuick });
}

function* readingsOf(batch: PuzzleBatch, puzzles: readonly StatedPuzzle[]): Generator<Reading> {
  const { name, first } = batch;
  const texts = 'texts' in batch ? batch.texts : [];
  for (const [at, stated] of puzzles.entries())
    yield { stated, examined: examine(stated), name, index: first + at, json: texts[at] };
}

/**
 * Streams what a prover makes of every puzzle of the inputs, in order, and reports progress. An unusable input throws,
 * unless `onUnusable` is told of it, and then the stream goes on with the next.
 */
export async function* proveFiles<Input, Rules, Result>(
  prove: Prover<Rules, Result>,
  inputs: readonly Input[],
  open: (input: Input) => Promise<{ readonly file: PuzzleFile; readonly rules: Rules }>,
  job: JobOptions & { readonly onUnusable?: (error: NonoforgeError) => void },
): AsyncGenerator<Proved<Result>> {
  let [done, broken] = [0, -1];
  async function* allWork(): AsyncGenerator<Work<Rules>> {
    for (const input of inputs.keys()) {
      try {
        const { file, rules } = await open(inputs[input]);
        for await (const batch of file.batches()) {
          if (input === broken) break;
          yield { input, batch, rules };
        }
      } catch (error) {
        yield { input, results: [], fault: refusalIn(error) };
      }
    }
  }
  for await (const proved of mapInOrder(prove, allWork(), job)) {
    if (proved.input === broken) continue;
    done += proved.results.length;
    if (proved.fault === undefined) job.onProgress?.({ done });
    else {
      if (job.onUnusable === undefined) throw new NonoforgeError(proved.fault);
      job.onUnusable(new NonoforgeError(proved.fault));
      broken = proved.input;
    }
    yield proved;
  }
}
