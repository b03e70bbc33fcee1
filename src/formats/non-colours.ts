import { quote } from '../support/errors.js';
import { RUN_SEPARATOR, withoutPadding } from './clue-list.js';
import { BLACK, type InkedClue, type InkedPicture, inkedClue, PLAIN_INK, parseHue } from './inks.js';
import { FileFault, parseRun, parseRuns, unexpected } from './reading.js';

const MOST_DECLARED = 256;

/**
 * The colours of one `.non` puzzle, in either dialect: `color a #ff0000` with runs such as `3a`, or the game Nonny's
 * `color red FF0000 #` with runs such as `red 3`.
 */
export class NonColours {
  background: string | undefined;
  private readonly hues = new Map<string, string | undefined>();
  /** Nonny's characters for the goal. */
  private readonly symbols = new Map<string, string>();

  /** Takes what follows `color`. */
  declare(value: string, line: number): void {
    const [name, hue = '', symbol] = value.split(/\s+/, 3);
    // The goal's blank is 0.
    if (name === '0' || name.toLowerCase() === 'background') this.background = parseHue(hue);
    else this.hues.set(name, parseHue(hue));
    if (symbol?.length === 1 && this.hues.has(name)) this.symbols.set(symbol, name);
    if (this.hues.size > MOST_DECLARED) throw new FileFault(line, `past the limit of ${MOST_DECLARED} "color" lines`);
  }

  /** Whether a line that starts with a letter is a clue all the same. */
  opensClue(text: string): boolean {
    return this.isName(/^(\S+)\s+\d/.exec(text)?.[1] ?? '');
  }

  /** Its inks are as written, since a `color` line may still follow. `settle` gives the final ones. */
  parseClue(text: string, line: number): InkedClue {
    if (!/[^\d\s,]/.test(text)) return inkedClue(parseRuns(withoutPadding(text), RUN_SEPARATOR, line), [], line);
    const inks: string[] = [];
    // Two words make one run.
    const joined = withoutPadding(text.split(/\s(?:#|\/\/|;)/, 1)[0]).replace(
      /(?<![^\s,])(\p{L}[^\s,]*)\s+(?=\d)/gu,
      '$1:',
    );
    const runs = parseRuns(joined, RUN_SEPARATOR, line, (run) => {
      const [, name, digits = run, suffix = ''] = /^(?:(\p{L}[^:]*):)?(\d+)(?:(\D)\D*)?$/u.exec(run) ?? [];
      if (name !== undefined && !this.isName(name))
        throw unexpected(line, 'the length of a run, or a colour that a "color" line names', name);
      inks.push(name ?? suffix);
      return parseRun(digits, line);
    });
    return inkedClue(runs, inks, line);
  }

  settle(clue: InkedClue): InkedClue {
    return clue.inks ? { runs: clue.runs, inks: clue.inks.map((written) => this.inkOf(written)) } : clue;
  }

  /** The goal of a puzzle whose clues use these inks. A goal that only says which cells are filled is none in colour. */
  picture(rows: readonly string[], used: ReadonlySet<string>, line: number): InkedPicture | undefined {
    const [first = PLAIN_INK] = used;
    if (used.size < 2) return { rows, inkOf: (mark) => (mark === '0' ? undefined : first) };
    const inkOf = (mark: string): string | undefined =>
      mark === '0' ? undefined : this.inkOf(this.symbols.get(mark) ?? (mark === 'X' && !used.has('x') ? '' : mark));
    const marks = [...new Set(rows.join(''))].filter((mark) => mark !== '0');
    if (marks.length === 1) return undefined;
    const odd = marks.find((mark) => !used.has(inkOf(mark) ?? '') && !this.hues.has(mark));
    if (odd !== undefined) throw new FileFault(line, `goal: ${quote(odd)} is the colour of no clue`);
    return { rows, inkOf };
  }

  hueOf(ink: string): string | undefined {
    return ink === PLAIN_INK ? (this.hues.get('black') ?? BLACK) : this.hues.get(ink);
  }

  private isName(word: string): boolean {
    return word.toLowerCase() === 'black' || this.declared(word) !== undefined;
  }

  private declared(word: string): string | undefined {
    return this.hues.has(word) ? word : [...this.hues.keys()].find((name) => name.toLowerCase() === word.toLowerCase());
  }

  /** A letter is a colour even if no line declares it. Any other mark after a number means nothing. */
  private inkOf(written: string): string {
    if (written.toLowerCase() === 'black') return PLAIN_INK;
    return this.declared(written) ?? (/^[a-z]$/i.test(written) ? written.toLowerCase() : PLAIN_INK);
  }
}
