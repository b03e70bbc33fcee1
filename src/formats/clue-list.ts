import type { Clues } from '../core/puzzle/clues.js';
import { quote } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { counted } from '../support/words.js';
import type { InkedClue } from './inks.js';
import { FileFault, pastSideLimit, totalsAgree } from './reading.js';

/** Between the runs of a clue. */
export const RUN_SEPARATOR = /\s*,\s*|\s+/;

/** Spreadsheets pad short clues with commas. */
export function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 1 && (text[end - 1] === ',' || text[end - 1].trim() === '')) end--;
  return text.slice(0, end);
}

/** Clues of one line each, where a blank line may be an empty clue or mere spacing. */
export class ClueList {
  /** Each written clue, with its place among the lines. */
  readonly written: { readonly clue: InkedClue; readonly place: number }[] = [];
  /** Blank lines included. */
  length = 0;
  /** The line that ended it, where that is no key we know and so may be a mistyped clue. */
  stranger?: { readonly text: string; readonly line: number };

  /** Messages call it `called`, and say that `sizeCalled` gives its length. */
  constructor(
    readonly line: number,
    private readonly called: string,
    private readonly sizeCalled: string,
    private readonly most: number = LIMITS.largestSideRead,
  ) {}

  /** Takes a clue, or undefined for a blank line. */
  add(clue: InkedClue | undefined, line: number): void {
    if (clue && this.written.push({ clue, place: this.length }) > this.most)
      throw pastSideLimit(line, 'the number of clues');
    this.length++;
  }

  /** Blank lines are spacing where every clue is written out, and otherwise are empty clues. */
  clues(count: number): InkedClue[] {
    const { written, length } = this;
    if (written.length === count) return written.map(({ clue }) => clue);
    if (length < count || written.some(({ place }) => place >= count)) throw this.wrongCount(count);
    const clues = new Array<InkedClue>(count).fill({ runs: [] });
    for (const { clue, place } of written) clues[place] = clue;
    return clues;
  }

  runs(count: number): Clues['rows'] {
    return this.clues(count).map(({ runs }) => runs);
  }

  /** A blank line after the last clue is either an empty line of the puzzle or spacing after a list that lacks one. */
  checkEnd(count: number, puzzle: Clues): void {
    const endsBlank = this.written.length < count && this.written.at(-1)?.place !== count - 1;
    if (endsBlank && !totalsAgree(puzzle)) throw this.wrongCount(count);
  }

  private wrongCount(count: number): FileFault {
    const { written, line, stranger, called, sizeCalled } = this;
    const short = written.length < count;
    const until = short && stranger ? ` before ${quote(stranger.text)} on line ${stranger.line}` : '';
    const advice = short ? '; write 0 for an empty line' : '';
    const expected = `${counted(count, 'clue')}, as the ${sizeCalled} says`;
    return new FileFault(line, `${called}: expected ${expected}, got ${written.length}${until}${advice}`);
  }
}
