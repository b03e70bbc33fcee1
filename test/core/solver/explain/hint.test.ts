import { expect, test } from 'vitest';
import { pictureRows } from '../../../../src/core/puzzle/picture.js';
import { hint } from '../../../../src/core/solver/explain/hint.js';
import { solvePuzzle } from '../../../../src/core/solver/verdict.js';
import { NonoforgeError } from '../../../../src/support/errors.js';
import { cluesOfRows, HEART, numberedPicture } from '../../../helpers/pictures.js';
import { LOOKAHEAD } from '../puzzles.js';

const heart = cluesOfRows(HEART);
const blank = (picture) => picture.map((row) => '?'.repeat(row.length));
const marked = (grid, row, column, mark) => grid.with(row, [...grid[row]].with(column, mark).join(''));

test('the first hint is the easiest line', () => {
  expect(hint(heart, blank(HEART))).toEqual({
    kind: 'deduction',
    line: { direction: 'row', index: 1 },
    cells: [0, 1, 2, 3, 4].map((column) => ({ row: 1, column, state: 'filled' })),
    reason: 'exact-fit',
    message: 'Row 2, clue 5. The run of 5 fills the line, so cells 1-5 are filled.',
  });
});

test('following hints solves every no-guess puzzle, and ends stuck on the others', () => {
  for (let number = 0; number < 2 ** 20; number += 5237) {
    const picture = pictureRows(numberedPicture(number, 5, 4));
    const clues = cluesOfRows(picture);
    let grid = blank(picture);
    let next = hint(clues, grid);
    for (; next.kind === 'deduction'; next = hint(clues, grid)) {
      expect(next.cells).not.toEqual([]);
      for (const { row, column, state } of next.cells) {
        expect([grid[row][column], picture[row][column]]).toEqual(['?', state === 'filled' ? '#' : '.']);
        grid = marked(grid, row, column, picture[row][column]);
      }
    }
    expect(next.kind).toBe(solvePuzzle(clues).verdict === 'no-guess' ? 'solved' : 'stuck');
  }
});

test.each([
  [0, 0, '#', 'empty'],
  [4, 2, '.', 'filled'],
  [3, 1, 'x', 'filled'],
  [3, 1, 'X', 'filled'],
])('row %i, column %i marked %s is a mistake', (row, column, mark, state) => {
  const found = hint(heart, marked(blank(HEART), row, column, mark));
  expect(found).toMatchObject({ kind: 'mistake', cell: { row, column, state } });
  expect(found.message).toContain(`Row ${row + 1}, column ${column + 1}`);
});

test('empty cells need no marks for the puzzle to be solved', () => {
  const grid = HEART.map((row) => row.replaceAll('.', '?'));
  expect(hint(heart, grid).kind).toBe('solved');
});

test('a mistake is found where only a search knows the solution', () => {
  const wrong = LOOKAHEAD[2][2] === '#' ? '.' : '#';
  const found = hint(cluesOfRows(LOOKAHEAD), marked(blank(LOOKAHEAD), 2, 2, wrong));
  expect(found).toMatchObject({ kind: 'mistake', cell: { row: 2, column: 2 } });
});

test('a wrong stored solution misleads nobody', () => {
  const puzzle = { ...heart, solution: HEART.toReversed() };
  expect(hint(puzzle, marked(blank(HEART), 0, 1, '#')).kind).toBe('deduction');
});

test('with two solutions either may be played, but not both', () => {
  const puzzle = { ...cluesOfRows(['#.', '.#']), solution: ['#.', '.#'] };
  expect(hint(puzzle, ['?#', '??']).kind).toBe('deduction');
  expect(hint(puzzle, ['.#', '#.']).kind).toBe('solved');
  expect(hint(puzzle, ['##', '??'])).toMatchObject({ kind: 'mistake', cell: { row: 0, column: 1 } });
});

test('clues with no solution say so', () => {
  const found = hint({ rows: [[1]], columns: [[]] }, ['?']);
  expect(found).toMatchObject({ kind: 'stuck', message: expect.stringContaining('no solution') });
});

test.each([
  [['?????']],
  [blank(HEART).with(2, '????')],
  [blank(HEART).with(2, '??o??')],
  [Array(5)],
  ['?????'],
  [null],
])('the grid %j is refused', (grid) => expect(() => hint(heart, grid)).toThrow(NonoforgeError));

test('malformed clues are refused', () => {
  expect(() => hint({ rows: [[-1]], columns: [[]] }, ['?'])).toThrow(NonoforgeError);
});
