import { cluesOf } from '../core/puzzle/clues.js';
import { parsePicture } from '../core/puzzle/picture.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { quote } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import type { FileFormat } from './format.js';
import { type LineParser, readByLine } from './lines.js';
import { checkPicture, FileFault, pastSideLimit } from './reading.js';

export const format: FileFormat = { sniff: sniffPicture, read: (chunks) => readByLine(chunks, new PictureParser()) };

const BITS = /^[01\s,;]*$/;
/** What a spreadsheet may put around a cell. */
const SPREADSHEET_DRESS = /"|(?<=[01])\.0+/g;

/** Half of the marks are enough, so that a picture with a stray character or a caption is still told. */
function sniffPicture(head: string): 'likely' | undefined {
  const marks = head.replace(/\s/g, '');
  const bits = head.replace(SPREADSHEET_DRESS, '');
  if (BITS.test(bits)) return isGridOfBits(bits) ? 'likely' : undefined;
  return marks !== '' && marks.replace(/[^#.]/g, '').length * 2 >= marks.length ? 'likely' : undefined;
}

/** A lone 1 is no picture, and a list of clues is more ragged than one. */
function isGridOfBits(head: string): boolean {
  const widths = head.split('\n').flatMap((text) => text.replace(/[^01]/g, '').length || []);
  return widths.length > 1 && widths[0] > 1 && widths.filter((width) => width === widths[0]).length * 2 > widths.length;
}

/** A row of 1 and 0 as one of `#` and `.`. Undefined for any other text. */
function marksOfBits(text: string, line: number): string | undefined {
  const bits = text.replace(SPREADSHEET_DRESS, '');
  if (!BITS.test(bits)) return undefined;
  const cells = bits.split(/[,;]/).map((cell) => cell.trim());
  if (cells.slice(0, cells.findLastIndex(Boolean) + 1).includes(''))
    throw new FileFault(line, 'a cell is left out; write 0 for each empty one');
  return (cells.length > 1 ? cells.join('') : bits).replaceAll('0', '.').replaceAll('1', '#');
}

/** Blank lines part one picture from the next. */
class PictureParser implements LineParser {
  private rows: string[] = [];
  private firstLine = 0;
  private indent = '';
  /** Where blanks first stand in a way that could make them cells. */
  private looseLine: number | undefined;
  private pictures = 0;
  private loneRowLine: number | undefined;

  take(written: string, line: number): StatedPuzzle | undefined {
    const untrimmed = marksOfBits(written, line) ?? written;
    const text = untrimmed.trim();
    if (text === '') return this.end();
    const stray = /[^#.\s]/u.exec(text)?.[0];
    if (stray !== undefined)
      throw new FileFault(line, `expected a row of "#" and ".", got ${quote(stray)} in ${quote(text)}`);
    if (this.rows.length === LIMITS.largestSideRead) throw pastSideLimit(line, 'the height of the picture');
    const indent = untrimmed.slice(0, untrimmed.indexOf(text[0]));
    if (this.rows.length === 0) [this.firstLine, this.indent] = [line, indent];
    const pieces = text.split(/\s+/, LIMITS.largestSideRead + 1);
    const row = pieces.join('');
    if (row.length > LIMITS.largestSideRead) throw pastSideLimit(line, 'the width of the picture');
    if (pieces.length > 1 || indent !== this.indent) this.looseLine ??= line;
    this.rows.push(row);
    return undefined;
  }

  end(): StatedPuzzle | undefined {
    const { rows, looseLine, firstLine } = this;
    if (rows.length === 0) return undefined;
    this.rows = [];
    this.looseLine = undefined;
    if (looseLine !== undefined && !rows.some((row) => row.includes('.'))) {
      throw new FileFault(looseLine, 'blanks seem to stand for empty cells; write "." or 0 for each');
    }
    // Otherwise a double-spaced picture would pass for many pictures of one row.
    if (rows.length === 1) this.loneRowLine ??= firstLine;
    if (++this.pictures > 1 && this.loneRowLine !== undefined) {
      throw new FileFault(
        this.loneRowLine,
        'this row stands alone; a blank line ends a picture, so remove those inside one',
      );
    }
    const solution = checkPicture(rows, (y) => firstLine + y);
    return { ...cluesOf(parsePicture(solution)), solution };
  }
}
