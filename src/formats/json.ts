import { text as textOf } from 'node:stream/consumers';
import type { Clue } from '../core/puzzle/clues.js';
import { inStandardForm, lettersInOrder } from '../core/puzzle/design.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import type { Size } from '../core/puzzle/size.js';
import { validateClues } from '../core/puzzle/validate-clues.js';
import { messageOf, quote } from '../support/errors.js';
import { type JsonNode, parseJson } from '../support/files/json-tree.js';
import { LIMITS } from '../support/limits.js';
import { counted } from '../support/words.js';
import { RUN_SEPARATOR } from './clue-list.js';
import type { FileFormat, Likeness } from './format.js';
import { plainBreaks } from './lines.js';
import { PACK_FORMAT } from './pack/format.js';
import {
  type Chunks,
  checkPicture,
  checkPictureFits,
  checkRunCount,
  FileFault,
  HEAD_LENGTH,
  parseRun,
  parseRuns,
  parseSide,
  pastSideLimit,
  type SoFar,
  toClue,
  unexpected,
} from './reading.js';

export const format: FileFormat = { sniff: sniffJson, whole: true, read: readJson };

const A_PUZZLE = 'an object with "rows" and "columns"';
const OTHER_SPELLINGS = new Map([
  ['cols', 'columns'],
  ['licence', 'license'],
  ['rowcolors', 'rowColors'],
  ['columncolors', 'columnColors'],
]);

type JsonEntry = SoFar<Omit<StatedPuzzle, 'stored'> & Size>;

function sniffJson(head: string): Likeness | undefined {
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
  const [{ root, fault } = {}] = parseJson(head);
  if (root === undefined || root.kind === 'literal') return undefined;
  const first = root.kind === 'list' ? root.children.find(({ kind }) => kind === 'object') : root;
  for (const { key, literal } of first?.children ?? []) {
    if (['rows', 'columns'].includes(fieldOf(key))) return 'clues';
    if (first === root && (key === 'puzzles' || literal === PACK_FORMAT)) return 'pack';
    if (key === 'format' && String(literal).startsWith('nonoforge-')) return 'other';
  }
  return fault && [undefined, root, root.children.at(-1)].includes(first) ? 'untold' : 'other';
}

/** Reads one `{rows, columns}`, a list of them, or several one after another. */
async function* readJson(chunks: Chunks): AsyncGenerator<StatedPuzzle> {
  for (const { root, fault } of parseJson(plainBreaks(await textOf(chunks)), LIMITS.jsonValues, true)) {
    if (fault) throw new FileFault(fault.line, fault.cause);
    if (root) yield readPuzzle(root);
  }
}

function fieldOf(key: string): string {
  const lowered = key.trim().toLowerCase();
  return OTHER_SPELLINGS.get(lowered) ?? lowered;
}

function readPuzzle(node: JsonNode): StatedPuzzle {
  const { line } = node;
  if (node.kind !== 'object') throw wrongValue(node, A_PUZZLE);
  const fields: JsonEntry = {};
  for (const child of node.children) readField(child, fields);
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
  const cause = `a colour puzzle (${evidence}); give its colours as "rowColors", "columnColors" and "palette"`;
  return new FileFault(line, cause);
}

function readField(node: JsonNode, fields: JsonEntry): void {
  const { line, key, literal } = node;
  const field = fieldOf(key);
  if (Object.hasOwn(fields, field)) throw new FileFault(line, `${quote(key)} is given twice`);
  if (literal === null) return;
  if (field === 'rows' || field === 'columns') fields[field] = linesOf(node, field).map(readClue);
  else if (field === 'width' || field === 'height') fields[field] = parseSide(readText(node, 'a number'), field, line);
  else if (field === 'solution') fields.solution = checkPicture(linesOf(node, field).map(readRow), () => line);
  else if (field === 'title' || field === 'author' || field === 'copyright' || field === 'license') {
    fields[field] = readText(node, `text for ${quote(key)}`);
  } else if (field === 'rowColors' || field === 'columnColors' || field === 'palette') {
    fields[field] = linesOf(node, field).map((item) => readText(item, `text in ${quote(key)}`));
  } else if (field === 'background' && typeof literal === 'string') fields.background = literal;
  else if (/colou?rs$/.test(field)) throw otherColours(line, `it has ${quote(key)}`);
}

function linesOf(node: JsonNode, field: string): JsonNode[] {
  const { line, kind, children } = node;
  if (kind !== 'list') throw wrongValue(node, `a list for "${field}"`);
  if (children.length > LIMITS.largestSideRead) throw pastSideLimit(line, `the length of "${field}"`);
  if (children.length === 0) throw new FileFault(line, `"${field}" is empty`);
  return children;
}

/** `[2, 1]`, or as people also write it, `"2 1"` or a lone number. */
function readClue(node: JsonNode): Clue {
  const { line, kind, children } = node;
  if (kind !== 'list')
    return toClue(parseRuns(readText(node, 'a clue such as [2, 1]').trim(), RUN_SEPARATOR, line), line);
  checkRunCount(children.length, line);
  if (children.some((run) => run.kind !== 'literal'))
    throw otherColours(line, 'a run is given as more than its length');
  const runs = children.map((run) => parseRun(readText(run, 'the length of a run'), line));
  return toClue(runs, line);
}

/** `".#."`, `"010"` or `[0, 1, 0]`. */
function readRow(node: JsonNode): string {
  const expected = 'a row of "#" and ".", of 1 and 0, or of letters and "."';
  const row = (node.kind === 'list' ? node.children : [node]).map((cell) => readText(cell, expected)).join('');
  if (/[^#.01a-z]/.test(row)) throw unexpected(node.line, expected, row);
  if (row.length > LIMITS.largestSideRead) throw pastSideLimit(node.line, 'the width of the solution');
  return row.replaceAll('1', '#').replaceAll('0', '.');
}

/** A string, or a number as its digits. */
function readText(node: JsonNode, expected: string): string {
  if (typeof node.literal !== 'string' && typeof node.literal !== 'number') throw wrongValue(node, expected);
  return String(node.literal);
}

function wrongValue({ line, kind, literal }: JsonNode, expected: string): FileFault {
  const got = kind === 'list' ? 'a list' : kind === 'object' ? 'an object' : quote(literal);
  return new FileFault(line, `expected ${expected}, got ${got}`);
}
