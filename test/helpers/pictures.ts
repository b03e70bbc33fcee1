import { DEFAULT_TIERS } from '../../src/core/difficulty/tiers.js';
import { forge } from '../../src/core/forge/forge.js';
import { toPuzzle } from '../../src/core/forge/to-puzzle.js';
import { cluesOf } from '../../src/core/puzzle/clues.js';
import { parsePicture } from '../../src/core/puzzle/picture.js';
import { seededRandom } from '../../src/support/random.js';

export const HEART = ['.#.#.', '#####', '#####', '.###.', '..#..'];

export function cluesOfRows(rows) {
  return cluesOf(parsePicture(rows));
}

export function draftOf(rows, cost = 0.5) {
  const picture = parsePicture(rows);
  return { picture, cost: new Float32Array(picture.cells.length).fill(cost) };
}

/** The pack record of a no-guess picture, as it reads back from JSON. */
export function puzzleOf(rows, credits = {}) {
  const forged = forge(draftOf(rows), { tiers: DEFAULT_TIERS, maxChanges: 0 }, seededRandom('test'));
  if (!forged.kept) throw new Error(forged.message);
  return JSON.parse(JSON.stringify(toPuzzle(forged, { kind: 'imported' }, credits)));
}

export function packOf(puzzles, fields = {}) {
  return { format: 'nonoforge-pack', version: 1, recipe: { command: 'pack' }, puzzles, rejected: [], ...fields };
}

/** The picture whose cells are the bits of `number`. */
export function numberedPicture(number, width, height) {
  return { width, height, cells: Uint8Array.from({ length: width * height }, (_, cell) => (number >> cell) & 1) };
}
