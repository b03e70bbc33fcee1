import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Clue, type Clues, formatClue, isColoured } from './clues.js';
import { inStandardForm, NO_COLOURS } from './design.js';

const ID_BYTES = 8;
// Making a hash's buffers takes longer than the hash, so one is reset for each id.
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
  return idOfText(utf8ToBytes(`${textOf(clues.rows, rowColors)}:${textOf(clues.columns, columnColors)}`));
}

/** The id of clues that are written out already. */
export function idOfText(clueText: Uint8Array): string {
  UNUSED_HASH._cloneInto(hash).update(clueText).digestInto(digest);
  return bytesToHex(idBytes);
}

function textOf(lines: readonly Clue[], colours: readonly string[] | undefined): string {
  return lines.map((clue, line) => (clue.length === 0 ? '' : formatClue(clue, '.', colours?.[line]))).join('/');
}
