import { type Clues, clueAt, colourCount, isColoured, type LineClue } from '../../core/puzzle/clues.js';
import { letterOf } from '../../core/puzzle/palette.js';
import { fitsClues, lineFits, RUNS, totalOf } from '../../core/solver/fits-clues.js';
import { BLACK, BLANK, CROSS, firm, isTentative, type Mark } from './marks.js';

/** The marks that a move replaced, by cell. */
type Move = Map<number, Mark>;

const LEAST_CROSSES_A_FILL = 0.2;

/** One player's marks on one puzzle, and the way back. Cells are numbered row by row. */
export class Game {
  readonly width: number;
  readonly height: number;
  readonly marks: Mark[];
  /** The marks that fill a cell: black, or each colour's letter. */
  readonly fills: readonly Mark[];
  private readonly done: Move[] = [];
  private undone: Move[] = [];
  private pending: Move = new Map();

  /** `cleared` is what a blank grid held before, which Undo then brings back. */
  constructor(
    readonly clues: Clues,
    saved = '',
    cleared = '',
  ) {
    this.width = clues.columns.length;
    this.height = clues.rows.length;
    this.fills = isColoured(clues) ? Array.from({ length: colourCount(clues) }, (_, at) => letterOf(at + 1)) : [BLACK];
    const cells = this.width * this.height;
    const known = new Set([BLANK, CROSS, ...this.fills]);
    const fits = (marks: string): boolean =>
      marks.length === cells && [...marks].every((mark) => known.has(firm(mark)));
    this.marks = [...(fits(saved) ? saved : BLANK.repeat(cells))];
    if (this.isBlank && fits(cleared)) this.done.push(new Map([...cleared].entries()));
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  get isBlank(): boolean {
    return this.marks.every((mark) => mark === BLANK);
  }

  /** A no-guess puzzle has one solution, so whatever fits the clues is it. Crosses are optional. */
  get isSolved(): boolean {
    return fitsClues(this.clues, this.grid());
  }

  /** What the grid held before the last move, if that left it blank. */
  get cleared(): string | undefined {
    const last = this.done.at(-1);
    return last && this.isBlank ? this.marks.map((mark, cell) => last.get(cell) ?? mark).join('') : undefined;
  }

  /** Whether hints should offer crosses. A stray one does not make a player who relies on them. */
  get usesCrosses(): boolean {
    const crosses = this.count([CROSS]);
    return crosses > 0 && crosses >= this.count(this.fills) * LEAST_CROSSES_A_FILL;
  }

  /** The lines that don't fit their clues, once the grid looks finished: no cell is blank, or enough are filled. */
  faultyLines(): number[] {
    const filled = this.count(this.fills);
    const isFull = filled >= totalOf(this.clues.rows.flat()) || filled + this.count([CROSS]) === this.marks.length;
    const lines = isFull ? [...Array(this.height + this.width).keys()] : [];
    return lines.filter((line) => !lineFits(clueAt(this.clues, line), this.line(line)));
  }

  /** The firm marks, one string a row. */
  grid(): string[] {
    return this.clues.rows.map((_, y) => this.line(y));
  }

  /** The firm marks of a line. Lines are numbered rows first, then columns. */
  line(line: number): string {
    const { width, height, marks } = this;
    const along =
      line < height
        ? marks.slice(line * width, (line + 1) * width)
        : this.clues.rows.map((_, y) => marks[y * width + line - height]);
    return along.map((mark) => (isTentative(mark) ? BLANK : mark)).join('');
  }

  /** Changes every cell, as part of the open move. */
  setAll(change: (mark: Mark) => Mark): void {
    for (const [cell, mark] of this.marks.entries()) this.set(cell, change(mark));
  }

  /** Marks a cell as part of the move that `endMove` closes. */
  set(cell: number, mark: Mark): void {
    if (this.marks[cell] === mark) return;
    if (!this.pending.has(cell)) this.pending.set(cell, this.marks[cell]);
    this.marks[cell] = mark;
  }

  /** Takes back the move that is still open. */
  dropMove(): void {
    this.swap(this.pending);
    this.pending = new Map();
  }

  endMove(): void {
    if (this.pending.size === 0) return;
    this.done.push(this.pending);
    this.pending = new Map();
    this.undone = [];
  }

  undo(): void {
    this.replay(this.done, this.undone);
  }

  redo(): void {
    this.replay(this.undone, this.done);
  }

  private count(kinds: readonly Mark[]): number {
    return this.marks.filter((mark) => kinds.includes(mark)).length;
  }

  private replay(from: Move[], to: Move[]): void {
    this.dropMove();
    const move = from.pop();
    if (move !== undefined) to.push(this.swap(move));
  }

  /** Returns the move that reverses this one. */
  private swap(move: Move): Move {
    const reverse: Move = new Map();
    for (const [cell, mark] of move) {
      reverse.set(cell, this.marks[cell]);
      this.marks[cell] = mark;
    }
    return reverse;
  }
}

/**
 * Which numbers of a clue the player has visibly finished: all of them where the line's runs are the clue, and
 * otherwise those closed off from either end. It never consults the solution, so it gives nothing away.
 */
export function finishedNumbers(clue: LineClue, line: string): boolean[] {
  const { runs, colours } = clue;
  const fits = lineFits(clue, line);
  if (fits || runs.length === 0 || !line.includes(BLANK)) return Array(Math.max(1, runs.length)).fill(fits);
  const wanted = runs.map((size, run) => (colours?.[run] ?? BLACK).repeat(size));
  const runsOf = (marks: string): string[] => marks.match(RUNS) ?? [];
  const matching = (found: readonly string[], expected: readonly string[]): number => {
    const fault = found.findIndex((run, position) => run !== expected[position]);
    return fault < 0 ? found.length : fault;
  };
  const fromStart = matching(runsOf(line.slice(0, line.indexOf(BLANK))), wanted);
  const fromEnd = matching(runsOf(line.slice(line.lastIndexOf(BLANK))).reverse(), [...wanted].reverse());
  // Every number seems finished and yet the line is not its clue: it has a run too many.
  const overfull = fromStart + fromEnd >= runs.length;
  return runs.map((_, position) => !overfull && (position < fromStart || position >= runs.length - fromEnd));
}
