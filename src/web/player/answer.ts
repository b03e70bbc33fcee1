import { solveLines } from '../../core/solver/solve-lines.js';
import type { PagePuzzle } from './data.js';
import { type Spoilers, unlock } from './lock.js';

type Unlocked = Spoilers & { readonly solution: readonly string[] };

const opened = new Map<PagePuzzle, Unlocked>();

/** For a puzzle that the player has solved. It works from the clues, since the saved marks go with "Play again". */
export function answerTo(puzzle: PagePuzzle): Unlocked {
  const known = opened.get(puzzle);
  if (known !== undefined) return known;
  const solved = solveLines(puzzle);
  if (solved.outcome !== 'solved') throw new Error(`puzzle ${puzzle.id} is not no-guess`);
  const answer = { ...unlock(puzzle.locked, solved.grid), solution: solved.grid };
  opened.set(puzzle, answer);
  return answer;
}
