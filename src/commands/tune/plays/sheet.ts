import { CsvError, type Options, parse } from 'csv-parse/sync';
import { attempt, NonoforgeError, quote } from '../../../support/errors.js';
import { findColumns } from './columns.js';

/** `line` counts from 1. `cells` is undefined where a quote opens and never closes. */
type RowVisitor = (line: number, cells: readonly string[] | undefined) => void;

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a title and notes may push the header. */
const LINES_BEFORE_HEADER = 100;
const CHARACTERS_BEFORE_HEADER = 100_000;
const NEWLINE = 0x0a;

/** Finds the header of a CSV file, and with it the delimiter. `forEachRow` visits the rows under it that are not blank. */
export function openSheet(name: string, text: string) {
  // Excel's and LibreOffice's own files are zip archives.
  if (text.startsWith('PK\x03\x04'))
    throw new NonoforgeError(`${name}: it is a workbook or an archive; save the sheet as CSV`);
  const content = text.replace(/\r\n?/g, '\n');
  const top = Buffer.from(content.slice(0, CHARACTERS_BEFORE_HEADER).split('\n', LINES_BEFORE_HEADER).join('\n'));
  for (const delimiter of [...(/^"?sep=([^"\n])/i.exec(content)?.[1] ?? ''), ...DELIMITERS]) {
    const rows: { line: number; columns: ReturnType<typeof findColumns> }[] = [];
    readRows(top, delimiter, (line, cells = []) => rows.push({ line, columns: findColumns(cells) }));
    const { line: header = 0, columns } = rows.find((row) => row.columns) ?? {};
    if (columns === undefined) continue;
    if (columns.doubled !== undefined)
      throw new NonoforgeError(`${name}: line ${header}: two columns are named ${quote(columns.doubled)}; rename one`);
    const forEachRow = (visit: RowVisitor): void =>
      readRows(Buffer.from(content), delimiter, (line, cells) => line > header && visit(line, cells));
    return { columns, forEachRow };
  }
  const start = /\S.*/.exec(content)?.[0];
  if (start === undefined) throw new NonoforgeError(`${name}: the file is empty`);
  const needed = 'a column "id" or "date" and a column "seconds" or "time"';
  throw new NonoforgeError(`${name}: no header row with ${needed}; the file starts ${quote(start)}`);
}

function optionsFor(delimiter: string): Options {
  return { delimiter, record_delimiter: '\n', relax_column_count: true, ltrim: true };
}

/** One row's cells, with stray quotes kept as text. Undefined where a quote never closes. */
function looseCells(row: Buffer, delimiter: string): string[] | undefined {
  const rows = attempt((): string[][] => parse(row, { ...optionsFor(delimiter), relax_quotes: true }));
  return rows && (rows[0] ?? []).map(bareCell);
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
function readRows(body: Buffer, delimiter: string, visit: RowVisitor): void {
  let line = 1;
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
