import { type Clue, formatClue } from '../core/puzzle/clues.js';
import { designOf } from '../core/puzzle/design.js';
import { colourName, letterOf, WHITE } from '../core/puzzle/palette.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { quote } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { OWN_MARK } from '../support/own-mark.js';
import { RUN_SEPARATOR, withoutPadding } from './clue-list.js';
import { CREDIT_KEYS, creditIn, creditLines, keyAndValue } from './credit-lines.js';
import type { FileFormat, Writer } from './format.js';
import { BLACK, type InkedClue, inkedClue, lettered, PLAIN_INK, parseHue } from './inks.js';
import { isComment, type LineParser, readByLine } from './lines.js';
import {
  FileFault,
  type MutableCredits,
  parseRun,
  parseRuns,
  pastSideLimit,
  triangularCells,
  triddler,
  unexpected,
} from './reading.js';

export const format: FileFormat = { sniff: sniffOlsak, read: (chunks) => readByLine(chunks, new OlsakParser()) };
export const writer: Writer = { opening: `# ${OWN_MARK}\n`, holdsOne: true, write: writeOlsak };

function writeOlsak(puzzle: StatedPuzzle): string {
  const { rows, columns, rowColors, columnColors, palette, background = WHITE } = designOf(puzzle);
  const declared = (marks: string, hue: string): string => `   ${marks}  ${hue.toUpperCase()}  ${colourName(hue)}`;
  const inks = palette?.map((hue, at) => declared(`${letterOf(at + 1)}:${letterOf(at + 1)}`, hue));
  const lines = (clues: readonly Clue[], colours?: readonly string[]): string[] =>
    clues.map((clue, at) => (clue.length === 0 ? '' : formatClue(clue, ' ', colours?.[at])));
  return [
    ...creditLines(puzzle),
    ...['#d', declared('0:.', background), ...(inks ?? [declared('1:*', BLACK)])],
    ...[': rows', ...lines(rows, rowColors)],
    ...[': columns', ...lines(columns, columnColors)],
    ': end\n',
  ].join('\n');
}

const OPENS_COLOURS = /^#d/i;

/** A colon with a clue on the next line, or the opening of the colours with one on the next. */
function sniffOlsak(head: string): 'certain' | undefined {
  const lines = head.split('\n').flatMap((text) => text.trim() || []);
  const tells = (text: string, next = ''): boolean =>
    text.startsWith(':') ? /^\d+\S?(?:[\s,]+\d|$)/.test(next) : OPENS_COLOURS.test(text) && /^\S:/.test(next);
  return lines.some((text, at) => tells(text, lines[at + 1])) ? 'certain' : undefined;
}

/** A line that starts with a colon leads from each of the last four to the next. */
type Part = 'preamble' | 'colours' | 'rows' | 'columns' | 'end';

const LONGEST_BARE_TITLE = 60;

class OlsakParser implements LineParser {
  private part: Part = 'preamble';
  private readonly credits: MutableCredits = {};
  /** The first two lines before the puzzle that are no credit. */
  private readonly remarks: string[] = [];
  /** Each colour as the file writes it, by the character that clues use for it. */
  private readonly colours = new Map<string, string>();
  private readonly clues = { rows: [] as InkedClue[], columns: [] as InkedClue[] };
  private line = 1;

  take(untrimmed: string, line: number): undefined {
    const text = untrimmed.trim();
    const { part } = this;
    this.line = line;
    if (part === 'end') {
      if (text === '#d') throw new FileFault(line, 'a second puzzle starts here, and a .g file holds only one');
    } else if (text.startsWith(':')) this.part = part === 'rows' ? 'columns' : part === 'columns' ? 'end' : 'rows';
    else if (part === 'rows' || part === 'columns') {
      if (isComment(text)) return;
      const count = this.clues[part].push(this.parseClue(text));
      if (count > LIMITS.largestSideRead) throw pastSideLimit(line, 'the number of clues');
    } else if (/^#t(?:riddlers?)?\b/i.test(text)) throw triddler(line);
    else if (OPENS_COLOURS.test(text)) this.part = 'colours';
    else if (text !== '' && part === 'colours') this.declare(text);
    else if (text !== '') this.takeRemark(text);
  }

  end(): StatedPuzzle {
    const { line, colours, remarks } = this;
    const { rows, columns } = this.clues;
    // Without the closing colon, blank lines at the end are only the editor's.
    while (this.part !== 'end' && columns.at(-1)?.runs.length === 0) columns.pop();
    if (rows.length === 0 || columns.length === 0) {
      const cause = `the puzzle has no ${rows.length === 0 ? 'rows' : 'columns'}; a line that starts with ":" opens them`;
      throw new FileFault(line, cause);
    }
    const hueOf = (ink: string): string | undefined => parseHue(colours.get(ink || '1') ?? BLACK);
    const background = parseHue(colours.get('0') ?? WHITE);
    const isTitle = remarks.length === 1 && remarks[0].length <= LONGEST_BARE_TITLE && !isComment(remarks[0]);
    return {
      ...(isTitle && { title: remarks[0] }),
      ...this.credits,
      ...lettered({ line, rows, columns, hueOf, background }),
    };
  }

  private takeRemark(text: string): void {
    const { key, value } = keyAndValue(text);
    const credit = CREDIT_KEYS.get(key);
    if (credit && value !== '') this.credits[credit] ??= creditIn(value);
    else if (this.remarks.length < 2) this.remarks.push(text);
  }

  /** `in:out colour remark`, where `out` is only for another program's display. */
  private declare(text: string): void {
    const [, mark, colour] = /^(\S):\S?\s+(\S+)/.exec(text) ?? [];
    if (mark !== undefined) this.colours.set(mark, colour);
    // A remark such as "#drawn by Al" may have opened the colours before the credits.
    else if (this.colours.size === 0 && CREDIT_KEYS.has(keyAndValue(text).key)) this.takeRemark(text);
    else if (!isComment(text)) throw unexpected(this.line, 'a colour such as "r:R #FF0000"', text);
  }

  private parseClue(text: string): InkedClue {
    const { line, colours } = this;
    const inks: string[] = [];
    const runs = parseRuns(withoutPadding(text), RUN_SEPARATOR, line, (run) => {
      const [, glue, digits = run, mark = PLAIN_INK] = /^(\D)?(\d+)(\D)?$/.exec(run) ?? [];
      if ([glue ?? '', mark || '1'].some((each) => /[/\\]/.test(colours.get(each) ?? ''))) throw triangularCells(line);
      if (mark !== PLAIN_INK && !colours.has(mark))
        throw new FileFault(line, `the run ${quote(run)} has a colour that no line after "#d" declares`);
      inks.push(mark);
      return parseRun(glue === undefined ? digits : run, line);
    });
    return inkedClue(runs, inks, line);
  }
}
