import type { Clues } from '../../puzzle/clues.js';
import { highestBit } from '../bits.js';
import type { Board } from '../board.js';
import { newBoard } from '../boards.js';
import { type Candidates, isDecided } from '../candidates.js';
import type { Pausable } from './pausable.js';

interface Guess {
  readonly cell: number;
  readonly supposed: Candidates;
  /** What is left to try for this cell. */
  readonly others: Candidates;
}

/**
 * Two different solutions, or else all that there are, by guessing cells in order with line logic after each.
 * It is far weaker than the clause search, but needs no more memory than the grid, so it serves where that can't.
 */
export function* backtrack(clues: Clues, witness?: readonly string[]): Pausable<(readonly string[])[]> {
  const board = newBoard(clues);
  if (!board.loadClues(clues)) return [];
  const solutions = witness === undefined ? [] : [witness];
  const guesses: Guess[] = [];
  const placeOf = (cell: number): [number, number] => [cell % board.width, Math.floor(cell / board.width)];
  for (;;) {
    const holds = yield* settle(board);
    if (holds && board.undecided > 0) {
      let cell = guesses.at(-1)?.cell ?? 0;
      while (isDecided(board.candidatesAt(...placeOf(cell)))) cell++;
      const guess = guessAmong(cell, board.candidatesAt(...placeOf(cell)));
      guesses.push(guess);
      board.suppose(...placeOf(cell), guess.supposed);
      continue;
    }
    const found = holds ? board.grid() : undefined;
    if (found !== undefined && found.join() !== solutions[0]?.join()) solutions.push(found);
    const latest = guesses.findLastIndex(({ others }) => others !== 0);
    if (solutions.length === 2 || latest < 0) return solutions;
    guesses.splice(latest, guesses.length, guessAmong(guesses[latest].cell, guesses[latest].others));
    // Replaying the guesses costs time, where a copy of the board for each would cost the memory that this search is here to save.
    board.clear();
    for (const { cell, supposed } of guesses) board.suppose(...placeOf(cell), supposed);
  }
}

function guessAmong(cell: number, candidates: Candidates): Guess {
  const supposed = 1 << highestBit(candidates);
  return { cell, supposed, others: candidates ^ supposed };
}

/** Line logic to the end. False on a contradiction. */
export function* settle(board: Board): Pausable<boolean> {
  for (let pass = 1; ; pass++) {
    yield;
    const outcome = board.runPass(pass);
    if (outcome !== 'goes-on') return outcome === 'ended';
  }
}
