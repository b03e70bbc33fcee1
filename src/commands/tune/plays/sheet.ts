import { CsvError, type Options, parse } from 'csv-parse/sync';
import { NonoforgeError, quote } from '../../../support/errors.js';
import { type Columns, findColumns } from './columns.js';

/** `line` counts from 1. `cells` is undefined where a quote opens and never closes. */
type RowVisitor = (line: number, cells: readonly string[] | undefined) => void;

export interface Sheet {
  readonly columns: Columns;
  /** Calls `visit` for each row that is not blank. */
  forEachRow(visit: RowVisitor): void;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a title and notes may push the header. */
const LINES_BEFORE_HEADER = 100;
/** A spreadsheet wraps a long heading over a few lines. */
const LINES_IN_HEADER = 4;
const LONGEST_HEADER = 20_000;
const NEWLINE = 0x0a;

/** Finds the header of a CSV file, and with it the delimiter, under whatever stands above it. */
export function openSheet(name: string, text: string): Sheet {
  // Excel's and LibreOffice's own files are zip archives.
  if (text.startsWith('PK\x03\x04'))
    throw new NonoforgeError(`${name}: it is a workbook or an archive; save the sheet as CSV`);
  const content = text.replace(/\r\n?/g, '\n');
  const lines = content.split('\n', LINES_BEFORE_HEADER + LINES_IN_HEADER);
  const declared = /^"?sep=(.)/i.exec(lines[0])?.[1];
  const delimiters = declared === undefined || declared === '"' ? DELIMITERS : [declared, ...DELIMITERS];
  for (let first = 0; first < Math.min(lines.length, LINES_BEFORE_HEADER); first++) {
    const header = headerAt(lines, first, delimiters);
    if (header === undefined) continue;
    const { columns, delimiter, end } = header;
    if (columns.doubled !== undefined) {
      throw new NonoforgeError(
        `${name}: line ${first + 1}: two columns are named ${quote(columns.doubled)}; rename one`,
      );
    }
    const body = Buffer.from(content.slice(lines.slice(0, end).join('\n').length + 1));
    return { columns, forEachRow: (visit) => readRows(body, end + 1, delimiter, visit) };
  }
  const start = lines.find((line) => line.trim() !== '');
  if (start === undefined) throw new NonoforgeError(`${name}: the file is empty`);
  throw new NonoforgeError(
    `${name}: no header row with a column "id" or "date" and a column "seconds" or "time"; the file starts ${quote(start)}`,
  );
}

function headerAt(
  lines: readonly string[],
  first: number,
  delimiters: readonly string[],
): { columns: Columns; delimiter: string; end: number } | undefined {
  for (const delimiter of delimiters) {
    for (let end = first + 1; end <= first + LINES_IN_HEADER; end++) {
      const text = lines.slice(first, end).join('\n');
      const cells = text.length > LONGEST_HEADER ? [] : looseCells(text, delimiter);
      if (cells === undefined) continue;
      const columns = findColumns(cells);
      if (columns !== undefined) return { columns, delimiter, end };
      break;
    }
  }
  return undefined;
}

function optionsFor(delimiter: string): Options {
  return { delimiter, record_delimiter: '\n', relax_column_count: true, ltrim: true };
}

/** One row's cells, with stray quotes kept as text. Undefined where a quote never closes. */
function looseCells(row: string | Buffer, delimiter: string): string[] | undefined {
  try {
    const [cells = []]: string[][] = parse(row, { ...optionsFor(delimiter), relax_quotes: true });
    return cells.map(bareCell);
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** `'0123` and `="0123"` are how people keep a spreadsheet from making a number of an id. */
function bareCell(cell: string): string {
  const text = cell.trim();
  return /^['="]/.test(text) ? text.replace(/^=?"(.*)"$|^'(.*?)'?$/s, '$1$2').trim() : text;
}

/**
 * Parses strictly, and reads a line that breaks the rules on its own. A lenient parser would let one stray quote
 * swallow the rows under it without a word.
 */
function readRows(body: Buffer, firstLine: number, delimiter: string, visit: RowVisitor): void {
  let line = firstLine;
  let offset = 0;
  const take = (cells: readonly string[] | undefined, end: number): void => {
    if (cells === undefined || cells.some((cell) => cell !== '')) visit(line, cells);
    for (; offset < end; offset++) if (body[offset] === NEWLINE) line++;
  };
  while (offset < body.length) {
    const start = offset;
    try {
      parse(body.subarray(start), {
        ...optionsFor(delimiter),
        on_record: (cells: string[], { bytes }) => {
          take(cells.map(bareCell), start + bytes);
          return null;
        },
      });
      return;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      const end = body.indexOf(NEWLINE, offset) + 1 || body.length;
      take(looseCells(body.subarray(offset, end), delimiter), end);
    }
  }
}
