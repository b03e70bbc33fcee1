import { messageOnOneLine, NonoforgeError, quote } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { grouped, megabytes } from '../../support/words.js';

const [QUOTE, BACKSLASH, COMMA, COLON, NEWLINE] = [...'"\\,:\n'].map((character) => character.charCodeAt(0));
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = [...'{}[]'].map((character) => character.charCodeAt(0));

type Place = 'start' | 'key' | 'value' | 'puzzle' | 'after-puzzles' | 'end';

/**
 * Cuts a pack's JSON, in any layout, into its top-level fields and the text of each puzzle, as chunks arrive.
 * It only finds the boundaries: `JSON.parse` reads the pieces, many times faster than a streaming parser would.
 */
export class PackScanner {
  /** The top-level fields met so far, but for `puzzles`. */
  readonly fields: Record<string, unknown> = Object.create(null);
  sawPuzzles = false;
  private puzzleCount = 0;
  private place: Place = 'start';
  private key = '';
  /** The text of the current piece from earlier chunks. */
  private piece = '';
  private depth = 0;
  private inString = false;
  private escaped = false;
  private line = 1;

  constructor(private readonly name: string) {}

  /** Returns the JSON of each puzzle that this chunk completes. */
  push(chunk: string): string[] {
    const puzzles: string[] = [];
    let from = 0;
    for (let at = this.nextBoundary(chunk, 0); at < chunk.length; at = this.nextBoundary(chunk, from)) {
      const text = this.piece + chunk.slice(from, at);
      this.piece = '';
      this.atBoundary(chunk.charCodeAt(at), text, puzzles);
      from = at + 1;
    }
    this.piece += chunk.slice(from);
    if (this.piece.length > LIMITS.bytesParsedWhole) {
      throw this.fault(
        `${this.where(this.piece)} is past the limit of ${megabytes(LIMITS.bytesParsedWhole)} for one value`,
      );
    }
    return puzzles;
  }

  /** Call once the file has no more chunks. */
  end(): void {
    const blank = this.piece.trim() === '';
    if (this.place === 'start') throw new NonoforgeError(`${this.name}: ${blank ? 'the file is empty' : 'not a pack'}`);
    if (this.place !== 'end') throw this.fault(`the file ends early, in ${this.where(this.piece)}; copy it again`);
    if (!blank) throw this.fault('text follows the end of the pack');
  }

  /** The index of the next punctuation mark that is not inside the current piece. */
  private nextBoundary(chunk: string, from: number): number {
    let { depth, inString, line } = this;
    let at = from + (this.escaped ? 1 : 0);
    for (; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (inString) {
        if (code === QUOTE) inString = false;
        else if (code === BACKSLASH) at++;
        else if (code === NEWLINE) break;
      } else if (code === COMMA || code === COLON) {
        if (depth === 0) break;
      } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if ((depth === 0 && this.entersAt(code)) || ++depth > LIMITS.jsonDepth) break;
      } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        if (depth === 0) break;
        depth--;
      } else if (code === QUOTE) inString = true;
      else if (code === NEWLINE) line++;
    }
    this.depth = depth;
    this.inString = inString;
    this.line = line;
    this.escaped = at > chunk.length;
    return at;
  }

  /** The pack's own object and its list of puzzles are entered. Any other value is one piece. */
  private entersAt(code: number): boolean {
    return this.place === 'start' || (this.place === 'value' && this.key === 'puzzles' && code === OPEN_LIST);
  }

  private atBoundary(code: number, text: string, puzzles: string[]): void {
    if (this.inString) throw this.fault(`a quote is not closed in ${this.where(text)}`);
    if (this.depth > 0) throw this.fault(`${this.where(text)} is nested past the limit of ${LIMITS.jsonDepth} levels`);
    const { place } = this;
    const blank = text.trim() === '';
    const endsField = code === COMMA || code === CLOSE_OBJECT;
    if (place === 'puzzle' && (code === COMMA || code === CLOSE_LIST)) {
      // A comma after the last puzzle is what deleting a line leaves, and can mean only one thing.
      if (blank && code === COMMA) throw this.fault(`a comma stands where ${this.where(text)} should`);
      if (!blank) puzzles.push(text);
      if (!blank) this.puzzleCount++;
      if (code === CLOSE_LIST) this.place = 'after-puzzles';
    } else if (place === 'start') {
      if (code !== OPEN_OBJECT || !blank)
        throw new NonoforgeError(
          `${this.name}: not a pack: expected "{" first, got ${quote(text.trim() || String.fromCharCode(code))}`,
        );
      this.place = 'key';
    } else if (place === 'key' && code === COLON) {
      this.readKey(text);
    } else if (place === 'value' && code === OPEN_LIST && blank) {
      this.sawPuzzles = true;
      this.place = 'puzzle';
    } else if (place === 'value' && endsField) {
      this.fields[this.key] = this.parse(text);
      this.place = code === COMMA ? 'key' : 'end';
    } else if (blank && ((place === 'after-puzzles' && endsField) || (place === 'key' && code === CLOSE_OBJECT))) {
      this.place = code === COMMA ? 'key' : 'end';
    } else if (place === 'end') {
      throw this.fault('text follows the end of the pack');
    } else {
      throw this.fault(`not valid JSON: an unexpected "${String.fromCharCode(code)}" in ${this.where(text)}`);
    }
  }

  private readKey(text: string): void {
    const key = this.parse(text);
    if (typeof key !== 'string') throw this.fault(`not valid JSON: expected a field name, got ${quote(key)}`);
    if (key in this.fields || (key === 'puzzles' && this.sawPuzzles)) throw this.fault(`${quote(key)} is given twice`);
    this.key = key;
    this.place = 'value';
  }

  private parse(text: string): unknown {
    try {
      return JSON.parse(text);
    } catch (error) {
      throw this.fault(`not valid JSON in ${this.where(text)}: ${messageOnOneLine(error)}`);
    }
  }

  private where(text: string): string {
    if (this.place === 'value') return `the field ${quote(this.key)}`;
    if (this.place !== 'puzzle')
      return this.key === '' ? 'the first field' : `what follows the field ${quote(this.key)}`;
    const id = /"id"\s*:\s*"(\w{1,64})"/.exec(text)?.[1];
    const field = [...text.slice(-20_000).matchAll(/"(\w{1,64})"\s*:/g)].at(-1)?.[1];
    return `puzzle ${grouped(this.puzzleCount + 1)}${id ? ` (id ${id})` : ''}${field ? ` at ${quote(field)}` : ''}`;
  }

  private fault(cause: string): NonoforgeError {
    return new NonoforgeError(`${this.name}: line ${this.line}: ${cause}`);
  }
}
