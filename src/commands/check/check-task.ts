import { examine } from '../../core/forge/examine.js';
import { sizeOfClues } from '../../core/puzzle/clues.js';
import { mosaicKey } from '../../core/puzzle/mosaic.js';
import type { Mosaic, StatedPuzzle } from '../../core/puzzle/puzzle.js';
import { boundMosaic } from '../../formats/pack/schema.js';
import { type PuzzleBatch, puzzlesIn } from '../../formats/read-puzzles.js';
import { NonoforgeError } from '../../support/errors.js';
import type { Task } from '../../support/jobs/pool.js';
import { finish } from '../../support/pausable.js';
import { type CheckEntry, entryOf } from '../shared/check-entry.js';
import { type TierRule, tierProblem } from '../shared/tier-rule.js';

export interface Work {
  readonly kind: 'work';
  readonly file: string;
  readonly batch: PuzzleBatch;
  readonly tierRule: TierRule;
  readonly seconds: number;
}

export interface Checked {
  readonly kind: 'checked';
  readonly entries: readonly CheckEntry[];
  /** For a pack, the hash of each puzzle's clues, whatever id the pack gives it. */
  readonly hashes: readonly string[];
  readonly tiles: readonly CheckedTile[];
}

export interface CheckedTile extends Mosaic {
  readonly key: string;
  /** That of its entry. */
  readonly number: number;
}

/** These travel with the work, so that they come out in their place among its results. */
export type Notice = { readonly kind: 'unusable'; readonly message: string } | { readonly kind: 'end-of-file' };

export function checkBatch(input: Work | Notice): Checked | Notice {
  if (input.kind !== 'work') return input;
  let puzzles: readonly StatedPuzzle[];
  try {
    puzzles = puzzlesIn(input.batch);
  } catch (error) {
    return unusable(error);
  }
  const entries: CheckEntry[] = [];
  const hashes: string[] = [];
  const tiles: CheckedTile[] = [];
  for (const puzzle of puzzles) {
    const { stored, title } = puzzle;
    const { id, proof, measures, discrepancies } = finish(examine(puzzle, input.seconds));
    const number = input.batch.first + entries.length + 1;
    const place = { file: input.file, number, id: stored?.id ?? id, title, ...sizeOfClues(puzzle) };
    const wrongTier = stored && measures && tierProblem(stored, measures, input.tierRule);
    entries.push(entryOf(place, puzzle, proof, Object.values(discrepancies).concat(wrongTier ?? [])));
    if (stored !== undefined) hashes.push(id);
    const mosaic = boundMosaic(stored);
    if (stored && mosaic) tiles.push({ ...mosaic, key: mosaicKey(stored), number });
  }
  return { kind: 'checked', entries, hashes, tiles };
}

/** Any other error is a fault of ours, and ends the run. */
export function unusable(error: unknown): Notice {
  if (error instanceof NonoforgeError) return { kind: 'unusable', message: error.message };
  throw error;
}

export const checkTask: Task<Work | Notice, Checked | Notice> = { module: import.meta.url, run: checkBatch };
