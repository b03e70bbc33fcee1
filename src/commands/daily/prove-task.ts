import type { Tiers } from '../../core/difficulty/tiers.js';
import { admit } from '../../core/forge/admit.js';
import { designOf } from '../../core/puzzle/design.js';
import { pictureOfSolution } from '../../core/puzzle/picture.js';
import type { Puzzle, StatedPuzzle } from '../../core/puzzle/puzzle.js';
import { mirrorKey } from '../../core/puzzle/symmetry.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import { type PuzzleBatch, puzzlesIn } from '../../formats/read-puzzles.js';
import type { Task } from '../../support/jobs/pool.js';

/** A proven puzzle, ready to be given a date. */
export interface ProvenPuzzle {
  readonly puzzle: Puzzle;
  /** Shared with the puzzle's mirror images. */
  readonly repeatKey: number;
}

/** The puzzle, or its flaw. Trusts no stated id, tier or measure. `file` is the name that a pack would record. */
export function proveAgain(stated: StatedPuzzle, file: string, tiers: Tiers): ProvenPuzzle | string {
  // Where line logic stalls the puzzle is of no use here, so no time goes on a search for the exact verdict.
  const result = admit(stated, file, { tiers, timeout: 0 });
  if (!result.kept) return result.reason === 'wrong-solution' ? result.message : 'line logic does not solve it';
  const { puzzle } = result;
  return { puzzle, repeatKey: mirrorKey(pictureOfSolution(puzzle.solution, designOf(puzzle))) };
}

export interface Proving {
  readonly batch: PuzzleBatch;
  readonly file: string;
  readonly tiers: Tiers;
}

/** Each flaw starts with the file and the puzzle. */
export function proveBatch({ batch, file, tiers }: Proving): (ProvenPuzzle | string)[] {
  return puzzlesIn(batch).map((stated, offset) => {
    const result = proveAgain(stated, file, tiers);
    if (typeof result !== 'string') return result;
    return `${batch.name}: ${puzzleName(batch.first + offset, stated.stored ?? stated)}: ${result}`;
  });
}

export const proveTask: Task<Proving, (ProvenPuzzle | string)[]> = { module: import.meta.url, run: proveBatch };
