import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { puzzleId } from '../../../src/core/puzzle/id.js';
import { parsePicture, pictureRows } from '../../../src/core/puzzle/picture.js';
import { parseSize } from '../../../src/core/puzzle/size.js';
import { asymmetry, mirrorKey } from '../../../src/core/puzzle/symmetry.js';
import { cluesOfRows, HEART, numberedPicture } from '../../helpers/pictures.js';

test('a picture gives its clues and its text back', () => {
  expect(cluesOfRows(HEART)).toEqual({ rows: [[1, 1], [5], [5], [3], [1]], columns: [[2], [4], [4], [4], [2]] });
  expect(pictureRows(parsePicture(HEART))).toEqual(HEART);
  expect(() => parsePicture(['##', '#'])).toThrow('row 2');
});

test.each([
  [cluesOfRows(HEART), '1.1/5/5/3/1:2/4/4/4/2'],
  [{ rows: [[], [10, 123], []], columns: [[1000], []] }, '/10.123/:1000/'],
])('an id is the start of the SHA-256 of the clue text, case %#', (clues, text) => {
  expect(puzzleId(clues)).toBe(createHash('sha256').update(text).digest('hex').slice(0, 16));
});

test.each([15, '15', '15x15', '15X15', ' 15 × 15 '])('%j is a size', (size) => {
  expect(parseSize(size)).toEqual({ width: 15, height: 15 });
});

test.each(['15 by 15', '2', '201', '10x', '1e2', '', 7.5])('%j is not a size', (size) => {
  expect(() => parseSize(size)).toThrow('--size: expected a number or WIDTHxHEIGHT from 3 to 200');
});

test('mirror images, and only those, share a key', () => {
  const keys = new Set(Array.from({ length: 2 ** 16 }, (_, number) => mirrorKey(numberedPicture(number, 4, 4))));
  // Burnside's lemma: each of the three reflections fixes 2^8 pictures.
  expect(keys.size).toBe((2 ** 16 + 3 * 2 ** 8) / 4);
});

test('symmetry is seen about either axis', () => {
  expect([HEART, ['#..', '###', '#..'], ['##.', '#..']].map((rows) => asymmetry(parsePicture(rows)) === 0)).toEqual([
    true,
    true,
    false,
  ]);
});
