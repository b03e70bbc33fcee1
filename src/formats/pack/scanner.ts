import { NonoforgeError } from '../../support/errors.js';
import { parseEditedJson } from '../../support/files/json-file.js';
import { LIMITS } from '../../support/limits.js';
import { megabytes } from '../../support/words.js';
import { placeReached } from './validate-pack.js';

const [QUOTE, BACKSLASH, COMMA, NEWLINE] = [...'"\\,\n'].map((character) => character.charCodeAt(0));
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = [...'{}[]'].map((character) => character.charCodeAt(0));
/** Directly inside a list that is a field of the pack. */
const LIST_DEPTH = 2;
/** Room for as many rejections as a pack may have puzzles. */
const MOST_HEADER_VALUES = 5 * LIMITS.puzzlesInPack;

/**
 * Cuts the text of each puzzle out of a pack's JSON, in any layout, as chunks arrive. What remains is the header.
 * It only finds the boundaries: `JSON.parse` reads the puzzles, many times faster than a streaming parser would.
 */
export class PackScanner {
  /** The text up to the first puzzle, once that has been reached. */
  opening = '';
  private inPuzzles = false;
  private puzzleCount = 0;
  private header = '';
  /** The text since the last boundary, from earlier chunks. */
  private piece = '';
  private depth = 0;
  private inString = false;
  private escaped = false;
  private line = 1;
  /** The lines on which the list of puzzles opens and closes. */
  private readonly cut = { from: 0, to: 0 };

  constructor(private readonly name: string) {}

  /** Returns the JSON of each puzzle that this chunk completes. */
  push(chunk: string): string[] {
    const puzzles: string[] = [];
    let from = 0;
    for (let at = this.nextBoundary(chunk, 0); at < chunk.length; at = this.nextBoundary(chunk, from)) {
      this.piece += chunk.slice(from, at);
      this.atBoundary(chunk[at], puzzles);
      this.piece = '';
      from = at + 1;
    }
    this.piece += chunk.slice(from);
    if (this.header.length + this.piece.length <= LIMITS.bytesParsedWhole) return puzzles;
    throw this.fault(`past the limit of ${megabytes(LIMITS.bytesParsedWhole)} for one value`);
  }

  /** The fields, with no puzzles in their list: all of them once the file has ended, and till then those of the opening. */
  fields(hasEnded: boolean): Record<string, unknown> {
    const { name, header, piece, cut } = this;
    if (hasEnded && this.inPuzzles) throw this.fault('the file ends early', '; copy it again');
    const text = hasEnded ? header + piece : `${this.opening}]}`;
    const lineOf = (line: number): number => (cut.to > 0 && line >= cut.from ? line + cut.to - cut.from : line);
    // The copy has ordinary prototypes, as the puzzles do.
    return Object(structuredClone(parseEditedJson(name, text, MOST_HEADER_VALUES, lineOf)));
  }

  /** The index of the next mark that opens a field's list, follows a puzzle, or is a fault. */
  private nextBoundary(chunk: string, from: number): number {
    const { inPuzzles } = this;
    let { depth, inString, line } = this;
    let at = from + (this.escaped ? 1 : 0);
    for (; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (inString) {
        if (code === QUOTE) inString = false;
        else if (code === BACKSLASH) at++;
        else if (code === NEWLINE) break;
      } else if (code === COMMA) {
        if (depth === LIST_DEPTH && inPuzzles) break;
      } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (++depth > LIMITS.jsonDepth || (depth === LIST_DEPTH && code === OPEN_LIST)) break;
      } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        if (--depth < LIST_DEPTH && inPuzzles) break;
      } else if (code === QUOTE) inString = true;
      else if (code === NEWLINE) line++;
    }
    this.depth = depth;
    this.inString = inString;
    this.line = line;
    this.escaped = at > chunk.length;
    return at;
  }

  private atBoundary(mark: string, puzzles: string[]): void {
    const { piece, inPuzzles, line } = this;
    if (this.inString) throw this.fault('a quote is not closed');
    if (this.depth > LIMITS.jsonDepth) throw this.fault(`nested past the limit of ${LIMITS.jsonDepth} levels`);
    if (!inPuzzles) {
      this.header += piece + mark;
      this.inPuzzles = /[{,]\s*"puzzles"\s*:\s*$/.test(piece);
      if (!this.inPuzzles || this.opening !== '') return;
      this.opening = this.header;
      this.cut.from = line;
      return;
    }
    // A comma after the last puzzle is what deleting a line leaves, and can mean only one thing.
    if (piece.trim() !== '') {
      puzzles.push(piece);
      this.puzzleCount++;
    } else if (mark === ',') throw this.fault('a comma stands alone');
    if (mark === ',') return;
    this.inPuzzles = false;
    this.header += mark;
    this.cut.to ||= line;
  }

  private fault(cause: string, advice = ''): NonoforgeError {
    const place = this.inPuzzles ? `, in ${placeReached(this.puzzleCount, this.piece)}` : '';
    return new NonoforgeError(`${this.name}: line ${this.line}: ${cause}${place}${advice}`);
  }
}
