import type { Clue } from '../core/puzzle/clues.js';
import { inStandardForm, lettersInOrder } from '../core/puzzle/design.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { validateClues } from '../core/puzzle/validate-clues.js';
import { messageOf, quote } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { counted } from '../support/words.js';
import { RUN_SEPARATOR } from './clue-list.js';
import type { FileFormat } from './format.js';
import { JsonCursor } from './json-cursor.js';
import { withPlainBreaks } from './lines.js';
import {
  type Chunks,
  checkPicture,
  checkPictureFits,
  checkRunCount,
  FileFault,
  HEAD_LENGTH,
  type MutableCredits,
  parseRun,
  parseRuns,
  parseSide,
  pastSideLimit,
  toClue,
} from './reading.js';

export const format: FileFormat = { sniff: sniffJson, whole: true, read: readJson };

const A_PUZZLE = 'an object with "rows" and "columns"';
const OTHER_SPELLINGS = new Map([
  ['cols', 'columns'],
  ['licence', 'license'],
  ['rowcolors', 'rowColors'],
  ['columncolors', 'columnColors'],
]);

/** One puzzle's fields so far. */
interface JsonEntry extends MutableCredits {
  rows?: Clue[];
  columns?: Clue[];
  width?: number;
  height?: number;
  solution?: readonly string[];
  rowColors?: string[];
  columnColors?: string[];
  palette?: string[];
  background?: string;
}

function sniffJson(head: string): 'certain' | 'foreign' | 'likely' | undefined {
  const content = jsonContent(head);
  return content && (content === 'other' ? 'foreign' : content === 'untold' ? 'likely' : 'certain');
}

/** JSON that goes wrong or runs on before any key tells is taken for a pack, unless it is a list. */
export function isPack(head: string): boolean {
  const content = jsonContent(head);
  return content === 'pack' || (content === 'untold' && head.length >= HEAD_LENGTH && /^\s*\{/.test(head));
}

/** What JSON holds, by the first key of its outermost objects that tells. Undefined where the text is not JSON. */
function jsonContent(head: string): 'pack' | 'clues' | 'other' | 'untold' | undefined {
  const cursor = new JsonCursor(head);
  if (!/^[[{]$/.test(cursor.token)) return undefined;
  const tell = (listed: boolean): 'pack' | 'clues' | 'other' => {
    for (const key of cursor.keys()) {
      if (['rows', 'columns'].includes(fieldOf(key))) return 'clues';
      if (key === 'format' && cursor.token.startsWith('"nonoforge-') && cursor.token !== '"nonoforge-pack"')
        return 'other';
      if (!listed && (key === 'puzzles' || cursor.token === '"nonoforge-pack"')) return 'pack';
      cursor.skip();
    }
    return 'other';
  };
  try {
    if (cursor.token === '{') return tell(false);
    for (const _ of cursor.items()) {
      if (cursor.token === '{') return tell(true);
      cursor.skip();
    }
    return 'other';
  } catch (error) {
    if (error instanceof FileFault) return 'untold';
    throw error;
  }
}

/** Reads one `{rows, columns}`, a list of them, or several one after another. */
async function* readJson(chunks: Chunks): AsyncGenerator<StatedPuzzle> {
  let text = '';
  for await (const chunk of withPlainBreaks(chunks)) text += chunk;
  const cursor = new JsonCursor(text);
  while (cursor.token !== '') {
    if (cursor.token !== '[') yield readPuzzle(cursor);
    else for (const _ of cursor.items()) yield readPuzzle(cursor);
  }
}

function fieldOf(key: string): string {
  const lowered = key.trim().toLowerCase();
  return OTHER_SPELLINGS.get(lowered) ?? lowered;
}

function readPuzzle(cursor: JsonCursor): StatedPuzzle {
  const { line } = cursor;
  if (cursor.token !== '{') throw wrongValue(cursor, A_PUZZLE);
  const fields: JsonEntry = {};
  for (const key of cursor.keys()) readField(cursor, key, fields);
  const { rows, columns, width = columns?.length, height = rows?.length, background, ...stated } = fields;
  if (!rows || !columns) {
    throw new FileFault(line, `expected a pack, or ${A_PUZZLE}; this has no "${rows ? 'columns' : 'rows'}"`);
  }
  if (rows.length !== height)
    throw new FileFault(line, `the height is ${height}, but "rows" has ${counted(rows.length, 'clue')}`);
  if (columns.length !== width)
    throw new FileFault(line, `the width is ${width}, but "columns" has ${counted(columns.length, 'clue')}`);
  if (stated.solution) checkPictureFits(stated.solution, 'solution', { rows, columns }, line);
  const puzzle = { ...stated, rows, columns };
  const isLettered =
    stated.rowColors || stated.columnColors || stated.palette || /[a-z]/.test(stated.solution?.join('') ?? '');
  return isLettered ? inColour({ ...puzzle, background }, line) : puzzle;
}

/** Colours are given as a pack gives them. */
function inColour(puzzle: StatedPuzzle, line: number): StatedPuzzle {
  const { rowColors, columnColors, solution = [] } = puzzle;
  if (!rowColors || !columnColors) throw otherColours(line, 'it lacks a list of letters');
  try {
    validateClues(puzzle);
  } catch (error) {
    throw new FileFault(line, messageOf(error));
  }
  const odd = lettersInOrder(solution).find((mark) => !rowColors.some((letters) => letters.includes(mark)));
  if (odd !== undefined) throw new FileFault(line, `solution: ${quote(odd)} is the colour of no row's clue`);
  return { ...puzzle, ...inStandardForm(puzzle, puzzle.solution) };
}

function otherColours(line: number, evidence: string): FileFault {
  return new FileFault(
    line,
    `a colour puzzle (${evidence}); give its colours as "rowColors", "columnColors" and "palette"`,
  );
}

function readField(cursor: JsonCursor, key: string, fields: JsonEntry): void {
  const field = fieldOf(key);
  const { line, token } = cursor;
  if (Object.hasOwn(fields, field)) throw new FileFault(line, `${quote(key)} is given twice`);
  if (token === 'null') cursor.skip();
  else if (field === 'rows' || field === 'columns') fields[field] = readLines(cursor, field, readClue);
  else if (field === 'width' || field === 'height')
    fields[field] = parseSide(readText(cursor, 'a number'), field, line);
  else if (field === 'solution') fields.solution = checkPicture(readLines(cursor, field, readRow), () => line);
  else if (field === 'title' || field === 'author' || field === 'copyright' || field === 'license') {
    fields[field] = readText(cursor, `text for ${quote(key)}`);
  } else if (field === 'rowColors' || field === 'columnColors' || field === 'palette') {
    fields[field] = readLines(cursor, field, () => readText(cursor, `text in ${quote(key)}`));
  } else if (field === 'background' && token.startsWith('"')) fields.background = readText(cursor, 'a colour');
  else if (/colou?rs$/.test(field)) throw otherColours(line, `it has ${quote(key)}`);
  else cursor.skip();
}

function readLines<Line>(cursor: JsonCursor, field: string, readLine: (cursor: JsonCursor) => Line): Line[] {
  const { line } = cursor;
  if (cursor.token !== '[') throw wrongValue(cursor, `a list for "${field}"`);
  const lines: Line[] = [];
  for (const index of cursor.items()) {
    if (index === LIMITS.largestSideRead) throw pastSideLimit(line, `the length of "${field}"`);
    lines.push(readLine(cursor));
  }
  if (lines.length === 0) throw new FileFault(line, `"${field}" is empty`);
  return lines;
}

/** `[2, 1]`, or as people also write it, `"2 1"` or a lone number. */
function readClue(cursor: JsonCursor): Clue {
  const { line } = cursor;
  if (cursor.token !== '[') {
    const text = readText(cursor, 'a clue such as [2, 1]').trim();
    return toClue(parseRuns(text, RUN_SEPARATOR, line), line);
  }
  const runs: number[] = [];
  for (const index of cursor.items()) {
    checkRunCount(index + 1, line);
    if (/^[[{]/.test(cursor.token)) {
      cursor.skip();
      throw otherColours(line, 'a run is given as more than its length');
    }
    runs.push(parseRun(readText(cursor, 'the length of a run'), line));
  }
  return toClue(runs, line);
}

/** `".#."`, `"010"` or `[0, 1, 0]`. */
function readRow(cursor: JsonCursor): string {
  const { line } = cursor;
  const expected = 'a row of "#" and ".", of 1 and 0, or of letters and "."';
  const cells =
    cursor.token === '['
      ? readLines(cursor, 'solution', () => readText(cursor, expected))
      : [readText(cursor, expected)];
  const row = cells.join('');
  if (/[^#.01a-z]/.test(row)) throw new FileFault(line, `expected ${expected}, got ${quote(row)}`);
  if (row.length > LIMITS.largestSideRead) throw pastSideLimit(line, 'the width of the solution');
  return row.replaceAll('1', '#').replaceAll('0', '.');
}

/** A string, or a number as its digits. */
function readText(cursor: JsonCursor, expected: string): string {
  if (!/^["\d-]/.test(cursor.token)) throw wrongValue(cursor, expected);
  return String(cursor.literal());
}

/** The value is walked first, since broken JSON or too deep a nesting is the better cause to report. */
function wrongValue(cursor: JsonCursor, expected: string): FileFault {
  const { line, token } = cursor;
  cursor.skip();
  const got = token === '[' ? 'a list' : token === '{' ? 'an object' : token.slice(0, 60);
  return new FileFault(line, `expected ${expected}, got ${got}`);
}
