import { expect, test } from 'vitest';
import { scorePuzzle } from '../../../../src/core/difficulty/score.js';
import { cluesOf } from '../../../../src/core/puzzle/clues.js';
import { fitsClues } from '../../../../src/core/solver/fits-clues.js';
import { backtrack } from '../../../../src/core/solver/search/backtrack.js';
import { finish } from '../../../../src/core/solver/search/pausable.js';
import { solvePuzzle } from '../../../../src/core/solver/verdict.js';
import { NonoforgeError } from '../../../../src/support/errors.js';
import { colourCluesOf, randomColourRows, referenceColourSolve, TULIP } from '../../../helpers/colour.js';
import { cluesOfRows } from '../../../helpers/pictures.js';
import { LOOKAHEAD, solveLines } from '../puzzles.js';

test.each([
  [6, 5],
  [12, 7],
  [30, 31],
  [34, 9],
  [8, 66],
])('grids of %i×%i get as far as the reference solver, in as many passes', (width, height) => {
  for (let seed = 0; seed < 6; seed++) {
    const clues = colourCluesOf(randomColourRows(seed, width, height, ['..ab', '.abcd'][seed % 2], 0.55));
    expect(solveLines(clues)).toMatchObject(referenceColourSolve(clues));
  }
});

test('clues of one letter score as the black-and-white puzzle does', () => {
  const scores = Array.from({ length: 40 }, (_, seed) => {
    const rows = randomColourRows(seed, 8 + seed, 9, '.bb', 0.5);
    const score = scorePuzzle(colourCluesOf(rows));
    expect(score).toEqual(scorePuzzle(cluesOfRows(rows.map((row) => row.replaceAll('b', '#')))));
    return score;
  });
  expect(scores.filter((score) => score?.deepSteps > 0).length).toBeGreaterThan(5);
});

test('of all 3×3 pictures of up to two colours, 18,027 are no-guess and the others ambiguous', () => {
  const byPasses = [0, 0, 0, 0, 0];
  const wrong = [];
  for (let number = 0; number < 3 ** 9; number++) {
    const cells = Uint8Array.from(number.toString(3).padStart(9, '0'), Number);
    const clues = cluesOf({ width: 3, height: 3, cells, palette: ['#ff0000', '#0000ff'], background: '#ffffff' });
    const { verdict, passes, solutions } = solvePuzzle(clues);
    if (verdict === 'no-guess') byPasses[passes - 1]++;
    else if (!solutions?.every((rows) => fitsClues(clues, rows)) || `${solutions[0]}` === `${solutions[1]}`)
      wrong.push(number);
  }
  expect([byPasses, wrong]).toEqual([[1331, 12488, 3956, 236, 16], []]);
});

test('the clause search and backtracking find as many solutions as each other', () => {
  const COUNTS = { impossible: 0, 'no-guess': 1, 'needs-lookahead': 1, ambiguous: 2 };
  const searched = new Set();
  for (let seed = 0; seed < 1500; seed++) {
    const drawn = colourCluesOf(randomColourRows(seed, 7, 7, '......aaab'));
    // Swapping two clues keeps the totals, and often leaves no solution.
    const swapped = (lines) => (seed % 2 === 0 ? lines : [lines[1], lines[0], ...lines.slice(2)]);
    const clues = { ...drawn, rows: swapped(drawn.rows), rowColors: swapped(drawn.rowColors) };
    const { verdict, solution, solutions = solution ? [solution] : [] } = solvePuzzle(clues);
    const found = finish(backtrack(clues));
    expect([found.length, [...found, ...solutions].every((rows) => fitsClues(clues, rows))]).toEqual([
      COUNTS[verdict],
      true,
    ]);
    if (solveLines(clues).outcome === 'stalled') searched.add(verdict);
  }
  expect([...searched].sort()).toEqual(['ambiguous', 'impossible', 'needs-lookahead']);
});

test('with no time to search, a stall is unknown', () => {
  const clues = colourCluesOf([...LOOKAHEAD.map((row) => row.replaceAll('#', 'a')), 'bbbbb']);
  expect([0, 10].map((timeout) => solvePuzzle(clues, { timeout }).verdict)).toEqual(['unknown', 'needs-lookahead']);
});

test('totals that differ in one colour are named', () => {
  const { fault } = solvePuzzle({ rows: [[1, 1]], rowColors: ['ab'], columns: [[1], [1]], columnColors: ['a', 'a'] });
  expect(fault.message).toContain('1 cell of colour a and the column clues to 2');
});

test.each([
  [{ columnColors: undefined }],
  [{ rowColors: ['aaa'] }],
  [{ rowColors: ['aaa', 'aca', 'a', 'bbb', 'B'] }],
  [{ rowColors: ['aa', 'aca', 'a', 'bbb', 'b'] }],
  [{ palette: ['#ff0000'] }],
  [{ background: 'white' }],
])('colour clues with %j are refused', (fields) => {
  expect(() => solvePuzzle({ ...colourCluesOf(TULIP), ...fields })).toThrow(NonoforgeError);
});
