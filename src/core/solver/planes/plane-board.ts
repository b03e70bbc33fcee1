import { type LineClue, readRuns } from '../../puzzle/clues.js';
import { colourAt } from '../../puzzle/palette.js';
import type { Size } from '../../puzzle/size.js';
import * as bits from '../bits.js';
import { Board, type Direction } from '../board.js';
import { gapAfter, type Line, placed } from './line.js';
import { LineMemory } from './line-memory.js';

// As in tight-line.ts, V8 folds these into the loops.
const { BEYOND_SLIDING, bitsBelow, CONTRADICTION, countBits, lowestBit, NOTHING_NEW, takeLowestBit, wordsFor } = bits;
const { possible } = placed;

interface BoardLine extends Line {
  /** Where its planes start in the board's block. */
  readonly offset: number;
}

/** The board of any puzzle. Each line keeps, for each colour, the cells that may still take it. */
export class PlaneBoard extends Board {
  /** Every line's planes in one block. */
  private readonly known: Int32Array;
  private readonly memory: LineMemory;
  private readonly lines: readonly BoardLine[];
  /** `known` while every cell may be anything. */
  private readonly unknown: Int32Array;

  constructor(size: Size, letters?: number) {
    super(size, letters);
    const { colours } = this;
    const { width, height } = size;
    this.known = new Int32Array((colours + 1) * (height * wordsFor(width) + width * wordsFor(height)));
    const runs = new Uint16Array(2 * width * height);
    const runColours = new Uint8Array(runs.length);
    let wordsUsed = 0;
    let runsUsed = 0;
    this.lines = Array.from({ length: height + width }, (_, index): BoardLine => {
      const length = index < height ? width : height;
      const words = wordsFor(length);
      const offset = wordsUsed;
      wordsUsed += (colours + 1) * words;
      runsUsed += length;
      const planes = this.known.subarray(offset, wordsUsed);
      for (let at = 0; at < planes.length; at++) planes[at] = bitsBelow(length, at % words);
      const span = [runsUsed - length, runsUsed];
      return {
        length,
        runs: runs.subarray(...span),
        colours: runColours.subarray(...span),
        runCount: 0,
        slack: length,
        planes,
        offset,
      };
    });
    this.unknown = this.known.slice();
    this.memory = new LineMemory(this.lines, width * height);
  }

  candidatesAt(x: number, y: number): number {
    const { planes } = this.lines[y];
    const words = wordsFor(this.width);
    let candidates = 0;
    for (let colour = 0; colour <= this.colours; colour++)
      candidates |= ((planes[colour * words + (x >> 5)] >>> x) & 1) << colour;
    return candidates;
  }

  protected openCells(y: number, word: number): number {
    return withSeveral(this.lines[y].planes, word, wordsFor(this.width));
  }

  protected ruleOut(line: number, position: number, colour: number): void {
    const { planes, length } = this.lines[line];
    planes[colour * wordsFor(length) + (position >> 5)] &= ~(1 << position);
  }

  protected setClue(index: number, { runs, colours }: LineClue): void {
    const line = this.lines[index];
    for (let run = 0; run < runs.length; run++) {
      line.runs[run] = runs[run];
      line.colours[run] = colours === undefined ? 1 : colourAt(colours, run);
    }
    this.takeRuns(index, runs.length);
  }

  protected readClue(index: number, cells: Uint8Array, first: number, stride: number): void {
    const line = this.lines[index];
    this.takeRuns(index, readRuns(cells, first, stride, line.length, line.runs, line.colours));
  }

  /** Makes the first of a line's runs its clue. */
  private takeRuns(index: number, count: number): void {
    const line = this.lines[index];
    line.runCount = count;
    line.slack = line.length;
    for (let run = 0; run < count; run++) line.slack -= line.runs[run] + gapAfter(line, run);
    this.memory.forget(index);
  }

  protected forgetCells(): void {
    this.known.set(this.unknown);
    if (this.colours === 1) return;
    // Ruling out a colour that no clue has would count as steps, and the measures would depend on the palette.
    let used = 0;
    for (const { colours, runCount } of this.lines) for (let run = 0; run < runCount; run++) used |= 1 << colours[run];
    for (let colour = 1; colour <= this.colours && used !== 0; colour++) {
      if ((used >> colour) & 1) continue;
      for (const { planes, length } of this.lines)
        planes.fill(0, colour * wordsFor(length), (colour + 1) * wordsFor(length));
    }
  }

  protected sweep(pass: number, { first, stale }: Direction, crossed: Direction): boolean {
    const { lines } = this;
    for (let position = takeLowestBit(stale); position >= 0; position = takeLowestBit(stale)) {
      const index = first + position;
      const settled = this.memory.settle(lines[index], index);
      if (settled === NOTHING_NEW) continue;
      if (settled === CONTRADICTION) {
        this.faultyLine = index;
        return false;
      }
      const decided = this.takePlanes(lines[index], position, crossed);
      this.undecided -= decided;
      this.steps.add(pass, decided, settled === BEYOND_SLIDING);
    }
    return true;
  }

  /** Rules out on a line, and on those that cross it, all that is not `possible`. Returns how many cells that decides. */
  private takePlanes({ length, planes }: BoardLine, position: number, crossed: Direction): number {
    const { known, colours } = this;
    const words = wordsFor(length);
    const crossing = this.lines[crossed.first];
    const crossingWords = wordsFor(crossing.length);
    const stride = crossing.planes.length;
    const others = ~(1 << position);
    let decided = 0;
    for (let word = 0; word < words; word++) {
      let changed = 0;
      for (let colour = 0; colour <= colours; colour++) {
        const at = colour * words + word;
        const lost = planes[at] ^ possible[at];
        planes[at] = possible[at];
        changed |= lost;
        const base = crossing.offset + 32 * word * stride + colour * crossingWords + (position >> 5);
        for (let rest = lost; rest !== 0; rest &= rest - 1) known[base + lowestBit(rest) * stride] &= others;
      }
      crossed.stale[word] |= changed;
      decided += countBits(changed & ~withSeveral(planes, word, words));
    }
    return decided;
  }
}

/** The cells of one word that are on two planes or more. */
function withSeveral(planes: Int32Array, word: number, words: number): number {
  let once = 0;
  let twice = 0;
  for (let at = word; at < planes.length; at += words) {
    twice |= once & planes[at];
    once |= planes[at];
  }
  return twice;
}
