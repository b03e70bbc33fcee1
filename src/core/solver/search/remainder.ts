import { type Clues, clueAt } from '../../puzzle/clues.js';
import type { Size } from '../../puzzle/size.js';
import type { Board } from '../board.js';
import { type Candidates, coloursAmong, isDecided, narrow, type RunRange } from '../candidates.js';
import type { Pausable } from './pausable.js';

/** A line that line logic has not finished. Its cells are `first`, `first + stride` and so on. */
export interface OpenLine {
  readonly first: number;
  readonly stride: number;
  readonly length: number;
  readonly runs: readonly RunRange[];
}

/** What is left of a puzzle once line logic has stalled. */
export interface Remainder extends Size {
  /** Row by row. */
  readonly cells: readonly Candidates[];
  readonly lines: readonly OpenLine[];
}

/** Open candidates, plus how far each run can slide. Each costs the clause search a variable and some 300 bytes. */
const MOST_CHOICES = 500_000;

/** Takes a board on which line logic has stalled. Undefined where too much is left to hold as clauses. */
export function* remainderOf(clues: Clues, board: Board): Pausable<Remainder | undefined> {
  const { width, height } = board;
  const cells: Candidates[] = [];
  const lines: OpenLine[] = [];
  let choices = 0;
  for (let line = 0; line < height + width; line++) {
    const isRow = line < height;
    const known = board.candidatesOn(line);
    if (isRow) cells.push(...known);
    const runs = known.every(isDecided) ? undefined : narrow(clueAt(clues, line), known)?.ranges;
    if (runs === undefined) continue;
    const place = isRow ? { first: line * width, stride: 1 } : { first: line - height, stride: width };
    lines.push({ ...place, length: known.length, runs });
    // Each pair of a cell's candidates takes a clause.
    for (const count of isRow ? known.map((cell) => coloursAmong(cell).length) : [])
      choices += (count * (count - 1)) / 2;
    for (const { leftmost, rightmost } of runs) choices += rightmost - leftmost;
    if (choices > MOST_CHOICES) return undefined;
    yield;
  }
  return { width, height, cells, lines };
}
