import { type Clues, clueAt, colourCount } from '../../puzzle/clues.js';
import type { LineName } from '../board.js';
import { type Candidates, candidatesOf, narrow } from '../candidates.js';
import { columnOf } from '../fits-clues.js';

/** What is known along each line, rows first. */
export type Lines = readonly (readonly Candidates[])[];

/** The states that some cells of one line must have, and why. */
export interface LineFinding {
  readonly line: LineName;
  /** The other lines that the argument leans on. */
  readonly crossing: readonly LineName[];
  readonly cells: readonly { readonly position: number; readonly state: Candidates }[];
  readonly message: string;
}

export function linesOfGrid(clues: Clues, grid: readonly string[]): Lines {
  const colours = colourCount(clues);
  return [...grid, ...clues.columns.map((_, x) => columnOf(grid, x))].map((marks) => candidatesOf(marks, colours));
}

/** Each line once line logic has done what it can with that line alone. */
export function settledLines(clues: Clues, known: Lines): Lines {
  return known.map((cells, line) => narrow(clueAt(clues, line), cells)?.settled ?? cells);
}

/** Each line, told what the `settled` lines across it allow. Undefined where that tells it nothing new. */
export function toldAcross({ rows: { length: height } }: Clues, known: Lines, settled: Lines): Lines | undefined {
  const told = known.map((cells, line) =>
    cells.map((cell, at) => cell & (line < height ? settled[height + at][line] : settled[at][line - height])),
  );
  return told.some((cells, line) => cells.some((cell, at) => cell !== known[line][at])) ? told : undefined;
}
