import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import type { Size } from '../core/puzzle/size.js';
import { LIMITS } from '../support/limits.js';
import { ClueList, RUN_SEPARATOR, withoutPadding } from './clue-list.js';
import type { FileFormat } from './format.js';
import { isComment, type LineParser, readByLine } from './lines.js';
import { FileFault, HEAD_LENGTH, parseRuns, parseSide, toClue, unexpected } from './reading.js';

// Three formats of a size, the rows and the columns, in nothing but numbers:
//   .mk   "height width", and "#" before the columns
//   .nin  "width height"
//   .cwd  the height and the width on a line each, and a blank line before the columns

export const format: FileFormat = { sniff: sniffBare, read: (chunks) => readByLine(chunks, new BareParser()) };

const NUMBERS = /^\d[\d\s,]*$/;
const isRemark = (text: string): boolean => text !== '#' && isComment(text);

/** Makefiles and crosswords share these endings, and any table of numbers could start so. */
function sniffBare(head: string, name: string): 'certain' | 'likely' | undefined {
  const lines = head
    .trimStart()
    .split('\n')
    .map((text) => text.trim());
  const written = lines.filter((text) => text !== '' && !isComment(text));
  if (!NUMBERS.test(written[0] ?? '') || !NUMBERS.test(written[1] ?? '0')) return undefined;
  if (/\.(?:mk|nin|cwd)$/i.test(name)) return 'certain';
  const opening = withoutPadding(written[0]).split(RUN_SEPARATOR, 3);
  const count = Number(opening[0]) + Number(opening[1] ?? written[1]);
  const fits =
    written.length <= count + 2 && (lines.length > count || lines.includes('#') || head.length >= HEAD_LENGTH);
  return opening.length <= 2 && fits && written.every((text) => NUMBERS.test(text)) ? 'likely' : undefined;
}

class BareParser implements LineParser {
  private readonly sides: number[] = [];
  private sidesShareLine = false;
  private line = 1;
  /** The rows, and the columns too unless `#` parts them. */
  private readonly lines: { readonly text: string; readonly line: number }[] = [];
  private parting: number | undefined;

  take(untrimmed: string, line: number): undefined {
    const text = withoutPadding(untrimmed.trim());
    if (isRemark(text)) return;
    if (this.sides.length < 2) this.takeSides(text, line);
    else if (text === '#') this.parting ??= this.lines.length;
    else if (this.lines.length < MOST_LINES) this.lines.push({ text, line });
    else if (text !== '') throw new FileFault(line, 'the file has more clues than its size gives');
  }

  end(): StatedPuzzle {
    const { sides, lines, parting, line } = this;
    if (sides.length < 2) throw new FileFault(line, 'expected the height and the width');
    const isNin = this.sidesShareLine && parting === undefined;
    const [height, width] = isNin ? sides.toReversed() : sides;
    if (parting === undefined) return this.unparted({ width, height });
    const rows = this.listOf(lines.slice(0, parting), 'rows', 'height');
    const columns = this.listOf(lines.slice(parting), 'columns', 'width');
    const puzzle = { rows: rows.runs(height), columns: columns.runs(width) };
    rows.checkEnd(height, puzzle);
    columns.checkEnd(width, puzzle);
    return puzzle;
  }

  private takeSides(text: string, line: number): void {
    if (text === '' || text === '#') return;
    const numbers = text.split(RUN_SEPARATOR, 3);
    if (this.sides.length + numbers.length > 2) throw unexpected(line, `the puzzle's size`, text);
    this.sides.push(...numbers.map((number) => parseSide(number, 'side', line)));
    this.sidesShareLine = numbers.length === 2;
    this.line = line;
  }

  private unparted({ width, height }: Size): StatedPuzzle {
    const { lines } = this;
    const isParted = !this.sidesShareLine && lines[height]?.text === '';
    const list = this.listOf(isParted ? lines.toSpliced(height, 1) : lines, 'rows and columns', 'size');
    const clues = list.runs(height + width);
    const puzzle = { rows: clues.slice(0, height), columns: clues.slice(height) };
    list.checkEnd(height + width, puzzle);
    return puzzle;
  }

  private listOf(lines: BareParser['lines'], called: string, sizeCalled: string): ClueList {
    const list = new ClueList(lines[0]?.line ?? this.line, called, sizeCalled, MOST_LINES);
    for (const { text, line } of lines)
      list.add(text === '' ? undefined : { runs: toClue(parseRuns(text, RUN_SEPARATOR, line), line) }, line);
    return list;
  }
}

/** Room for the rows and the columns of the largest puzzle, double-spaced. */
const MOST_LINES = 5 * LIMITS.largestSideRead;
