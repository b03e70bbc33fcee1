import { badOption } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { counted, grouped } from '../../support/words.js';
import { type Clues, colourCount } from './clues.js';

/** Refuses what is not a set of clues. A clue too long for its line is well formed: it makes a puzzle impossible. */
export function validateClues(clues: Clues): void {
  if (typeof clues !== 'object' || clues === null) throw badOption('the puzzle', 'rows and columns of clues', clues);
  for (const field of ['rows', 'columns'] as const) {
    const lines = clues[field];
    if (!Array.isArray(lines)) throw badOption(field, 'a list of clues', lines);
    if (lines.length === 0 || lines.length > LIMITS.largestSideRead) {
      throw badOption(field, `from 1 clue to the limit of ${grouped(LIMITS.largestSideRead)}`, lines.length);
    }
    for (const [index, clue] of lines.entries()) {
      if (!isClue(clue)) throw badOption(`${field}[${index}]`, 'whole numbers from 1, or [] for an empty line', clue);
    }
  }
  if (clues.rowColors !== undefined || clues.columnColors !== undefined) validateColours(clues);
}

const COLOUR = /^#[0-9a-f]{6}$/i;

function validateColours(clues: Clues): void {
  for (const [field, lines] of [
    ['rowColors', clues.rows],
    ['columnColors', clues.columns],
  ] as const) {
    const letters = clues[field];
    if (!Array.isArray(letters) || letters.length !== lines.length) {
      throw badOption(field, `a list of ${counted(lines.length, 'string')}, one a clue`, letters);
    }
    const at = letters.findIndex(
      (line, index) => typeof line !== 'string' || line.length !== lines[index].length || /[^a-z]/.test(line),
    );
    if (at >= 0)
      throw badOption(`${field}[${at}]`, `${counted(lines[at].length, 'letter')} from a to z, one a run`, letters[at]);
  }
  const { palette, background } = clues;
  const needed = colourCount(clues);
  if (
    palette !== undefined &&
    !(Array.isArray(palette) && palette.length >= needed && Array.from(palette).every((colour) => COLOUR.test(colour)))
  ) {
    throw badOption('palette', `${counted(needed, 'colour')} such as #1a2b3c, one a letter`, palette);
  }
  if (background !== undefined && !COLOUR.test(background))
    throw badOption('background', 'a colour such as #1a2b3c', background);
}

/** Refuses a grid that is not one string a row, of the clues' size. `name` is what errors call it. */
export function validateGrid({ rows, columns }: Clues, grid: readonly string[], name: string): void {
  if (!Array.isArray(grid) || grid.length !== rows.length) {
    throw badOption(name, `a list of ${counted(rows.length, 'string')}, one a row`, grid);
  }
  const y = grid.findIndex((row) => typeof row !== 'string' || row.length !== columns.length);
  if (y >= 0) throw badOption(`${name}[${y}]`, `a string of ${counted(columns.length, 'cell')}`, grid[y]);
}

function isClue(clue: unknown): boolean {
  // Unlike `every`, `findIndex` visits the holes of a sparse array.
  return Array.isArray(clue) && clue.findIndex((run) => !Number.isSafeInteger(run) || run < 1) < 0;
}
