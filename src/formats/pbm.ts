import { text as textOf } from 'node:stream/consumers';
import { cluesOf } from '../core/puzzle/clues.js';
import { blankPicture, pictureRows } from '../core/puzzle/picture.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { quote } from '../support/errors.js';
import type { FileFormat } from './format.js';
import { countBreaks } from './lines.js';
import { type Chunks, FileFault, parseSide, unexpected } from './reading.js';

export const format: FileFormat = {
  sniff: (head) => (/^\s*P[14]\s+[\d#]/i.test(head) ? 'certain' : undefined),
  whole: true,
  isBytes: (head) => /^P4\s/.test(head),
  read: readPbm,
};

const SPACING = /\s+|#[^\r\n]*/y;
const WORD = /[^\s#]*/y;
const MARK = /./sy;
/** One blank ends the header, and the next byte is a cell even if it looks like another. */
const HEADER_END = /(?:#[^\r\n]*)?\s?/y;
const ENDS_EARLY = 'the file ends early, before its last row; copy it again';

/** Netpbm's bitmaps, plain (P1) or raw (P4), one after another. A set bit is a filled cell. */
async function* readPbm(chunks: Chunks): AsyncGenerator<StatedPuzzle> {
  const text = await textOf(chunks);
  let at = 0;
  let line = 1;
  const take = (pattern: RegExp): string => {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0] ?? '';
    at += found.length;
    line += countBreaks(found);
    return found;
  };
  const next = (pattern: RegExp): string => {
    while (take(SPACING) !== '');
    return take(pattern);
  };
  const digit = (): number => {
    const mark = next(MARK);
    if (mark === '0' || mark === '1') return Number(mark);
    throw new FileFault(line, mark === '' ? ENDS_EARLY : `expected 0 or 1 for each cell, got ${quote(mark)}`);
  };
  for (let kind = next(WORD); kind !== ''; kind = next(WORD)) {
    if (!/^P[14]$/i.test(kind)) throw unexpected(line, 'the end of the file, "P1" or "P4"', kind);
    const [width, height] = ['width', 'height'].map((side) => parseSide(next(WORD), side, line));
    const picture = blankPicture({ width, height });
    if (kind[1] === '1') picture.cells.set(picture.cells.map(digit));
    else {
      const rowBytes = Math.ceil(width / 8);
      take(HEADER_END);
      // A program that wrote its header as text on Windows leaves the LF of a CR LF.
      if (text.startsWith('\r\n', at - 1) && text.length - at === rowBytes * height + 1) at++;
      const bitAt = (x: number, y: number): number =>
        (text.charCodeAt(at + y * rowBytes + (x >> 3)) >> (7 - (x & 7))) & 1;
      picture.cells.set(picture.cells.map((_, cell) => bitAt(cell % width, Math.floor(cell / width))));
      at += rowBytes * height;
      if (at > text.length) throw new FileFault(line, ENDS_EARLY);
    }
    yield { ...cluesOf(picture), solution: pictureRows(picture) };
  }
}
