import { quote } from '../../support/errors.js';
import { counted } from '../../support/words.js';
import { measure } from '../difficulty/measures.js';
import { puzzleId } from '../puzzle/id.js';
import type { AllMeasures, Difficulty, Puzzle, StatedPuzzle } from '../puzzle/puzzle.js';
import { sharedBoard } from '../solver/boards.js';
import { fitsClues } from '../solver/fits-clues.js';
import { byLineLogic, bySearch, type Proof } from '../solver/verdict.js';

/** What a file says of a puzzle that is not true: a sentence for each field at fault. */
export type Discrepancies = { [Field in 'solution' | 'id' | keyof AllMeasures]?: string };

/** What a puzzle's clues give, whatever its file says. */
export interface Examination {
  readonly id: string;
  readonly proof: Proof;
  /** How far line logic gets. */
  readonly grid: readonly string[];
  /** Where the puzzle is no-guess. */
  readonly measures?: AllMeasures;
  readonly discrepancies: Readonly<Discrepancies>;
}

/** The one prover of a stated puzzle. Where line logic stalls, it searches for up to `seconds`. */
export function examine(stated: StatedPuzzle, seconds = 0): Examination {
  const board = sharedBoard(stated);
  let proof = byLineLogic(board, stated);
  const grid = proof.verdict === 'no-guess' ? proof.solution : board.grid();
  const measures = proof.verdict === 'no-guess' ? measure(board.steps) : undefined;
  if (proof.verdict === 'unknown' && seconds > 0) proof = bySearch(stated, proof, seconds);
  const id = puzzleId(stated);
  const discrepancies: Discrepancies = {};
  const wrongSolution = solutionFault(stated, proof);
  if (wrongSolution !== undefined) discrepancies.solution = wrongSolution;
  const { stored } = stated;
  if (stored !== undefined && stored.id !== id) {
    discrepancies.id = `the id is given as ${quote(stored.id)}, but the clues hash to ${quote(id)}`;
  }
  if (stored !== undefined) compareMeasures(stored.difficulty, measures, discrepancies);
  return { id, proof, grid, measures, discrepancies };
}

/** Whether a record was made for other clues than those with this id. An id that is no hash is no sign of an edit. */
export function hasEditedClues(stored: Puzzle, id: string): boolean {
  return stored.id !== id && /^[0-9a-f]{16}$/.test(stored.id);
}

function solutionFault(stated: StatedPuzzle, proof: Proof): string | undefined {
  const { solution } = stated;
  if (solution === undefined) return undefined;
  if (!('solution' in proof))
    return fitsClues(stated, solution) ? undefined : 'the stored solution does not fit the clues';
  const y = proof.solution.findIndex((row, at) => row !== solution[at]);
  if (y < 0) return undefined;
  const wrong = proof.solution.map((row, at) => [...row].map((cell, x) => cell !== solution[at][x]));
  const cells = counted(wrong.flat().filter(Boolean).length, 'cell');
  const first = `row ${y + 1}, column ${wrong[y].indexOf(true) + 1}`;
  return `the stored solution differs from the one that the clues give in ${cells}, first at ${first}`;
}

function compareMeasures(stated: Difficulty, measures: AllMeasures | undefined, into: Discrepancies): void {
  if (measures === undefined)
    into.passes = `passes is given as ${stated.passes}, but line logic does not solve the clues`;
  for (const name of Object.keys(measures ?? {}) as (keyof AllMeasures)[]) {
    if (stated[name] === undefined || stated[name] === measures?.[name]) continue;
    into[name] = `${name} is given as ${stated[name]}, but the clues give ${measures?.[name]}`;
  }
}
