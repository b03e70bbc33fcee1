import { type Clues, clueAt, isColoured } from '../../puzzle/clues.js';
import { newBoard } from '../boards.js';
import { marksOf } from '../candidates.js';
import { backtrack, settle } from './backtrack.js';
import { Beliefs } from './beliefs.js';
import { Formula } from './formula.js';
import type { Pausable } from './pausable.js';
import { type Remainder, remainderOf } from './remainder.js';
import { switchedTwin } from './switch.js';

type Grid = readonly string[];

/** Effort is counted in work done, never in time, so a search that ends gives the same solutions on any machine. */
const FIRST_SWEEPS = 25;
const GROWTH_A_ROUND = 1.5;
const CONFLICTS_A_SWEEP = 20;

/**
 * Two different solutions, or else all that there are.
 * `witness` is a solution that is known already.
 */
export function* findTwoSolutions(clues: Clues, witness?: Grid): Pausable<Grid[]> {
  const twin = witness && !isColoured(clues) ? yield* switchedTwin(clues, witness) : undefined;
  if (witness !== undefined && twin !== undefined) return [witness, twin];
  // The caller may still be reading the shared board.
  const board = newBoard(clues);
  if (!board.loadClues(clues) || !(yield* settle(board))) return [];
  const remainder = yield* remainderOf(clues, board);
  if (remainder === undefined) return yield* backtrack(clues, witness);

  const formula = new Formula(remainder);
  yield* formula.build();
  const found = (): Grid => {
    const cells = formula.solution();
    return clues.rows.map((_, y) => marksOf(cells.slice(y * board.width, (y + 1) * board.width), clueAt(clues, y)));
  };
  if (witness === undefined && !(yield* solve(formula, isColoured(clues) ? undefined : remainder))) return [];
  const first = witness ?? found();
  formula.exclude(first);
  return (yield* solve(formula)) ? [first, found()] : [first];
}

/**
 * Takes turns, in growing rounds, between a search that follows advice and one that goes its own way: the first finds
 * solutions sooner, and the second proofs that there are none. Given the remainder, each round gets fresh advice.
 */
function* solve(formula: Formula, remainder?: Remainder): Pausable<boolean> {
  let beliefs: Beliefs | undefined;
  for (let sweeps = FIRST_SWEEPS; ; sweeps = Math.round(sweeps * GROWTH_A_ROUND)) {
    for (const advised of [true, false]) {
      const answer = yield* formula.solver.solve(sweeps * CONFLICTS_A_SWEEP, advised);
      if (answer !== 'undecided') return answer === 'satisfiable';
    }
    if (remainder === undefined) continue;
    beliefs ??= new Beliefs(remainder);
    yield* beliefs.settle(sweeps);
    formula.leanTowards(
      beliefs.odds.map((odds) => Number(odds > 0)),
      beliefs.starts,
    );
  }
}
