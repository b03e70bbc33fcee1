import { formatClue } from '../core/puzzle/clues.js';
import { designOf } from '../core/puzzle/design.js';
import { letterOf, WHITE } from '../core/puzzle/palette.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import type { Size } from '../core/puzzle/size.js';
import { quote } from '../support/errors.js';
import { OWN_MARK } from '../support/own-mark.js';
import { ClueList } from './clue-list.js';
import { CREDIT_KEYS, creditIn, creditLines, keyAndValue, unquoted } from './credit-lines.js';
import type { FileFormat, Writer } from './format.js';
import { inksIn, lettered } from './inks.js';
import { isComment, type LineParser, readByLine } from './lines.js';
import { NonColours } from './non-colours.js';
import { NonGrid } from './non-grid.js';
import { FileFault, type MutableCredits, parseSide } from './reading.js';

export const format: FileFormat = { sniff: sniffNon, read: (chunks) => readByLine(chunks, new NonParser()) };
export const writer: Writer = { opening: `${OWN_MARK}\n`, separator: '====\n', write: writeNon };

function writeNon(puzzle: StatedPuzzle): string {
  const { rows, columns, rowColors, columnColors, palette = [], background = WHITE } = designOf(puzzle);
  const goal = puzzle.solution?.join('').replaceAll('.', '0').replaceAll('#', '1');
  return [
    ...creditLines(puzzle),
    ...(background === WHITE ? [] : [`color 0 ${background}`]),
    ...palette.map((hue, at) => `color ${letterOf(at + 1)} ${hue}`),
    ...[`width ${columns.length}`, `height ${rows.length}`],
    ...['', 'rows', ...rows.map((clue, y) => formatClue(clue, ',', rowColors?.[y]))],
    ...['', 'columns', ...columns.map((clue, x) => formatClue(clue, ',', columnColors?.[x]))],
    ...(goal ? ['', `goal "${goal}"`] : []),
    '',
  ].join('\n');
}

/** A side, the opening of a list of clues, or a quoted credit. */
const TELLING_LINE = /^(?:(?:width|height)[\s:=]+\d+$|(?:rows|columns)[\s:=]*\d*$|(?:title|by|copyright|license)\s+")/i;

/** Any one line marks the format, so that a damaged file is still told. */
function sniffNon(head: string): 'likely' | undefined {
  return head.split('\n').some((text) => TELLING_LINE.test(text.trim())) ? 'likely' : undefined;
}

const SIDES = { rows: 'height', columns: 'width' } as const;
const KEYS = new Set(['width', 'height', 'rows', 'columns', 'goal', 'saved', 'color', 'colour', ...CREDIT_KEYS.keys()]);

/** One puzzle's keys so far. */
interface NonEntry {
  readonly line: number;
  readonly credits: MutableCredits;
  readonly colours: NonColours;
  width?: number;
  height?: number;
  rows?: ClueList;
  columns?: ClueList;
  goal?: NonGrid;
}

class NonParser implements LineParser {
  private entry: NonEntry | undefined;
  /** What the lines after the latest key belong to. */
  private open: ClueList | NonGrid | undefined;

  take(untrimmed: string, line: number): StatedPuzzle | undefined {
    const text = untrimmed.trim();
    const { entry, open } = this;
    if (text.startsWith('====') && !/[^=]/.test(text)) return this.end();
    if (entry && open instanceof NonGrid && open.wantsMore(entry) && !isProperty(text)) open.add(text, line);
    else if (isComment(text)) return undefined;
    else if (entry && open instanceof ClueList && (text === '' || startsClue(text, entry))) {
      open.add(text === '' ? undefined : entry.colours.parseClue(text, line), line);
    } else if (text !== '') this.takeKey(text, line);
    return undefined;
  }

  end(): StatedPuzzle | undefined {
    const { entry } = this;
    this.entry = undefined;
    this.open = undefined;
    return entry && finish(entry);
  }

  private takeKey(text: string, line: number): void {
    const { key, value } = keyAndValue(text);
    const { open } = this;
    const isStray = /^\d[\d\s,]*$/.test(text);
    // A remark before or after a puzzle starts none.
    if (!this.entry && !KEYS.has(key) && !isStray) return;
    this.entry ??= { line, credits: {}, colours: new NonColours() };
    const { entry } = this;
    this.open = undefined;
    const credit = CREDIT_KEYS.get(key);
    if (key === 'width' || key === 'height') setSide(entry, key, value, line);
    else if (key === 'rows' || key === 'columns') this.openList(entry, key, value, line);
    else if (key === 'color' || key === 'colour') entry.colours.declare(value, line);
    else if (key === 'goal' || key === 'saved') {
      if (key === 'goal' && entry.goal) throw givenTwice(key, line);
      this.open = new NonGrid(value, line, entry);
      // A saved grid is only some player's progress.
      if (key === 'goal') entry.goal = this.open;
    } else if (credit) {
      const stated = creditIn(value);
      if ((entry.credits[credit] ?? stated) !== stated) throw givenTwice(key, line);
      if (stated !== '') entry.credits[credit] = stated;
    } else if (open instanceof ClueList) open.stranger = { text, line };
    else if (isStray && open) throw new FileFault(line, 'the grid has more cells than the width and the height give');
    else if (isStray) throw strayClue(entry, text, line);
  }

  /** In the format's first form, `rows 5` gives the height, and a bare `rows` comes later. */
  private openList(entry: NonEntry, key: 'rows' | 'columns', value: string, line: number): void {
    if (value !== '') setSide(entry, SIDES[key], value, line);
    if (!entry[key]?.written.length) {
      this.open = new ClueList(line, key, SIDES[key]);
      entry[key] = this.open;
    } else if (value === '') throw givenTwice(key, line);
  }
}

/** A key that we know, or any word with quoted text after it. */
function isProperty(text: string): boolean {
  const { key, value } = keyAndValue(text);
  return KEYS.has(key) || (key !== '' && /^["'].+["']$/.test(value));
}

/** What is nearly a number counts, so that a mistyped clue is reported. Any other line is one to ignore. */
function startsClue(text: string, { colours }: NonEntry): boolean {
  return /^[-+,.]?\d/.test(text) || colours.opensClue(text);
}

function setSide(entry: NonEntry, key: keyof Size, value: string, line: number): void {
  const side = parseSide(unquoted(value), key, line);
  if ((entry[key] ?? side) !== side) throw givenTwice(key, line);
  entry[key] = side;
}

function givenTwice(key: string, line: number): FileFault {
  return new FileFault(line, `${quote(key)} is given twice; puzzles in one file need a line of ==== between them`);
}

function strayClue({ rows, columns }: NonEntry, text: string, line: number): FileFault {
  const stranger = (rows && (!columns || rows.line > columns.line) ? rows : columns)?.stranger;
  if (stranger) return new FileFault(stranger.line, `expected a clue or a known key, got ${quote(stranger.text)}`);
  return new FileFault(line, `the clue ${quote(text)} does not follow "rows" or "columns"`);
}

function finish(entry: NonEntry): StatedPuzzle {
  const { width, height, goal, credits, colours, line } = entry;
  if (!width || !height || !entry.rows || !entry.columns) {
    const missing = (['width', 'height', 'rows', 'columns'] as const).filter((key) => !entry[key]);
    throw new FileFault(line, `the puzzle that starts here has no ${missing.map(quote).join(' or ')}`);
  }
  const rows = entry.rows.clues(height).map((clue) => colours.settle(clue));
  const columns = entry.columns.clues(width).map((clue) => colours.settle(clue));
  const picture = goal && colours.picture(goal.rows({ width, height }), inksIn([...rows, ...columns]), goal.line);
  const { background } = colours;
  const puzzle = lettered({ line, rows, columns, picture, background, hueOf: (ink) => colours.hueOf(ink) });
  entry.rows.checkEnd(height, puzzle);
  entry.columns.checkEnd(width, puzzle);
  return { ...credits, ...puzzle };
}
