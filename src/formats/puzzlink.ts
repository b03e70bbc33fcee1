import type { Clue, Clues } from '../core/puzzle/clues.js';
import { NonoforgeError, quote } from '../support/errors.js';
import type { LineFormat, Writer } from './format.js';
import { FileFault, parseRun, parseSide, toClue, totalsAgree, unexpected } from './reading.js';
import { refuseColour } from './text-file-writer.js';

export const format: LineFormat = { lineCalled: 'a puzz.link URL', matches: isPuzzlink, parse: parsePuzzlink };
export const writer: Writer = { write: writePuzzlink };

/** The letters `g` to `z`, which follow the hex digits in base 36, skip 1 to 20 slots. */
const SKIP_BASE = 15;
const LONGEST_SKIP = 20;
const UNUSED = -1;

/** A line has a slot for each run that could fit in it. */
function slotsFor(cells: number): number {
  return Math.ceil(cells / 2);
}

function writePuzzlink(puzzle: Clues): string {
  refuseColour(puzzle, format.lineCalled);
  const { rows, columns } = puzzle;
  let body = '';
  let unused = 0;
  const skipUnused = (): void => {
    for (; unused > 0; unused -= Math.min(unused, LONGEST_SKIP)) {
      body += (SKIP_BASE + Math.min(unused, LONGEST_SKIP)).toString(36);
    }
  };
  const add = (clues: readonly Clue[], kind: string, cells: number): void => {
    for (const [index, clue] of clues.entries()) {
      if (clue.length > slotsFor(cells)) {
        throw new NonoforgeError(
          `a puzz.link URL cannot hold ${kind} ${index + 1}: it has ${clue.length} runs in ${cells} cells`,
        );
      }
      if (clue.length > 0) skipUnused();
      for (const run of clue.toReversed()) body += `${run < 16 ? '' : run < 256 ? '-' : '+'}${run.toString(16)}`;
      unused += slotsFor(cells) - clue.length;
    }
  };
  add(columns, 'column', rows.length);
  add(rows, 'row', columns.length);
  skipUnused();
  return `https://puzz.link/p?nonogram/${columns.length}/${rows.length}/${body}\n`;
}

/** Several sites run the same program, so the host is not looked at. Settings such as `type=editor&` come first. */
const OPENING =
  /^\S{0,200}\/p(?:\.html)?\?(?:\w{1,20}=[\w-]{0,40}&){0,5}(?:type=)?([a-z][\w-]{0,40})(?:\/[a-z]:\w{0,20}){0,3}\//i;

function isPuzzlink(text: string): boolean {
  return OPENING.test(unescaped(text.slice(0, 400)));
}

/** Reads a line that `isPuzzlink`. */
function parsePuzzlink(text: string, line: number): Clues {
  const url = unescaped(text);
  const [opening = '', genre = ''] = OPENING.exec(url) ?? [];
  if (!/^nonogram(?:_edit|_play)?$/i.test(genre)) {
    throw new FileFault(line, `the link is to a puzzle of the kind ${quote(genre)}, not to a nonogram`);
  }
  // Sites that pass a link on add their own parameters to it.
  const [path = ''] = url.slice(opening.length).split(/=?(?:[&#]|$)/, 1);
  const [across = '', down = '', body = '', rest] = path.split('/', 4);
  const width = parseSide(across, 'width', line);
  const height = parseSide(down, 'height', line);
  if (rest) throw new FileFault(line, `the link goes on after its clues, with ${quote(rest)}`);
  const columnSlots = width * slotsFor(height);
  const slots = new Int16Array(columnSlots + height * slotsFor(width)).fill(UNUSED);
  const given = fillSlots(slots, body, line);
  const cluesFrom = (first: number, count: number, slotsEach: number): Clue[] =>
    Array.from({ length: count }, (_, index) => {
      const start = first + index * slotsEach;
      const runs: number[] = [];
      for (let slot = start + slotsEach - 1; slot >= start; slot--) if (slots[slot] !== UNUSED) runs.push(slots[slot]);
      return toClue(runs, line);
    });
  const clues = {
    rows: cluesFrom(columnSlots, height, slotsFor(width)),
    columns: cluesFrom(0, width, slotsFor(height)),
  };
  // The last skip may be left out, and only the totals can tell that from a link that was cut short.
  if (given < slots.length && (given === 0 || !totalsAgree(clues))) {
    throw new FileFault(line, `the link ends early, after ${given} of its ${slots.length} clue slots; copy it again`);
  }
  return clues;
}

function unescaped(text: string): string {
  return text.replace(/%2[BF]/gi, decodeURIComponent);
}

/** Returns how many slots the text accounts for. */
function fillSlots(slots: Int16Array, body: string, line: number): number {
  let slot = 0;
  for (const [token, run, skip] of body.matchAll(/([\da-f]|-[\da-f]{2}|\+[\da-f]{3})|([g-z])|./gis)) {
    if (skip) slot += Number.parseInt(skip, 36) - SKIP_BASE;
    else if (run) slots[slot++] = parseRun(String(Math.abs(Number.parseInt(run, 16))), line);
    else throw unexpected(line, `a run or a skip in the link's clues`, token);
    if (slot > slots.length)
      throw new FileFault(line, `the link has more than the ${slots.length} clue slots of its size`);
  }
  return slot;
}
