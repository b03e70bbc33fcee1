import type { Clues } from '../puzzle/clues.js';
import { hasSeveralColours } from '../puzzle/design.js';
import type { Difficulty } from '../puzzle/puzzle.js';
import { validateClues } from '../puzzle/validate-clues.js';
import { sharedBoard } from '../solver/boards.js';
import { measure } from './measures.js';
import { gradeOf } from './tiers.js';
import { type GivenTiers, tiersGiven } from './tiers-file.js';

/** A puzzle's tier and measures, as a pack stores them. Undefined where it is not no-guess. */
export function scorePuzzle(clues: Clues, options: GivenTiers = {}): Required<Difficulty> | undefined {
  validateClues(clues);
  const tiers = tiersGiven(options ?? {});
  const board = sharedBoard(clues);
  if (!board.loadClues(clues) || !board.solveAfresh()) return undefined;
  const measures = measure(board.steps);
  return { tier: gradeOf(measures, board, tiers, hasSeveralColours(clues)), ...measures };
}
