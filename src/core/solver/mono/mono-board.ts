import type { LineClue } from '../../puzzle/clues.js';
import type { Size } from '../../puzzle/size.js';
import {
  BEYOND_SLIDING,
  bitsBelow,
  CONTRADICTION,
  LONGEST_SHORT_LINE,
  lowestBit,
  NOTHING_NEW,
  type Settled,
  takeLowestBit,
  wordsFor,
} from '../bits.js';
import { Board, type Direction } from '../board.js';
import { type Line, MONO_MARKS, mostRunsIn, newlyEmpty, newlyFilled } from './line.js';
import { LineMemory } from './line-memory.js';
import { settleOpenStretch } from './open-stretch.js';
import { packedLeft, settleShortLine } from './short-line.js';
import { fitsTwoWords, settleTwoWordLine } from './two-word-line.js';

interface BoardLine extends Line {
  /** The line's filled cells, where a picture is loaded. */
  readonly picture: Int32Array;
}

/** The board of a black-and-white puzzle: two sets of bits a line. */
export class MonoBoard extends Board {
  private readonly lines: readonly BoardLine[];
  private readonly memory: LineMemory;
  protected readonly known: Int32Array;
  protected readonly marks = MONO_MARKS;

  constructor(size: Size) {
    super(size, 1);
    const { width, height } = size;
    this.known = new Int32Array(2 * (height * wordsFor(width) + width * wordsFor(height)));
    this.memory = new LineMemory(size);
    const runs = new Uint16Array(height * mostRunsIn(width) + width * mostRunsIn(height));
    let wordsUsed = 0;
    let runsUsed = 0;
    this.lines = Array.from({ length: height + width }, (_, index): BoardLine => {
      const length = index < height ? width : height;
      const words = wordsFor(length);
      wordsUsed += 2 * words;
      runsUsed += mostRunsIn(length);
      return {
        length,
        runs: runs.subarray(runsUsed - mostRunsIn(length), runsUsed),
        runCount: 0,
        picture: new Int32Array(words),
        filled: this.known.subarray(wordsUsed - 2 * words, wordsUsed - words),
        empty: this.known.subarray(wordsUsed - words, wordsUsed),
      };
    });
  }

  protected setClue(index: number, { runs }: LineClue): void {
    const line = this.lines[index];
    for (let run = 0; run < runs.length; run++) line.runs[run] = runs[run];
    line.runCount = runs.length;
    this.memory.forget(index);
  }

  protected readClue(index: number, cells: Uint8Array, first: number, stride: number): void {
    const line = this.lines[index];
    const { length, picture } = line;
    for (let word = 0, at = first; word < picture.length; word++) {
      let bits = 0;
      for (let bit = 0; bit < Math.min(32, length - 32 * word); bit++, at += stride) bits |= cells[at] << bit;
      picture[word] = bits;
    }
    line.runCount = runsOfBits(picture, line.runs);
    this.memory.forget(index);
  }

  protected forgetCells(): void {
    this.known.fill(0);
  }

  candidatesAt(x: number, y: number): number {
    const { filled, empty } = this.lines[y];
    return ((~filled[x >> 5] >>> x) & 1) | (((~empty[x >> 5] >>> x) & 1) << 1);
  }

  protected openCells(y: number, word: number): number {
    const { filled, empty } = this.lines[y];
    return bitsBelow(this.width, word) & ~(filled[word] | empty[word]);
  }

  protected ruleOut(line: number, position: number, colour: number): void {
    const { filled, empty } = this.lines[line];
    (colour === 0 ? filled : empty)[position >> 5] |= 1 << position;
  }

  protected sweep(pass: number, { first, stale }: Direction, crossed: Direction): boolean {
    const { lines } = this;
    for (let position = takeLowestBit(stale); position >= 0; position = takeLowestBit(stale)) {
      const index = first + position;
      const line = lines[index];
      const settled = (this.solvable ? settleOpenStretch(line, line.picture) : undefined) ?? this.settle(line, index);
      if (settled === NOTHING_NEW) continue;
      if (settled === CONTRADICTION) {
        this.faultyLine = index;
        return false;
      }
      const decided = this.takeNewCells(line, position, crossed);
      this.undecided -= decided;
      this.steps.add(pass, decided, settled === BEYOND_SLIDING);
    }
    return true;
  }

  private settle(line: Line, index: number): Settled {
    const { length, runs, runCount, filled, empty } = line;
    if (length <= LONGEST_SHORT_LINE) return settleShortLine(length, packedLeft(runs, runCount), filled[0], empty[0]);
    return fitsTwoWords(line) ? settleTwoWordLine(line) : this.memory.settle(line, index);
  }

  /** Marks the newly decided cells on their line and on the lines that cross it, and returns their count. */
  private takeNewCells(line: Line, position: number, { first, stale }: Direction): number {
    const { lines } = this;
    const crossingWord = position >> 5;
    const crossingBit = 1 << position;
    let decided = 0;
    for (let word = 0; word < line.filled.length; word++) {
      line.filled[word] |= newlyFilled[word];
      line.empty[word] |= newlyEmpty[word];
      stale[word] |= newlyFilled[word] | newlyEmpty[word];
      for (let bits = newlyFilled[word]; bits !== 0; bits &= bits - 1, decided++) {
        const crossing = first + word * 32 + lowestBit(bits);
        lines[crossing].filled[crossingWord] |= crossingBit;
      }
      for (let bits = newlyEmpty[word]; bits !== 0; bits &= bits - 1, decided++) {
        const crossing = first + word * 32 + lowestBit(bits);
        lines[crossing].empty[crossingWord] |= crossingBit;
      }
    }
    return decided;
  }
}

/** Writes the runs of set bits to the start of `into`, and returns their count. The highest bit must be clear. */
function runsOfBits(words: Int32Array, into: Uint16Array): number {
  let edges = 0;
  let previous = 0;
  for (let word = 0, carry = 0; word < words.length; carry = words[word++] >>> 31) {
    for (let bits = words[word] ^ ((words[word] << 1) | carry); bits !== 0; bits &= bits - 1) {
      const position = 32 * word + lowestBit(bits);
      // Edges come in pairs, and the second overwrites the first with the run's size.
      into[edges++ >> 1] = position - previous;
      previous = position;
    }
  }
  return edges >> 1;
}
