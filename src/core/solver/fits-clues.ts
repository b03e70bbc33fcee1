import { type Clue, type Clues, clueAt, type LineClue } from '../puzzle/clues.js';

/** True where the grid has the clues' size, and its filled cells make exactly their runs. */
export function fitsClues(clues: Clues, grid: readonly string[]): boolean {
  const { rows, columns } = clues;
  return (
    grid.length === rows.length &&
    grid.every((row, y) => row.length === columns.length && lineFits(clueAt(clues, y), row)) &&
    columns.every((_, x) => lineFits(clueAt(clues, rows.length + x), columnOf(grid, x)))
  );
}

/** A run of `#`, or of one colour's letter. */
export const RUNS = /#+|([a-z])\1*/g;

export function lineFits({ runs, colours }: LineClue, line: string): boolean {
  const found = line.match(colours === undefined ? /#+/g : RUNS) ?? [];
  return (
    found.length === runs.length &&
    found.every((run, at) => run.length === runs[at] && run[0] === (colours?.[at] ?? '#'))
  );
}

export function columnOf(grid: readonly string[], x: number): string {
  return grid.map((row) => row[x]).join('');
}

/** How many cells a clue fills. */
export function totalOf(clue: Clue): number {
  return clue.reduce((sum, run) => sum + run, 0);
}
