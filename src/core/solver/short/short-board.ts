import type { LineClue } from '../../puzzle/clues.js';
import type { Size } from '../../puzzle/size.js';
import * as bits from '../bits.js';
import { Board, type Direction } from '../board.js';
import * as shortLine from './short-line.js';

// V8 folds a module's own constants into a loop, but checks an import at each use.
const { BEYOND_SLIDING, CONTRADICTION, countBits, highestBit, lowestBit, NOTHING_NEW } = bits;
const { newlyDecided, packedLeft, settleShortLine } = shortLine;

/** The board of a black-and-white puzzle whose lines each fit one word, which is several times as fast for that. */
export class ShortBoard extends Board {
  /** For each line, its filled cells and then its empty ones. */
  private readonly known: Int32Array;
  /** For each line, the filled cells of some placement of its runs. */
  private readonly clues: Int32Array;

  constructor(size: Size) {
    super(size);
    this.clues = new Int32Array(size.height + size.width);
    this.known = new Int32Array(2 * this.clues.length);
  }

  protected setClue(line: number, { runs }: LineClue): void {
    this.clues[line] = packedLeft(runs);
  }

  protected readClue(line: number, cells: Uint8Array, first: number, stride: number): void {
    const length = line < this.height ? this.width : this.height;
    let filled = 0;
    for (let position = 0, at = first; position < length; position++, at += stride) filled |= cells[at] << position;
    this.clues[line] = filled;
  }

  protected forgetCells(): void {
    const { known } = this;
    for (let at = 0; at < known.length; at++) known[at] = 0;
  }

  candidatesAt(x: number, y: number): number {
    return ((~this.known[2 * y] >>> x) & 1) | (((~this.known[2 * y + 1] >>> x) & 1) << 1);
  }

  protected openCells(y: number): number {
    return ~(-1 << this.width) & ~(this.known[2 * y] | this.known[2 * y + 1]);
  }

  protected ruleOut(line: number, position: number, colour: number): void {
    this.known[2 * line + colour] |= 1 << position;
  }

  protected sweep(pass: number, { first, stale }: Direction, crossed: Direction): boolean {
    const { known, clues, steps, solvable } = this;
    const length = first === 0 ? this.width : this.height;
    const cells = ~(-1 << length);
    const firstCrossing = 2 * crossed.first;
    let { undecided } = this;
    let changed = 0;
    for (let due = stale[0]; due !== 0; due &= due - 1) {
      const line = first + lowestBit(due);
      const filled = known[2 * line];
      const empty = known[2 * line + 1];
      // Of a picture's line the finished ends are cut off, each at an empty cell.
      // The picture's own cells between them are a placement of the runs that remain.
      const open = solvable ? cells & ~(filled | empty) : cells;
      if (open === 0) continue;
      const start = 32 - Math.clz32(empty & ~(open | -open));
      const size = lowestBit((empty | ~cells) & (-2 << highestBit(open))) - start;
      const mask = ~(-1 << size);
      const settled = settleShortLine(
        size,
        (clues[line] >> start) & mask,
        (filled >> start) & mask,
        (empty >> start) & mask,
      );
      if (settled === NOTHING_NEW) continue;
      if (settled === CONTRADICTION) {
        this.faultyLine = line;
        return false;
      }
      const nowFilled = newlyDecided[0] << start;
      const nowEmpty = newlyDecided[1] << start;
      const decided = nowFilled | nowEmpty;
      known[2 * line] = filled | nowFilled;
      known[2 * line + 1] = empty | nowEmpty;
      const crossingBit = due & -due;
      for (let rest = decided; rest !== 0; rest &= rest - 1) {
        const cell = lowestBit(rest);
        known[(firstCrossing + (cell << 1)) | ((nowEmpty >> cell) & 1)] |= crossingBit;
      }
      changed |= decided;
      const count = countBits(decided);
      undecided -= count;
      steps.add(pass, count, settled === BEYOND_SLIDING);
    }
    this.undecided = undecided;
    stale[0] = 0;
    crossed.stale[0] |= changed;
    return true;
  }
}
