import { basename } from 'node:path';
import { type Clues, isColoured, sizeOfClues } from '../../core/puzzle/clues.js';
import { designOf } from '../../core/puzzle/design.js';
import { type Proof, timeoutSeconds } from '../../core/solver/verdict.js';
import { choosePuzzle } from '../../formats/choose-puzzle.js';
import { resolveRetitler } from '../../formats/pack/language-option.js';
import { runTask } from '../../support/jobs/pool.js';
import { checkOptions } from '../../support/option-table.js';
import type { PuzzlePlace } from '../shared/check-entry.js';
import { SOLVE_OPTIONS, type SolveOptions } from './options.js';
import { solveTask } from './solve-task.js';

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
  const { puzzle, id, number } = await choosePuzzle(input, options);
  const { rows, columns, stored } = puzzle;
  const title = retitler?.titleOf({ title: puzzle.title, source: stored?.source }) ?? puzzle.title;
  const clues = isColoured(puzzle) ? designOf(puzzle) : { rows, columns };
  const size = sizeOfClues(puzzle);
  const { proof, grid } = await runTask(solveTask, { puzzle, seconds }, signal);
  return { file: basename(input), number, id, title, ...size, ...clues, ...proof, grid };
}
