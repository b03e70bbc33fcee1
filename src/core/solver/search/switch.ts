import type { Clues } from '../../puzzle/clues.js';
import { columnOf, lineFits } from '../fits-clues.js';
import type { Pausable } from './pausable.js';

/** Partners are nearly always close, and the full search finds those that are not. */
const NEAREST_ROWS = 2;

/**
 * A second solution of a black-and-white puzzle that differs in only four cells, where a run slides right by a cell in one row
 * and left between the same two columns in another. Most ambiguous pictures have one, and it is quick at any size.
 */
export function* switchedTwin({ columns }: Clues, picture: readonly string[]): Pausable<string[] | undefined> {
  // For "a,b": the latest rows that keep their clue when column a is emptied and column b filled.
  const rowsBySlide = new Map<string, number[]>();
  const columnTexts: string[] = [];
  for (const [y, row] of picture.entries()) {
    for (const [from, to] of slidesIn(row)) {
      for (const other of rowsBySlide.get(`${to},${from}`) ?? []) {
        const fits = [from, to].every((x) => {
          columnTexts[x] ??= columnOf(picture, x);
          return lineFits({ runs: columns[x], colours: undefined }, swapped(columnTexts[x], other, y));
        });
        if (fits) return picture.map((text, at) => (at === y || at === other ? swapped(text, from, to) : text));
        yield;
      }
      rowsBySlide.set(`${from},${to}`, [y, ...(rowsBySlide.get(`${from},${to}`) ?? [])].slice(0, NEAREST_ROWS));
    }
  }
  return undefined;
}

/** Each way to move one run by a cell without touching the next: the cell that it leaves and the cell that it takes. */
function* slidesIn(row: string): Iterable<readonly [number, number]> {
  for (const { 0: run, index: first } of row.matchAll(/#+/g)) {
    const end = first + run.length;
    if (first > 0 && row[first - 2] !== '#') yield [end - 1, first - 1];
    if (end < row.length && row[end + 1] !== '#') yield [first, end];
  }
}

function swapped(line: string, a: number, b: number): string {
  const [low, high] = a < b ? [a, b] : [b, a];
  return line.slice(0, low) + line[high] + line.slice(low + 1, high) + line[low] + line.slice(high + 1);
}
