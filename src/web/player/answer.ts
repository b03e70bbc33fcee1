import { solvePuzzle } from '../../core/solver/verdict.js';
import type { PagePuzzle } from './data.js';
import { type Spoilers, unlock } from './lock.js';

type Unlocked = Spoilers & { readonly solution: readonly string[] };

const opened = new Map<PagePuzzle, Unlocked>();

/** For a puzzle that the player has solved. It works from the clues, since the saved marks go with "Play again". */
export function answerTo(puzzle: PagePuzzle): Unlocked {
  const known = opened.get(puzzle);
  if (known !== undefined) return known;
  const solved = solvePuzzle(puzzle, { timeout: 0 });
  if (solved.verdict !== 'no-guess') throw new Error(`puzzle ${puzzle.id} is not no-guess`);
  const answer = { ...unlock(puzzle.locked, solved.solution), solution: solved.solution };
  opened.set(puzzle, answer);
  return answer;
}
