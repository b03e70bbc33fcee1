import { expect, test } from 'vitest';
import { hint } from '../../../../src/core/solver/explain/hint.js';
import { solvePuzzle } from '../../../../src/core/solver/verdict.js';
import { colourCluesOf, randomColourRows } from '../../../helpers/colour.js';
import { cluesOfRows, HEART } from '../../../helpers/pictures.js';

const heart = cluesOfRows(HEART);

test.each([
  [
    '????? ????? ????? ????? #####',
    'Row 5 has 4 wrong marks: in the solution, cells 1-2 and 4-5 are empty. Row 5, clue 1. Your marks make a run of 5, longer than this clue allows.',
  ],
  [
    '????? .???? .???? .???? ?????',
    'Column 1 has 2 wrong marks: in the solution, cells 2-3 are filled. Column 1, clue 2. Your crosses leave no room for this clue.',
  ],
  [
    '#?#?# ????? ????? ????? ?????',
    'Row 1 has 3 wrong marks: in the solution, cells 1, 3 and 5 are empty. Row 1, clue 1 1. Your marks make 3 cells filled, and this clue has only 2.',
  ],
  [
    '#???? ????? #???? ????? ?????',
    'Row 1, column 1 is wrong: it must be empty. Column 1, clue 2. No placement of this clue fits your marks.',
  ],
  [
    '#???? ????? ????? ????? ?????',
    'Row 1, column 1 is wrong: it must be empty. Followed through, your marks leave no way to place the clue 2 in column 1.',
  ],
])('%s is explained', (grid, message) => expect(hint(heart, grid.split(' ')).message).toBe(message));

test('a mistake lists the wrong cells of its line, and the line that they break', () => {
  expect(hint(heart, ['#????', '?????', '#????', '?????', '????#'])).toMatchObject({
    line: { direction: 'row', index: 0 },
    crossing: [{ direction: 'column', index: 0 }],
    cells: [{ row: 0, column: 0, state: 'empty' }],
  });
});

test.each(['.#', '.abc'])('in a no-guess puzzle of %s, a wrong drag takes one hint, which names a clue', (marks) => {
  let tried = 0;
  for (let seed = 0; seed < 60; seed++) {
    const rows = randomColourRows(seed, 7, 6, marks, 0.4);
    const clues = marks === '.#' ? cluesOfRows(rows) : colourCluesOf(rows);
    const [y, mark] = [seed % 6, marks[seed % 2]];
    const wrong = [...rows[y]].flatMap((cell, x) => (cell === mark || x > 3 ? [] : [x]));
    if (wrong.length === 0 || solvePuzzle(clues).verdict !== 'no-guess') continue;
    const found = hint(
      clues,
      rows.map((_, row) => (row === y ? mark.repeat(4) : '').padEnd(7, '?')),
    );
    expect(found.cells.map(({ row, column }) => [row, column])).toEqual(wrong.map((x) => [y, x]));
    expect(found.message).toMatch(/clue \d/);
    tried++;
  }
  expect(tried).toBeGreaterThan(20);
});
