import type { Settled } from '../bits.js';
import { type Line, placed } from './line.js';
import { settleLine } from './settle.js';

const { possible } = placed;

/** Both leave room for the lines of a few solves, the second on the largest grid that is made. */
const SLOTS_A_CELL = 4;
const MOST_WORDS_HELD = 1 << 21;

/**
 * What a board's lines came to, by their known cells. Repair and steering solve one picture many times with a cell
 * or two changed, so most lines come round again just as they were.
 */
export class LineMemory {
  /** For each line, a number that no other clue has had. A slot counts only while it bears that number. */
  private readonly editions: Float64Array;
  private readonly slotEditions: Float64Array;
  /** A slot's entry is an outcome, then each word of the planes before and after. */
  private readonly entries: Int32Array;
  private readonly entryWords: number;
  private readonly slotBits: number;
  private latestEdition = 0;

  constructor(lines: readonly Line[], cells: number) {
    this.editions = new Float64Array(lines.length);
    this.entryWords = 1 + 2 * Math.max(...lines.map(({ planes }) => planes.length));
    this.slotBits = Math.floor(Math.log2(Math.min(SLOTS_A_CELL * cells, MOST_WORDS_HELD / this.entryWords)));
    this.slotEditions = new Float64Array(1 << this.slotBits);
    this.entries = new Int32Array(this.entryWords << this.slotBits);
  }

  /** Call this when a line is given a clue. */
  forget(index: number): void {
    this.editions[index] = ++this.latestEdition;
  }

  /** As `settleLine`, for the line of this number. Of `placed` it sets only `possible`. */
  settle(line: Line, index: number): Settled {
    const { entries } = this;
    const { planes } = line;
    const edition = this.editions[index];
    let hash = Math.imul(edition, 0xc2b2ae35);
    for (let word = 0; word < planes.length; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ planes[word], 0x9e3779b1);
    const slot = hash >>> (32 - this.slotBits);
    const entry = slot * this.entryWords;
    let differences = Number(this.slotEditions[slot] !== edition);
    for (let word = 0, at = entry + 1; word < planes.length; word++, at += 2) {
      differences |= entries[at] ^ planes[word];
      possible[word] = entries[at + 1];
    }
    if (differences === 0) return entries[entry] as Settled;

    this.slotEditions[slot] = edition;
    entries[entry] = settleLine(line);
    for (let word = 0, at = entry + 1; word < planes.length; word++, at += 2) {
      entries[at] = planes[word];
      entries[at + 1] = possible[word];
    }
    return entries[entry] as Settled;
  }
}
