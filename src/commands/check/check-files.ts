import type { Tiers } from '../../core/difficulty/tiers.js';
import { timeoutSeconds } from '../../core/solver/verdict.js';
import { resolveTiers } from '../../formats/pack/tiers-option.js';
import { findPuzzleFiles, openPuzzles, type PuzzleBatch } from '../../formats/read-puzzles.js';
import { NonoforgeError } from '../../support/errors.js';
import type { FoundFile } from '../../support/files/find-files.js';
import { mapInOrder } from '../../support/jobs/pool.js';
import type { CheckEntry } from '../shared/check-entry.js';
import { tierRuleFor } from '../shared/tier-rule.js';
import { checkTask, type Notice, unusable, type Work } from './check-task.js';
import { FileResults } from './file-results.js';
import type { CheckOptions } from './options.js';

/** Puzzles from elsewhere may each need a long search, so they go out a few at a time and the threads share them. */
const CELLS_A_TASK = 4000;

export async function* checkFiles(options: CheckOptions): AsyncGenerator<CheckEntry> {
  const { onProgress, onUnusable } = options;
  const seconds = timeoutSeconds(options);
  const tiers = options.tiers === undefined ? undefined : await resolveTiers(options);
  const files = await findAll(options);
  // Reading runs ahead of the results, so each file's work is matched with its results by their order.
  const underWay: FileResults[] = [];
  async function* allWork(): AsyncGenerator<Work | Notice> {
    for (const file of files) {
      const results = new FileResults();
      underWay.push(results);
      for await (const work of 'path' in file ? workIn(file, tiers, seconds, options) : [file]) {
        if (results.broken) break;
        yield work;
      }
      yield { kind: 'end-of-file' };
    }
  }

  let done = 0;
  for await (const result of mapInOrder(checkTask, allWork(), options)) {
    const [results] = underWay;
    if (result.kind === 'end-of-file') {
      underWay.shift();
      yield* results.end();
    } else if (result.kind === 'unusable') {
      if (onUnusable === undefined) throw new NonoforgeError(result.message);
      if (!results.broken) onUnusable(new NonoforgeError(result.message));
      results.broken = true;
    } else if (!results.broken) {
      done += result.entries.length;
      onProgress?.({ done });
      for (const entry of results.add(result)) yield entry;
    }
  }
}

/** Each input's files, or why it has none. Files that would share a name go by their paths. */
async function findAll({ inputs, signal }: CheckOptions): Promise<(FoundFile | Notice)[]> {
  const lists: (FoundFile | Notice)[][] = [];
  for (const input of inputs) lists.push(await findPuzzleFiles([input], signal).catch((error) => [unusable(error)]));
  const found = lists.flat();
  const paths = new Map<string, Set<string>>();
  for (const file of found)
    if ('path' in file) paths.set(file.name, (paths.get(file.name) ?? new Set()).add(file.path));
  return found.map((file) =>
    'path' in file && paths.get(file.name)?.size !== 1 ? { ...file, name: file.path } : file,
  );
}

async function* workIn(
  { path, name }: FoundFile,
  tiers: Tiers | undefined,
  seconds: number,
  options: CheckOptions,
): AsyncGenerator<Work | Notice> {
  try {
    const opened = await openPuzzles(path, options);
    const tierRule = tierRuleFor(tiers, opened.pack?.header.recipe);
    for await (const whole of opened.batches()) {
      for (const batch of inPieces(whole)) yield { kind: 'work', file: name, batch, tierRule, seconds };
    }
  } catch (error) {
    yield unusable(error);
  }
}

function* inPieces(batch: PuzzleBatch): Iterable<PuzzleBatch> {
  if (!('puzzles' in batch)) return yield batch;
  const { name, first, puzzles } = batch;
  let start = 0;
  let cells = 0;
  for (const [index, { rows, columns }] of puzzles.entries()) {
    cells += rows.length * columns.length;
    if (cells < CELLS_A_TASK && index < puzzles.length - 1) continue;
    yield { name, first: first + start, puzzles: puzzles.slice(start, index + 1) };
    start = index + 1;
    cells = 0;
  }
}
