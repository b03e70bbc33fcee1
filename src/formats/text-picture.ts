import { cluesOf } from '../core/puzzle/clues.js';
import { parsePicture } from '../core/puzzle/picture.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { quote } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import type { FileFormat } from './format.js';
import { type LineParser, readByLine } from './lines.js';
import { checkPicture, FileFault, pastSideLimit } from './reading.js';

export const format: FileFormat = { sniff: sniffPicture, read: (chunks) => readByLine(chunks, new PictureParser()) };

const BITS = /^[01\s,;|]*$/;
/** What a spreadsheet may put around a cell. */
const SPREADSHEET_DRESS = /"|(?<=[01])(?:\.0+)?e\+?0+|(?<=[01])\.0+/gi;
/** The text of a line's only cell. */
const LONE_CELL = /^[,;|\s]*(?:"(.{1,200})"|((?:[^,;|\t#]|, ){1,200}))[,;|\s]*$/;

/** The words of a line above a grid, or '' for a remark or `sep=`. A mistyped row is none, nor is one of X and O. */
function captionIn(text: string): string | undefined {
  if (/^"?sep=|^# \p{L}{3}/iu.test(text)) return '';
  const [, quoted, bare = ''] = LONE_CELL.exec(text) ?? [];
  const words = (quoted?.replaceAll('""', '"') ?? bare).trim();
  return /\p{L}{3}|^[\p{L} ]+$/u.test(words) && !/^[xo01.\s]+$/i.test(words) ? words : undefined;
}

/** Half of the marks are enough, so that a picture with a stray character or a caption is still told. */
function sniffPicture(head: string): 'likely' | undefined {
  const marks = head.replace(/\s/g, '');
  if (marks !== '' && marks.replace(/[^#.]/g, '').length * 2 >= marks.length) return 'likely';
  const lines = head.split('\n').filter((text) => /\d/.test(text) && captionIn(text) === undefined);
  const rows = lines.map(cellsOfBits);
  // A list of clues is more ragged than a picture or opens with its size, and a lone 1 is no picture.
  if (rows[0] === undefined && /^[\d\s]+$/.test(lines[0])) return undefined;
  const width = rows.find(Boolean)?.length ?? 0;
  const alike = rows.filter((row) => row?.length === width).length;
  return rows.length > 1 && width > 1 && alike * 2 > rows.length ? 'likely' : undefined;
}

/** A row of 1 and 0 as one of `#` and `.`, with `_` for a spreadsheet's empty cell. Undefined for any other text. */
function cellsOfBits(text: string): string | undefined {
  const hasDecimalCommas = /\d[;\t]+\d/.test(text);
  const bits = (hasDecimalCommas ? text.replaceAll(',', '.') : text).replace(SPREADSHEET_DRESS, '');
  if (!BITS.test(bits)) return undefined;
  const cells = bits.split(/[,;|]/.test(bits) ? /[,;|]/ : '\t').map((cell) => cell.trim());
  const isSheet = cells.length > 1 && cells.every((cell) => cell.length <= 1);
  const row = isSheet ? cells.map((cell) => cell || '_').join('') : bits.replace(/[,;|]/g, '');
  return row.replaceAll('0', '.').replaceAll('1', '#');
}

/** Empty cells around a grid are the spreadsheet's margin, and those inside it stand for 0. */
function withoutMargin(rows: readonly string[]): string[] {
  const left = Math.min(...rows.map((row) => `${row}#`.search(/[#.]/)));
  const right = Math.max(...rows.map((row) => Math.max(row.lastIndexOf('#'), row.lastIndexOf('.')) + 1));
  const height = rows.findLastIndex((row) => /[#.]/.test(row)) + 1;
  return rows.slice(0, height).map((row) => row.slice(left, right).replaceAll('_', '.'));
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
  private title = '';

  take(written: string, line: number): StatedPuzzle | undefined {
    const caption = this.rows.length === 0 ? captionIn(written) : undefined;
    this.title ||= caption ?? '';
    const bits = cellsOfBits(written);
    const untrimmed = bits ?? written;
    const text = untrimmed.trim();
    // A spreadsheet's empty row is a row of the picture, unless the picture writes out its zeros.
    const isGap = /^_+$/.test(bits ?? '') && (this.rows.length === 0 || this.rows.some((row) => row.includes('.')));
    if (text === '' || isGap || caption !== undefined) return this.end();
    const stray = bits === undefined ? (/[^#.\s01,;"]/u.exec(text) ?? /[^#.\s]/u.exec(text))?.[0] : undefined;
    if (stray !== undefined)
      throw new FileFault(line, `expected a row of "#" and ".", or of 1 and 0, got ${quote(stray)} in ${quote(text)}`);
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
    const { looseLine, firstLine, title } = this;
    const rows = withoutMargin(this.rows);
    if (rows.length === 0) return undefined;
    [this.rows, this.looseLine, this.title] = [[], undefined, ''];
    if (looseLine !== undefined && !rows.some((row) => row.includes('.'))) {
      throw new FileFault(looseLine, 'blanks seem to stand for empty cells; write "." or 0 for each');
    }
    // Otherwise a double-spaced picture would pass for many pictures of one row.
    if (rows.length === 1) this.loneRowLine ??= firstLine;
    if (++this.pictures > 1 && this.loneRowLine !== undefined) {
      const cause = 'this row stands alone; a blank line ends a picture, so remove those inside one';
      throw new FileFault(this.loneRowLine, cause);
    }
    const solution = checkPicture(rows, (y) => firstLine + y);
    return { ...(title && { title }), ...cluesOf(parsePicture(solution)), solution };
  }
}
