import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Clue, type Clues, isColoured } from './clues.js';
import { inStandardForm, NO_COLOURS } from './design.js';

const ID_BYTES = 8;
const [DOT, SLASH, COLON, ZERO] = [...'./:0'].map((character) => character.charCodeAt(0));
/** The digits of any number, and the mark after it. */
const MOST_BYTES_A_RUN = 32;

/** The text is written as bytes straight away: building strings takes longer than the hash. */
let text = new Uint8Array(4096);
// So does making a hash's buffers, so one hash is reset for each id.
const UNUSED_HASH = sha256.create();
const hash = sha256.create();
const digest = new Uint8Array(hash.outputLen);
const idBytes = digest.subarray(0, ID_BYTES);

/**
 * The first 16 hex digits of the SHA-256 of the clues written as `1.1/5/5/3/1:2/4/4/4/2` (rows, then columns).
 * A run of a colour puzzle is followed by its letter, as in `2a.1b`.
 * Users store ids, so this text can never change.
 */
export function puzzleId(clues: Clues): string {
  const { rowColors, columnColors } = isColoured(clues) ? inStandardForm(clues) : NO_COLOURS;
  const colonAt = writeLines(clues.rows, rowColors, 0);
  text[colonAt] = COLON;
  const length = writeLines(clues.columns, columnColors, colonAt + 1);
  return idOfText(text.subarray(0, length));
}

/** The id of clues that are written out already. */
export function idOfText(clueText: Uint8Array): string {
  UNUSED_HASH._cloneInto(hash).update(clueText).digestInto(digest);
  return bytesToHex(idBytes);
}

function writeLines(lines: readonly Clue[], colours: readonly string[] | undefined, from: number): number {
  let at = from;
  for (let line = 0; line < lines.length; line++) {
    const clue = lines[line];
    makeRoom(at + (clue.length + 1) * MOST_BYTES_A_RUN);
    if (line > 0) text[at++] = SLASH;
    for (let run = 0; run < clue.length; run++) {
      if (run > 0) text[at++] = DOT;
      if (clue[run] < 10) text[at++] = ZERO + clue[run];
      else at = writeDigits(clue[run], at);
      if (colours !== undefined) text[at++] = colours[line].charCodeAt(run);
    }
  }
  return at;
}

function writeDigits(number: number, from: number): number {
  const digits = String(number);
  for (let at = 0; at < digits.length; at++) text[from + at] = digits.charCodeAt(at);
  return from + digits.length;
}

function makeRoom(bytes: number): void {
  if (bytes <= text.length) return;
  const larger = new Uint8Array(2 * bytes);
  larger.set(text);
  text = larger;
}
