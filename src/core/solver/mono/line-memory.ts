import type { Size } from '../../puzzle/size.js';
import { type Settled, wordsFor } from '../bits.js';
import { type Line, newlyEmpty, newlyFilled } from './line.js';
import { settleLongLine } from './long-line.js';

/** Room for the lines of a few solves of the largest grid that is made. */
const SLOT_BITS = 16;

/**
 * What a board's long lines came to, by their known cells. Repair and steering solve one picture many times with a cell
 * or two changed, so most lines come round again just as they were.
 */
export class LineMemory {
  /** For each line, a number that no other clue has had. A slot counts only while it bears that number. */
  private readonly editions: Float64Array;
  private readonly slotEditions = new Float64Array(1 << SLOT_BITS);
  /** A slot's entry is an outcome, then for each word: filled, empty, newly filled and newly empty. */
  private readonly entries: Int32Array;
  private readonly entryWords: number;
  private latestEdition = 0;

  constructor({ width, height }: Size) {
    this.editions = new Float64Array(height + width);
    this.entryWords = 1 + 4 * wordsFor(Math.max(width, height));
    this.entries = new Int32Array(this.entryWords << SLOT_BITS);
  }

  /** Call this when a line is given a clue. */
  forget(index: number): void {
    this.editions[index] = ++this.latestEdition;
  }

  /** As `settleLongLine`, for the line of this number. */
  settle(line: Line, index: number): Settled {
    const { entries } = this;
    const { filled, empty } = line;
    const edition = this.editions[index];
    let hash = Math.imul(edition, 0xc2b2ae35);
    for (let word = 0; word < filled.length; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ filled[word], 0x85ebca6b);
      hash = Math.imul(hash ^ (hash >>> 15) ^ empty[word], 0x9e3779b1);
    }
    const slot = hash >>> (32 - SLOT_BITS);
    const entry = slot * this.entryWords;
    let differences = Number(this.slotEditions[slot] !== edition);
    for (let word = 0, at = entry + 1; differences === 0 && word < filled.length; word++, at += 4) {
      differences |= (entries[at] ^ filled[word]) | (entries[at + 1] ^ empty[word]);
      newlyFilled[word] = entries[at + 2];
      newlyEmpty[word] = entries[at + 3];
    }
    if (differences === 0) return entries[entry] as Settled;

    const settled = settleLongLine(line);
    this.slotEditions[slot] = edition;
    entries[entry] = settled;
    for (let word = 0, at = entry + 1; word < filled.length; word++, at += 4) {
      entries[at] = filled[word];
      entries[at + 1] = empty[word];
      entries[at + 2] = newlyFilled[word];
      entries[at + 3] = newlyEmpty[word];
    }
    return settled;
  }
}
