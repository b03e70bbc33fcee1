import { badOption } from '../../support/errors.js';
import { counted, grouped } from '../../support/words.js';
import { type Clue, type Clues, clueAt, clueSpan, formatClue, isColoured } from '../puzzle/clues.js';
import { lettersInOrder } from '../puzzle/design.js';
import { validateClues } from '../puzzle/validate-clues.js';
import { type Board, formatLineName, type LineName, lineName } from './board.js';
import { sharedBoard } from './boards.js';
import { fitsClues, totalOf } from './fits-clues.js';
import { finish } from './search/pausable.js';
import { findTwoSolutions } from './search/search.js';

export interface CluesWithPicture extends Clues {
  /** A picture said to fit the clues. It is tested, never trusted, and where it does fit it shortens the search. */
  readonly solution?: readonly string[];
}

export interface TimeoutOption {
  /** Seconds that the search may take on one puzzle once line logic has stalled. The default is 10; 0 skips it. */
  readonly timeout?: number | string;
}

/** Why a puzzle has no solution. */
export interface Fault {
  readonly message: string;
  /** The line whose clue has no placement, where line logic finds one. */
  readonly line?: LineName;
  /** The filled cells that each set of clues adds up to, where they differ. */
  readonly totals?: { readonly rows: number; readonly columns: number };
}

export interface Stalled {
  /** How many cells line logic leaves. */
  readonly undecided: number;
  /** How far line logic gets: `?` marks those cells. */
  readonly grid: readonly string[];
}

/** What is proven of a set of clues. Pictures have one string a row, `#` or a letter filled and `.` empty. */
export type Proof =
  | { readonly verdict: 'no-guess'; readonly passes: number; readonly solution: readonly string[] }
  | ({ readonly verdict: 'needs-lookahead'; readonly solution: readonly string[] } & Stalled)
  | ({ readonly verdict: 'ambiguous'; readonly solutions: readonly [readonly string[], readonly string[]] } & Stalled)
  | { readonly verdict: 'impossible'; readonly fault: Fault }
  | ({ readonly verdict: 'unknown' } & Stalled);

export type Verdict = Proof['verdict'];

const DEFAULT_TIMEOUT = 10;

/** Solves the clues by line logic and, where that stalls, searches to tell no solution from one and from several. */
export function solvePuzzle(clues: CluesWithPicture, options: TimeoutOption = {}): Proof {
  validateClues(clues);
  const seconds = timeoutSeconds(options ?? {});
  const proof = byLineLogic(sharedBoard(clues), clues);
  return proof.verdict === 'unknown' ? bySearch(clues, proof, seconds) : proof;
}

/** The first half of a proof: a stall gives `unknown`. */
export function byLineLogic(board: Board, clues: Clues): Proof {
  const fault = faultByLineLogic(board, clues);
  if (fault !== undefined) return { verdict: 'impossible', fault };
  const { undecided } = board;
  const grid = board.grid();
  if (undecided === 0) return { verdict: 'no-guess', passes: board.steps.passes, solution: grid };
  return { verdict: 'unknown', undecided, grid };
}

/** The second half of a proof. */
export function bySearch(clues: CluesWithPicture, { undecided, grid }: Stalled, seconds: number): Proof {
  const witness = isSolution(clues, clues.solution) ? clues.solution : undefined;
  const solutions = finish(findTwoSolutions(clues, witness), seconds);
  if (solutions === undefined) return { verdict: 'unknown', undecided, grid };
  if (solutions.length === 2) return { verdict: 'ambiguous', undecided, grid, solutions: [solutions[0], solutions[1]] };
  if (solutions.length === 1) return { verdict: 'needs-lookahead', undecided, grid, solution: solutions[0] };
  const message = 'every way of filling the cells that line logic leaves breaks some clue';
  return { verdict: 'impossible', fault: { message } };
}

function isSolution(clues: Clues, picture: unknown): picture is readonly string[] {
  const stray = isColoured(clues) ? /[^a-z.]/ : /[^#.]/;
  const isRow = (row: unknown): boolean => typeof row === 'string' && !stray.test(row);
  return Array.isArray(picture) && Array.from(picture).every(isRow) && fitsClues(clues, picture);
}

export function timeoutSeconds({ timeout = DEFAULT_TIMEOUT }: TimeoutOption): number {
  const seconds = typeof timeout === 'string' && /^\s*\d*\.?\d+(e-?\d+)?\s*$/.test(timeout) ? Number(timeout) : timeout;
  if (typeof seconds === 'number' && seconds >= 0) return seconds;
  throw badOption('--timeout', 'a number of seconds, such as 10 or 0.5', timeout);
}

function faultByLineLogic(board: Board, clues: Clues): Fault | undefined {
  const loaded = board.loadClues(clues);
  const consistent = loaded && board.propagate();
  if (consistent && board.undecided === 0) return undefined;
  const faults = [...totalsFault(clues), ...(consistent ? [] : [lineFault(board, clues, loaded)])];
  if (faults.length === 0) return undefined;
  return { ...faults[0], ...faults[1], message: faults.map(({ message }) => message).join('; ') };
}

/** The first colour of which the rows and the columns fill different numbers of cells. */
function totalsFault(clues: Clues): Fault[] {
  const { rowColors = [], columnColors = [] } = clues;
  for (const letter of isColoured(clues) ? lettersInOrder([...rowColors, ...columnColors]) : [undefined]) {
    const total = (lines: readonly Clue[], colours: readonly string[]): number =>
      totalOf(lines.map((runs, line) => totalOf(runs.filter((_, run) => colours[line]?.[run] === letter))));
    const [rows, columns] = [total(clues.rows, rowColors), total(clues.columns, columnColors)];
    if (rows === columns) continue;
    const cells = `${counted(rows, 'cell')}${letter === undefined ? '' : ` of colour ${letter}`}`;
    return [
      {
        message: `the row clues add up to ${cells} and the column clues to ${grouped(columns)}`,
        totals: { rows, columns },
      },
    ];
  }
  return [];
}

function lineFault(board: Board, clues: Clues, loaded: boolean): Fault {
  const line = lineName(board.faultyLine, board.height);
  const { runs, colours } = clueAt(clues, board.faultyLine);
  const cause = loaded
    ? 'does not fit the cells that the crossing lines force'
    : `needs ${grouped(clueSpan(runs, colours))} cells, and the line has ${grouped(line.direction === 'row' ? board.width : board.height)}`;
  return { message: `the clue of ${formatLineName(line)} (${formatClue(runs, ' ', colours)}) ${cause}`, line };
}
