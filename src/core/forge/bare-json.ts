import { LIMITS } from '../../support/limits.js';
import { readRuns } from '../puzzle/clues.js';
import { idOfText } from '../puzzle/id.js';
import type { Picture } from '../puzzle/picture.js';
import type { Difficulty, Source } from '../puzzle/puzzle.js';

const codeOf = (character: string): number => character.charCodeAt(0);
const [DOT, SLASH, COLON, ZERO, HASH, COMMA, QUOTE, OPEN, CLOSE] = [...'./:0#,"[]'].map(codeOf);

const LONGEST = LIMITS.largestSideMade;
const runs = new Uint16Array(LONGEST);
/** The text that an id is the hash of. A line's clue is no longer than its cells, with a mark after it. */
const clueText = new Uint8Array(2 * LONGEST * (LONGEST + 1));
const json = new Uint8Array(4 * LONGEST * (LONGEST + 2));
/** Made on first use, so that the core loads where there is none. */
let decoder: TextDecoder | undefined;

/**
 * The JSON of `toPuzzle` for a black-and-white picture with no credits. It is written as bytes, since making the
 * record's arrays and strings takes as long as proving a small puzzle.
 */
export function bareJson({ width, height, cells }: Picture, difficulty: Difficulty, source: Source): string {
  const colonAt = writeClues(cells, height, width, width, 1, 0) - 1;
  const length = writeClues(cells, width, 1, height, width, colonAt + 1) - 1;
  clueText[colonAt] = COLON;
  let at = writeLists(0, colonAt, 0);
  at = writeLists(colonAt + 1, length, writeText(']],"columns":[[', at));
  at = writeRows(cells, width, writeText(']],"solution":[', at));
  decoder ??= new TextDecoder();
  const grid = decoder.decode(json.subarray(0, at - 1));
  const id = idOfText(clueText.subarray(0, length));
  const rest = JSON.stringify({ difficulty, source }).slice(1);
  return `{"id":"${id}","width":${width},"height":${height},"rows":[[${grid}],${rest}`;
}

/** Each line's clue and a slash. Like the functions below, it returns where its writing ends. */
function writeClues(cells: Uint8Array, lines: number, pitch: number, length: number, stride: number, from: number) {
  let at = from;
  for (let line = 0; line < lines; line++) {
    const count = readRuns(cells, line * pitch, stride, length, runs);
    for (let run = 0; run < count; run++) {
      const size = runs[run];
      if (size >= 100) clueText[at++] = ZERO + Math.floor(size / 100);
      if (size >= 10) clueText[at++] = ZERO + (Math.floor(size / 10) % 10);
      clueText[at++] = ZERO + (size % 10);
      clueText[at++] = DOT;
    }
    if (count > 0) at--;
    clueText[at++] = SLASH;
  }
  return at;
}

/** Copies `1.1/5` as `1,1],[5`. */
function writeLists(first: number, end: number, from: number): number {
  let at = from;
  for (let index = first; index < end; index++) {
    const code = clueText[index];
    // No branch on the mark, which the processor can't predict: all three bytes are written, and one or three kept.
    json[at] = IN_JSON[code];
    json[at + 1] = COMMA;
    json[at + 2] = OPEN;
    at += 1 + 2 * Number(code === SLASH);
  }
  return at;
}

const IN_JSON = new Uint8Array(128).map((_, code) => (code === DOT ? COMMA : code === SLASH ? CLOSE : code));

/** Each row in quotes, and a comma. */
function writeRows(cells: Uint8Array, width: number, from: number): number {
  let at = from;
  for (let first = 0; first < cells.length; first += width) {
    json[at++] = QUOTE;
    for (let x = 0; x < width; x++) json[at++] = DOT + (HASH - DOT) * cells[first + x];
    json[at++] = QUOTE;
    json[at++] = COMMA;
  }
  return at;
}

function writeText(text: string, from: number): number {
  for (let index = 0; index < text.length; index++) json[from + index] = text.charCodeAt(index);
  return from + text.length;
}
