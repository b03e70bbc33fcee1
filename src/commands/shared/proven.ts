import type { Tiers } from '../../core/difficulty/tiers.js';
import { admit } from '../../core/forge/admit.js';
import type { Examination } from '../../core/forge/examine.js';
import { designOf } from '../../core/puzzle/design.js';
import { pictureOfSolution } from '../../core/puzzle/picture.js';
import type { Puzzle, StatedPuzzle } from '../../core/puzzle/puzzle.js';
import { mirrorKey } from '../../core/puzzle/symmetry.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import { openPuzzles } from '../../formats/read-puzzles.js';
import type { FoundFile } from '../../support/files/find-files.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { proveFiles, prover } from './prove-files.js';

export interface ProvenPuzzle {
  readonly puzzle: Puzzle;
  /** Shared with the puzzle's mirror images. */
  readonly repeatKey: number;
}

export function repeatKeyOf(puzzle: Puzzle): number {
  return mirrorKey(pictureOfSolution(puzzle.solution, designOf(puzzle)));
}

/** The puzzle, or its flaw. Trusts no stated id, tier or measure. `file` is the name that a pack would record. */
export function proveAgain(
  stated: StatedPuzzle,
  file: string,
  tiers: Tiers,
  examined?: Examination,
): ProvenPuzzle | string {
  // Where line logic stalls the puzzle is of no use here, so no time goes on a search for the exact verdict.
  const result = admit(stated, file, { tiers, timeout: 0 }, examined);
  if (result.kept) return { puzzle: result.puzzle, repeatKey: repeatKeyOf(result.puzzle) };
  return result.reason === 'wrong-solution' ? result.message : 'line logic does not solve it';
}

export const prove = prover(
  import.meta.url,
  ({ stated, examined, name, index }, rules: { file: string; tiers: Tiers }) => {
    const result = proveAgain(stated, rules.file, rules.tiers, examined);
    return typeof result === 'string' ? `${name}: ${puzzleName(index, stated.stored ?? stated)}: ${result}` : result;
  },
);

/** `proveAgain` for every puzzle of the files, in order. Each flaw starts with the file and the puzzle. */
export async function* provenPuzzles(
  files: readonly FoundFile[],
  tiers: Tiers,
  job: JobOptions,
): AsyncGenerator<ProvenPuzzle | string> {
  const open = async ({ path, name }: FoundFile) => ({
    file: await openPuzzles(path, job),
    rules: { file: name, tiers },
  });
  for await (const { results } of proveFiles(prove, files, open, { ...job, onProgress: undefined })) yield* results;
}
