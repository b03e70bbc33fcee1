import { expect, test } from 'vitest';
import { scorePuzzle } from '../../../../src/core/difficulty/score.js';
import { hint } from '../../../../src/core/solver/explain/hint.js';
import { stepsOf } from '../../../../src/core/solver/explain/steps.js';
import { colourCluesOf, randomColourRows, TULIP, TULIP_HUES } from '../../../helpers/colour.js';
import { cluesOfRows } from '../../../helpers/pictures.js';

const tulip = colourCluesOf(TULIP, TULIP_HUES);
const blank = (picture) => picture.map((row) => '?'.repeat(row.length));

/** Follows hints to the end, and holds each cell to the picture. */
function follow(clues, picture, options) {
  const grid = blank(picture).map((row) => [...row]);
  const hints = [];
  for (;;) {
    const next = hint(
      clues,
      grid.map((row) => row.join('')),
      options,
    );
    if (next.kind !== 'deduction') return { end: next.kind, hints };
    hints.push(next);
    expect(next.cells).not.toEqual([]);
    for (const { row, column, state, color = '#' } of next.cells) {
      expect([grid[row][column], state === 'filled' ? color : '.']).toEqual(['?', picture[row][column]]);
      grid[row][column] = picture[row][column];
    }
  }
}

test('a hint names colours', () => {
  expect(hint(tulip, ['a.a.a', '?????', '?????', 'b.b.b', '?????']).message).toBe(
    'Row 2, clue 2 red, 1 yellow, 2 red. The runs, with one cell between each two of one colour, fill the line, so cells 1-2 and 4-5 are red, and cell 3 is yellow.',
  );
});

test('a cell of the wrong colour is a mistake', () => {
  expect(hint(tulip, blank(TULIP).with(1, '??b??'))).toEqual({
    kind: 'mistake',
    cell: { row: 1, column: 2, state: 'filled', color: 'c' },
    line: { direction: 'row', index: 1 },
    cells: [{ row: 1, column: 2, state: 'filled', color: 'c' }],
    message:
      'Row 2, column 3 is wrong: it must be yellow. Row 2, clue 2 red, 1 yellow, 2 red. This clue has no green cells.',
  });
});

test('hints solve every no-guess colour puzzle, and cite crossing lines where one line is not enough', () => {
  const hints = Array.from({ length: 40 }, (_, seed) => {
    const picture = randomColourRows(seed, 6, 6, '..abc', 0.2);
    const clues = colourCluesOf(picture);
    const followed = follow(clues, picture);
    expect(followed.end).toBe(scorePuzzle(clues) ? 'solved' : 'stuck');
    return followed.hints;
  }).flat();
  const citing = hints.filter(({ crossing }) => crossing?.length === 1);
  expect(citing.length).toBeGreaterThan(10);
  for (const {
    crossing: [{ direction, index }],
    message,
  } of citing)
    expect(message.toLowerCase()).toContain(`. ${direction} ${index + 1}`);
});

test.each(['.##', '..ab'])(
  'a player who marks no empty cells is told only of filled ones, in pictures of %s',
  (marks) => {
    for (let seed = 0; seed < 15; seed++) {
      const picture = randomColourRows(seed, 7, 6, marks, 0.3);
      const clues = marks.includes('#') ? cluesOfRows(picture) : colourCluesOf(picture);
      const { end, hints } = follow(clues, picture, { crosses: false });
      expect(end).toBe(scorePuzzle(clues) ? 'solved' : 'stuck');
      expect(hints.flatMap(({ cells }) => cells).filter(({ state }) => state === 'empty')).toEqual([]);
    }
  },
);

test('the steps are those that a pack counts, and their deductions give each new cell its colour', () => {
  const picture = randomColourRows(3, 9, 8, '.abc', 0.5);
  const clues = colourCluesOf(picture);
  const steps = [...stepsOf(clues)];
  expect(scorePuzzle(clues)).toMatchObject({ steps: steps.length, passes: steps.at(-1).pass });
  for (const { before, after, deductions } of steps) {
    const cells = [...before];
    for (const { filled, empty, colors } of deductions) {
      for (const [at, position] of filled.entries()) cells[position] = colors[at];
      for (const position of empty) cells[position] = '.';
    }
    expect(cells.join('')).toBe(after);
  }
  expect(steps.some(({ before, after, deductions }) => before === after && deductions[0].narrowed.length > 0)).toBe(
    true,
  );
});
