import { badOption } from '../../../support/errors.js';
import type { Phrasebook } from '../../../support/language/phrasebook.js';
import { type Clues, colourCount, isColoured } from '../../puzzle/clues.js';
import { letterOf } from '../../puzzle/palette.js';
import { validateClues, validateGrid } from '../../puzzle/validate-clues.js';
import { highestBit } from '../bits.js';
import type { LineName } from '../board.js';
import { type Candidates, EMPTY } from '../candidates.js';
import { fitsClues } from '../fits-clues.js';
import { type CluesWithPicture, solvePuzzle } from '../verdict.js';
import { type LineFinding, linesOfGrid } from './lines.js';
import { findMistake } from './mistake.js';
import { nextDeduction } from './next-deduction.js';
import type { Reason } from './reasons.js';
import { type InLanguage, phrasebookFor, Wording } from './wording.js';

/** A cell, counted from 0, and the state that it must have. */
export interface HintCell {
  readonly row: number;
  readonly column: number;
  readonly state: 'filled' | 'empty';
  /** The letter of a filled cell's colour, in a puzzle of several. */
  readonly color?: string;
}

/** The cells that a hint decides, all in one line. */
interface HintPlace {
  readonly line: LineName;
  /** Where `line` does not tell it alone: the other lines that the argument leans on. */
  readonly crossing?: readonly LineName[];
  readonly cells: readonly HintCell[];
}

/** What to tell a player. `message` is a sentence for them, and counts from 1. A mistake's `cell` is its first. */
export type Hint = { readonly message: string } & (
  | ({ readonly kind: 'deduction'; readonly reason: Reason } & HintPlace)
  | ({ readonly kind: 'mistake'; readonly cell: HintCell } & Partial<HintPlace>)
  | { readonly kind: 'solved' }
  | { readonly kind: 'stuck' }
);

export interface HintOptions extends InLanguage {
  /** `false` is for a player who marks no empty cells: each deduction then ends in filled ones. */
  readonly crosses?: boolean;
}

/** A player is waiting. Only puzzles that line logic can't solve use any of it. */
const SEARCH_SECONDS = 1;

/**
 * The first wrong cell with the others in its line, or else the easiest next deduction.
 * `playerGrid` has one string a row: `#` or a colour's letter filled, `.` or `x` marked empty, and `?` undecided.
 */
export function hint(puzzle: CluesWithPicture, playerGrid: readonly string[], options?: HintOptions): Hint {
  return hintFrom(phrasebookFor(options), puzzle, playerGrid, options?.crosses);
}

/** `hint` with no default language, so that a page that calls it carries none but its own. */
export function hintFrom(
  phrasebook: Phrasebook,
  puzzle: CluesWithPicture,
  playerGrid: readonly string[],
  crosses?: boolean,
): Hint {
  validateClues(puzzle);
  const grid = readGrid(puzzle, playerGrid);
  const words = new Wording(puzzle, phrasebook);
  if (fitsClues(puzzle, grid)) return { kind: 'solved', message: words.say('solved') };
  const proof = solvePuzzle(puzzle, { timeout: SEARCH_SECONDS });
  if (proof.verdict === 'impossible')
    return { kind: 'stuck', message: words.say('noSolution', { fault: proof.fault.message }) };
  const mistake = findMistake(puzzle, grid, 'solution' in proof ? proof.solution : proof.grid, words);
  if (mistake !== undefined) {
    const place = placeOf(puzzle, mistake);
    return { kind: 'mistake', cell: place.cells[0], ...place, message: mistake.message };
  }
  const wanted = (state: Candidates): boolean => crosses !== false || state !== EMPTY;
  const next = nextDeduction(puzzle, linesOfGrid(puzzle, grid), wanted, words);
  if (next === undefined) return { kind: 'stuck', message: words.say('stuck') };
  return { kind: 'deduction', ...placeOf(puzzle, next), reason: next.reason, message: next.message };
}

function placeOf(clues: Clues, { line, crossing, cells }: LineFinding): HintPlace {
  return {
    line,
    ...(crossing.length > 0 ? { crossing } : {}),
    cells: cells.map(({ position, state }) => cellAt(clues, line, position, highestBit(state))),
  };
}

function readGrid(clues: Clues, playerGrid: readonly string[]): string[] {
  validateGrid(clues, playerGrid, 'playerGrid');
  const last = letterOf(colourCount(clues));
  const [filled, named] = isColoured(clues) ? [`a-${last}`, `"a" to "${last}"`] : ['#', '"#"'];
  // With 24 colours or more, "x" is one of them.
  const cross = last < 'x' ? /x/gi : /X/g;
  return playerGrid.map((typed, y) => {
    const row = typed.replace(cross, '.');
    if (new RegExp(`[^${filled}.?]`).test(row))
      throw badOption(`playerGrid[${y}]`, `only ${named}, ".", "x" and "?"`, typed);
    return row;
  });
}

function cellAt(clues: Clues, { direction, index }: LineName, position: number, colour: number): HintCell {
  const place = direction === 'row' ? { row: index, column: position } : { row: position, column: index };
  if (colour === 0) return { ...place, state: 'empty' };
  return { ...place, state: 'filled', ...(isColoured(clues) ? { color: letterOf(colour) } : {}) };
}
