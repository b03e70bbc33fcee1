import { cluesOf } from '../core/puzzle/clues.js';
import { blankPicture, pictureRows } from '../core/puzzle/picture.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { quote } from '../support/errors.js';
import type { FileFormat } from './format.js';
import { countBreaks } from './lines.js';
import { type Chunks, FileFault, parseSide, textOf } from './reading.js';

export const format: FileFormat = {
  sniff: sniffPbm,
  whole: true,
  isBytes: (head) => /^P4\s/.test(head),
  read: readPbm,
};

function sniffPbm(head: string): 'certain' | undefined {
  return /^\s*P[14]\s+[\d#]/i.test(head) ? 'certain' : undefined;
}

/** Netpbm's bitmaps, plain (P1) or raw (P4), one after another. A set bit is a filled cell. */
async function* readPbm(chunks: Chunks): AsyncGenerator<StatedPuzzle> {
  const cursor = new PbmCursor(await textOf(chunks));
  while (cursor.skipSpacing()) {
    const kind = cursor.word().toUpperCase();
    if (kind !== 'P1' && kind !== 'P4')
      throw cursor.fault(`expected the end of the file, "P1" or "P4", got ${quote(kind)}`);
    const [width, height] = ['width', 'height'].map((side) => cursor.side(side));
    const picture = blankPicture({ width, height });
    if (kind === 'P1') picture.cells.set(picture.cells.map(() => cursor.digit()));
    else {
      const rowBytes = Math.ceil(width / 8);
      const bytes = cursor.bytes(rowBytes * height);
      const bitAt = (x: number, y: number): number => (bytes.charCodeAt(y * rowBytes + (x >> 3)) >> (7 - (x & 7))) & 1;
      picture.cells.set(picture.cells.map((_, cell) => bitAt(cell % width, Math.floor(cell / width))));
    }
    yield { ...cluesOf(picture), solution: pictureRows(picture) };
  }
}

const SPACING = /\s+|#[^\r\n]*/y;
const WORD = /[^\s#]*/y;
/** One blank ends the header, and the next byte is a cell even if it looks like another. */
const HEADER_END = /(?:#[^\r\n]*)?\s?/y;
const ENDS_EARLY = 'the file ends early, before its last row; copy it again';

class PbmCursor {
  private at = 0;

  constructor(private readonly text: string) {}

  /** Returns whether anything follows. */
  skipSpacing(): boolean {
    while (this.match(SPACING) !== '');
    return this.at < this.text.length;
  }

  word(): string {
    this.skipSpacing();
    return this.match(WORD);
  }

  side(name: string): number {
    const word = this.word();
    try {
      return parseSide(word, name, 0);
    } catch {
      // Counting lines is slow, so it waits for a fault.
      return parseSide(word, name, this.line());
    }
  }

  digit(): number {
    if (!this.skipSpacing()) throw this.fault(ENDS_EARLY);
    const mark = this.text[this.at++];
    if (mark !== '0' && mark !== '1') throw this.fault(`expected 0 or 1 for each cell, got ${quote(mark)}`);
    return Number(mark);
  }

  bytes(count: number): string {
    this.match(HEADER_END);
    // A program that wrote its header as text on Windows leaves the LF of a CR LF.
    if (this.text.startsWith('\r\n', this.at - 1) && this.text.length - this.at === count + 1) this.at++;
    if (this.at + count > this.text.length) throw this.fault(ENDS_EARLY);
    this.at += count;
    return this.text.slice(this.at - count, this.at);
  }

  fault(cause: string): FileFault {
    return new FileFault(this.line(), cause);
  }

  private line(): number {
    return 1 + countBreaks(this.text.slice(0, this.at));
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0] ?? '';
    this.at += found.length;
    return found;
  }
}
