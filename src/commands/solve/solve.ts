import { basename } from 'node:path';
import { type Examination, examine } from '../../core/forge/examine.js';
import { type Clues, isColoured, sizeOfClues } from '../../core/puzzle/clues.js';
import { designOf } from '../../core/puzzle/design.js';
import type { StatedPuzzle } from '../../core/puzzle/puzzle.js';
import { type Proof, timeoutSeconds } from '../../core/solver/verdict.js';
import { resolveRetitler } from '../../formats/pack/language-option.js';
import type { Task } from '../../support/jobs/pool.js';
import { runTask } from '../../support/jobs/pool.js';
import { checkOptions } from '../../support/option-table.js';
import type { PuzzlePlace } from '../shared/check-entry.js';
import { areSmall } from '../shared/prove-files.js';
import { choosePuzzle } from './choose-puzzle.js';
import { SOLVE_OPTIONS, type SolveOptions } from './options.js';

/** A puzzle with its clues and what is proven of them. `stepsOf` takes it as it is. */
export type Solved = PuzzlePlace &
  Clues &
  Proof & {
    /** How far line logic gets: `#` or a letter filled, `.` empty and `?` undecided. */
    readonly grid: readonly string[];
  };

/** Solves one puzzle of a file: the one chosen, or else the first. */
export async function solve(given: SolveOptions): Promise<Solved> {
  const options = checkOptions(SOLVE_OPTIONS, given);
  const { input, signal } = options;
  const seconds = timeoutSeconds(options);
  const retitler = await resolveRetitler(options);
  const { puzzle, id, number } = await choosePuzzle(options);
  const { rows, columns, stored } = puzzle;
  const title = retitler?.titleOf({ title: puzzle.title, source: stored?.source }) ?? puzzle.title;
  const clues = isColoured(puzzle) ? designOf(puzzle) : { rows, columns };
  const size = sizeOfClues(puzzle);
  const { proof, grid } = await runTask(solveTask, [puzzle, seconds], signal);
  return { file: basename(input), number, id, title, ...size, ...clues, ...proof, grid };
}

type Solving = readonly [puzzle: StatedPuzzle, seconds: number];

export function examineOne([puzzle, seconds]: Solving): Examination {
  return examine(puzzle, seconds);
}

const solveTask: Task<Solving, Examination> = {
  module: import.meta.url,
  run: examineOne,
  isQuick: ([puzzle]) => areSmall([puzzle]) && examine(puzzle).proof.verdict !== 'unknown',
};
