import type { StatedPuzzle } from '../../core/puzzle/puzzle.js';
import { type PuzzleBatch, type PuzzleFile, puzzlesIn } from '../../formats/read-puzzles.js';
import { NonoforgeError } from '../../support/errors.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { mapInOrder } from '../../support/jobs/pool.js';

/** Where a puzzle was read. */
export interface Place {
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

export type Prover<Rules, Result> = ((work: Work<Rules>) => Proved<Result>) & { readonly module: string };

/**
 * A command's way to prove one puzzle, on any thread. It returns no more than the command needs, since that is copied
 * between threads. The module at `url` must export the prover as `prove`.
 */
export function prover<Rules, Result>(
  url: string,
  proveOne: (stated: StatedPuzzle, rules: Rules, place: Place) => Result,
): Prover<Rules, Result> {
  function prove(work: Work<Rules>): Proved<Result> {
    if (!('batch' in work)) return work;
    const { input, batch, rules } = work;
    const { name, first } = batch;
    const texts = 'texts' in batch ? batch.texts : [];
    try {
      const results = puzzlesIn(batch).map((one, at) =>
        proveOne(one, rules, { name, index: first + at, json: texts[at] }),
      );
      return { input, results };
    } catch (error) {
      return unusable(input, error);
    }
  }
  return Object.assign(prove, { module: url });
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
        yield unusable(input, error);
      }
    }
  }
  for await (const proved of mapInOrder({ module: prove.module, run: prove }, allWork(), job)) {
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

/** Any other error is a fault of ours, and ends the run. */
function unusable(input: number, error: unknown): Proved<never> {
  if (error instanceof NonoforgeError) return { input, results: [], fault: error.message };
  throw error;
}
