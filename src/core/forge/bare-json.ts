import { LIMITS } from '../../support/limits.js';
import { readRuns } from '../puzzle/clues.js';
import { idOfText } from '../puzzle/id.js';
import type { Picture } from '../puzzle/picture.js';
import type { Difficulty, Source } from '../puzzle/puzzle.js';

const [DOT, SLASH, COLON, ZERO, HASH, COMMA, QUOTE, OPEN, CLOSE] = [...'./:0#,"[]'].map((mark) => mark.charCodeAt(0));

const LONGEST = LIMITS.largestSideMade;
const runs = new Uint16Array(LONGEST);
const colours = new Uint8Array(LONGEST);
/** The text that an id is the hash of. A line's clue is no longer than its cells, with a mark after it. */
const clueText = new Uint8Array(2 * LONGEST * (LONGEST + 1));
/** The rows' clues, the columns' clues and the solution, each as the items of a list with a comma after each. */
const json = new Uint8Array(3 * LONGEST * (LONGEST + 3));
/** Made on first use, so that the core loads where there is none. */
let decoder: TextDecoder | undefined;

/**
 * The JSON of `toPuzzle` for a black-and-white picture with no credits. It is written as bytes, since making the
 * record's arrays and strings takes as long as proving a small puzzle.
 */
export function bareJson({ width, height, cells }: Picture, difficulty: Difficulty, source: Source): string {
  let inText = 0;
  let inJson = 0;
  let columnsAt = 0;
  for (let line = 0; line < height + width; line++) {
    if (line === height) columnsAt = inJson;
    const count =
      line < height
        ? readRuns(cells, line * width, 1, width, runs, colours)
        : readRuns(cells, line - height, width, height, runs, colours);
    json[inJson++] = OPEN;
    for (let run = 0; run < count; run++) {
      const size = runs[run];
      if (run > 0) {
        clueText[inText++] = DOT;
        json[inJson++] = COMMA;
      }
      if (size >= 100) clueText[inText++] = json[inJson++] = ZERO + Math.floor(size / 100);
      if (size >= 10) clueText[inText++] = json[inJson++] = ZERO + (Math.floor(size / 10) % 10);
      clueText[inText++] = json[inJson++] = ZERO + (size % 10);
    }
    clueText[inText++] = line === height - 1 ? COLON : SLASH;
    json[inJson++] = CLOSE;
    json[inJson++] = COMMA;
  }
  const solutionAt = inJson;
  for (let first = 0; first < cells.length; first += width) {
    json[inJson++] = QUOTE;
    for (let x = 0; x < width; x++) json[inJson++] = DOT + (HASH - DOT) * cells[first + x];
    json[inJson++] = QUOTE;
    json[inJson++] = COMMA;
  }
  decoder ??= new TextDecoder();
  const items = decoder.decode(json.subarray(0, inJson));
  const head = `"id":"${idOfText(clueText.subarray(0, inText - 1))}","width":${width},"height":${height}`;
  const clues = `"rows":[${items.slice(0, columnsAt - 1)}],"columns":[${items.slice(columnsAt, solutionAt - 1)}]`;
  return `{${head},${clues},"solution":[${items.slice(solutionAt, -1)}],${JSON.stringify({ difficulty, source }).slice(1)}`;
}
