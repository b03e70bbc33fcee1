import { type Examination, examine } from '../../core/forge/examine.js';
import type { StatedPuzzle } from '../../core/puzzle/puzzle.js';
import type { Task } from '../../support/jobs/pool.js';
import { areSmall } from '../shared/prove-files.js';

interface Solving {
  readonly puzzle: StatedPuzzle;
  readonly seconds: number;
}

export function examineOne({ puzzle, seconds }: Solving): Examination {
  return examine(puzzle, seconds);
}

export const solveTask: Task<Solving, Examination> = {
  module: import.meta.url,
  run: examineOne,
  isQuick: ({ puzzle }) => areSmall([puzzle]) && examine(puzzle).proof.verdict !== 'unknown',
};
