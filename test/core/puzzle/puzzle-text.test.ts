import { expect, test } from 'vitest';
import { cluesOfPicture } from '../../../src/core/puzzle/clues-of-picture.js';
import { colourName } from '../../../src/core/puzzle/palette.js';
import { puzzleText } from '../../../src/core/puzzle/puzzle-text.js';
import { NonoforgeError } from '../../../src/support/errors.js';

test('clues stand above and to the left, and line numbers below and to the right', () => {
  expect(puzzleText(cluesOfPicture(['#.##.', '.....', '#..#.']), ['#.##.', '.....', '??.#.']).split('\n')).toEqual([
    '      1     1',
    '      1 0 1 1 0',
    '    ┌──────────┐',
    '1 2 │██ ·████ ·│ 1',
    '  0 │ · · · · ·│ 2',
    '1 1 │ ? ? ·██ ·│ 3',
    '    └──────────┘',
    '              5',
  ]);
});

test('long column clues never run together', () => {
  const picture = Array(12).fill('##');
  expect(puzzleText(cluesOfPicture(picture), picture).split('\n')[0]).toBe('    12 12');
});

test.each([[null], [[1]], [[]], [['#', '##']], [['o']]])('%j is not a picture', (rows) => {
  expect(() => cluesOfPicture(rows)).toThrow(NonoforgeError);
});

test('malformed clues, and a grid of another size, are refused', () => {
  expect(() => puzzleText({ rows: [[0]], columns: [[]] }, ['.'])).toThrow(NonoforgeError);
  expect(() => puzzleText(cluesOfPicture(['#']), ['#', '#'])).toThrow(NonoforgeError);
});

test.each([
  ['#d8c9f8', 'purple'],
  ['#b2def9', 'light blue'],
  ['#fbc9cd', 'pink'],
  ['#bfe9bf', 'light green'],
  ['#1d2550', 'blue'],
  ['#4a5568', 'grey'],
])('%s is called %s', (hue, name) => expect(colourName(hue)).toBe(name));
