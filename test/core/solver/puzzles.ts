import { lineName } from '../../../src/core/solver/board.js';
import { sharedBoard } from '../../../src/core/solver/boards.js';
import { referenceSettle } from '../../helpers/reference-solver.js';

/** One solution, and line logic decides no cell. */
export const LOOKAHEAD = ['.##..', '#..#.', '##...', '..#.#', '...#.'];

/** A chain of n dominoes: one solution, which takes a search exponential time to prove unless it learns. */
export function dominoes(n) {
  const rows = [[3], ...Array.from({ length: 2 * n }, (_, y) => (y % 2 === 1 && y < 2 * n - 1 ? [3, 1] : [1]))];
  return { rows, columns: rows.map((clue) => clue.toReversed()).reverse() };
}

/** Every line of this length with this clue, by trying them all. */
export function placementsOf(clue, length) {
  if (clue.length === 0) return ['.'.repeat(length)];
  const [size, ...rest] = clue;
  return Array.from({ length: Math.max(0, length - size + 1) }, (_, start) => {
    const head = '.'.repeat(start) + '#'.repeat(size);
    if (head.length === length) return rest.length === 0 ? [head] : [];
    return placementsOf(rest, length - head.length - 1).map((tail) => `${head}.${tail}`);
  }).flat();
}

/** Up to two solutions, found row by row. */
export function referenceSolutions({ rows, columns }) {
  const found = [];
  const extend = (above) => {
    const columnAt = (x) =>
      above
        .map((row) => row[x])
        .join('')
        .padEnd(rows.length, '?');
    if (found.length === 2 || columns.some((clue, x) => referenceSettle(clue, columnAt(x)) === undefined)) return;
    if (above.length === rows.length) found.push(above);
    else for (const row of placementsOf(rows[above.length], columns.length)) extend([...above, row]);
  };
  extend([]);
  return found;
}

/** What a board makes of some clues, in the terms of the reference solvers. */
export function solveLines(clues) {
  const board = sharedBoard(clues);
  if (!board.loadClues(clues) || !board.propagate())
    return { outcome: 'contradiction', line: lineName(board.faultyLine, board.height) };
  const { undecided } = board;
  const reached = { grid: board.grid(), passes: board.steps.passes };
  return undecided === 0 ? { outcome: 'solved', ...reached } : { outcome: 'stalled', ...reached, undecided };
}
