import type { Clue, Clues } from '../core/puzzle/clues.js';
import { quote } from '../support/errors.js';
import { grouped } from '../support/words.js';
import type { LineFormat, Writer } from './format.js';
import { FileFault, parseRuns, parseSide } from './reading.js';
import { refuseColour } from './text-file-writer.js';

export const format: LineFormat = { lineCalled: 'a Tatham game ID', matches: isTatham, parse: parseTatham };
export const writer: Writer = { write: writeTatham };

function writeTatham(puzzle: Clues): string {
  refuseColour(puzzle, format.lineCalled);
  const { rows, columns } = puzzle;
  return `${columns.length}x${rows.length}:${[...columns, ...rows].map((clue) => clue.join('.')).join('/')}\n`;
}

/** The size, as it opens an ID or a seed. The web version's links carry either after `pattern.html#`. */
const OPENING = /^(?:\S{0,200}\/pattern\.html#|pattern:)?(\d+)(?:\s*[x×]\s*(\d+))?\s*(:|%3A|#|%23)/i;

/** A clue must follow the size, since notes and logs have lines such as "10:30" and "15x15: 12 kept". */
function isTatham(text: string): boolean {
  const opening = OPENING.exec(text);
  if (opening === null) return false;
  const rest = text.slice(opening[0].length).trimStart();
  return /^[\d.]*\s*\//.test(rest) || (opening[2] !== undefined && /^[\d.]*$/.test(rest));
}

/** Reads a line that `isTatham`. */
function parseTatham(text: string, line: number): Clues {
  const [opening = '', across = '', down = across, mark] = OPENING.exec(text) ?? [];
  const width = parseSide(across, 'width', line);
  const height = parseSide(down, 'height', line);
  if (mark === '#' || mark === '%23') {
    throw new FileFault(line, 'this is a random seed, which holds no clues; copy the game ID (Game, Specific) instead');
  }
  const body = text.slice(opening.length);
  if (/,[a-z]+$/i.test(body)) {
    const cause = 'the game ID gives some cells in advance, and puzzles with given cells are not supported';
    throw new FileFault(line, cause);
  }
  const expected = width + height;
  const texts = body.split('/', expected + 1);
  if (texts.length !== expected) {
    const got = texts.length > expected ? 'more' : texts.length;
    throw new FileFault(line, `expected ${grouped(expected)} clues for a game ID of ${width}x${height}, got ${got}`);
  }
  const clues = texts.map((clue) => parseClue(clue.trim(), line));
  return { rows: clues.slice(width), columns: clues.slice(0, width) };
}

function parseClue(text: string, line: number): Clue {
  const runs = parseRuns(text, '.', line);
  if (runs.includes(0)) {
    throw new FileFault(line, `the clue ${quote(text)} has a run of 0; in a game ID an empty clue is nothing at all`);
  }
  return runs;
}
