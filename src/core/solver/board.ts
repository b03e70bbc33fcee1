import { type Clues, clueAt, clueSpan, type LineClue } from '../puzzle/clues.js';
import { type AnyPicture, markCodes } from '../puzzle/picture.js';
import type { Size } from '../puzzle/size.js';
import { bitsBelow, highestBit, lowestBit, wordsFor } from './bits.js';
import { type Candidates, coloursAmong, isDecided } from './candidates.js';
import { StepLog } from './step-log.js';

/** A row or a column, counted from 0. */
export interface LineName {
  readonly direction: 'row' | 'column';
  readonly index: number;
}

/** Names a line by its number among the rows and then the columns. */
export function lineName(line: number, height: number): LineName {
  return line < height ? { direction: 'row', index: line } : { direction: 'column', index: line - height };
}

/** "row 3", counted from 1 as people do. */
export function formatLineName({ direction, index }: LineName): string {
  return `${direction} ${index + 1}`;
}

const UNDECIDED_MARK = '?'.charCodeAt(0);

export type PassOutcome = 'goes-on' | 'ended' | 'contradiction';

/** The rows, or the columns. */
export interface Direction {
  /** The number of the first of these lines. */
  readonly first: number;
  /** A bit for each line that changed since it was last settled. Skipping the others leaves the pass count as it is. */
  readonly stale: Int32Array;
}

/**
 * A grid being solved by line logic: the passes, whatever way its lines are held. Lines are numbered rows first.
 * Make one for a size and load many puzzles into it: solving allocates nothing.
 */
export abstract class Board implements Size {
  readonly width: number;
  readonly height: number;
  /** The steps since the latest first pass. */
  readonly steps: StepLog;
  undecided = 0;
  /** The line that the latest contradiction was found on. */
  faultyLine = -1;
  private readonly rows: Direction;
  private readonly columns: Direction;
  /** Clues read off a picture have a solution, so a finished line needs no second look. */
  protected solvable = false;
  /** Black and white has one. */
  readonly colours: number;
  /** The character code of an empty cell, and of each colour. */
  private readonly marks: readonly number[];

  /** `letters` is the number of colours, and undefined for black and white. */
  constructor({ width, height }: Size, letters?: number) {
    this.marks = markCodes(letters);
    this.colours = letters ?? 1;
    this.width = width;
    this.height = height;
    this.steps = new StepLog(width * height, this.colours);
    this.rows = { first: 0, stale: new Int32Array(wordsFor(height)) };
    this.columns = { first: height, stale: new Int32Array(wordsFor(width)) };
  }

  abstract candidatesAt(x: number, y: number): Candidates;
  /** One word of a row's undecided cells. */
  protected abstract openCells(y: number, word: number): number;
  protected abstract ruleOut(line: number, position: number, colour: number): void;
  protected abstract setClue(line: number, clue: LineClue): void;
  protected abstract readClue(line: number, cells: Uint8Array, first: number, stride: number): void;
  protected abstract forgetCells(): void;
  /** Settles the stale lines of one direction. False, with `faultyLine` set, on a contradiction. */
  protected abstract sweep(pass: number, swept: Direction, crossed: Direction): boolean;

  /** Starts on a set of clues. False, with `faultyLine` set, where a clue is too long for its line. */
  loadClues(clues: Clues): boolean {
    this.solvable = false;
    this.faultyLine = -1;
    for (let line = 0; line < this.height + this.width; line++) {
      const clue = clueAt(clues, line);
      if (clueSpan(clue.runs, clue.colours) > (line < this.height ? this.width : this.height)) {
        this.faultyLine = line;
        break;
      }
      this.setClue(line, clue);
    }
    this.clear();
    return this.faultyLine < 0;
  }

  /** Starts on the clues of a picture. */
  loadPicture({ cells }: AnyPicture): void {
    this.solvable = true;
    for (let y = 0; y < this.height; y++) this.readClue(y, cells, y * this.width, 1);
    for (let x = 0; x < this.width; x++) this.readClue(this.height + x, cells, x, this.width);
    this.clear();
  }

  /** Sets one cell of the loaded picture and reads its two clues again. What is known stays until `clear`. */
  paint({ cells }: AnyPicture, cell: number, value: number): void {
    const x = cell % this.width;
    const y = (cell - x) / this.width;
    cells[cell] = value;
    this.readClue(y, cells, y * this.width, 1);
    this.readClue(this.height + x, cells, x, this.width);
    this.markStale(x, y);
  }

  /** Forgets every known cell and keeps the clues. */
  clear(): void {
    this.forgetCells();
    const rows = this.rows.stale;
    const columns = this.columns.stale;
    for (let word = 0; word < rows.length; word++) rows[word] = bitsBelow(this.height, word);
    for (let word = 0; word < columns.length; word++) columns[word] = bitsBelow(this.width, word);
    this.undecided = this.width * this.height;
  }

  /** Supposes that an undecided cell is this one of its candidates. The next passes draw the consequences. */
  suppose(x: number, y: number, candidate: Candidates): void {
    for (const colour of coloursAmong(this.candidatesAt(x, y) & ~candidate)) {
      this.ruleOut(y, x, colour);
      this.ruleOut(this.height + x, y, colour);
    }
    this.markStale(x, y);
    this.undecided--;
  }

  private markStale(x: number, y: number): void {
    this.rows.stale[y >> 5] |= 1 << y;
    this.columns.stale[x >> 5] |= 1 << x;
  }

  /** Odd passes sweep the rows, and even ones the columns. */
  runPass(pass: number): PassOutcome {
    const { rows, columns, steps } = this;
    if (pass === 1) steps.count = 0;
    const before = steps.count;
    const holds = pass % 2 === 1 ? this.sweep(pass, rows, columns) : this.sweep(pass, columns, rows);
    if (!holds) return 'contradiction';
    return (steps.count === before && pass > 1) || (this.undecided === 0 && this.solvable) ? 'ended' : 'goes-on';
  }

  /** Runs passes until no line gives more. False, with `faultyLine` set, on a contradiction. */
  propagate(): boolean {
    let outcome = this.runPass(1);
    for (let pass = 2; outcome === 'goes-on'; pass++) outcome = this.runPass(pass);
    return outcome === 'ended';
  }

  /** Solves the loaded clues from an empty grid. True where they are no-guess. */
  solveAfresh(): boolean {
    this.clear();
    return this.propagate() && this.undecided === 0;
  }

  /** Writes the undecided cells' indexes to the start of `into`, and returns their count. */
  listUndecided(into: Int32Array): number {
    let count = 0;
    for (let y = 0; y < this.height; y++) {
      for (let first = 0; first < this.width; first += 32) {
        for (let open = this.openCells(y, first >> 5); open !== 0; open &= open - 1) {
          into[count++] = y * this.width + first + lowestBit(open);
        }
      }
    }
    return count;
  }

  /** The lines that a pass is about to visit. */
  linesDue(pass: number): number[] {
    const { first, stale } = pass % 2 === 1 ? this.rows : this.columns;
    const lines: number[] = [];
    for (let at = 0; at < 32 * stale.length; at++) if ((stale[at >> 5] >>> at) & 1) lines.push(first + at);
    return lines;
  }

  candidatesOn(line: number): Candidates[] {
    const { width, height } = this;
    return line < height
      ? Array.from({ length: width }, (_, x) => this.candidatesAt(x, line))
      : Array.from({ length: height }, (_, y) => this.candidatesAt(line - height, y));
  }

  /** What is known, one string a row, with `?` for an undecided cell. */
  grid(): string[] {
    const codes = new Array<number>(this.width).fill(0);
    return Array.from({ length: this.height }, (_, y) => {
      for (let x = 0; x < this.width; x++) {
        const cell = this.candidatesAt(x, y);
        codes[x] = isDecided(cell) ? this.marks[highestBit(cell)] : UNDECIDED_MARK;
      }
      return String.fromCharCode(...codes);
    });
  }
}
