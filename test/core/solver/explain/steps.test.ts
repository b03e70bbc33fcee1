import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scorePuzzle } from '../../../../src/core/difficulty/score.js';
import { stepsOf } from '../../../../src/core/solver/explain/steps.js';
import { NonoforgeError } from '../../../../src/support/errors.js';
import { cluesOfRows, HEART } from '../../../helpers/pictures.js';
import { referenceSolve } from '../../../helpers/reference-solver.js';

const pictures = fc
  .integer({ min: 1, max: 9 })
  .chain((width) =>
    fc.array(fc.string({ unit: fc.constantFrom('#', '#', '.'), minLength: width, maxLength: width }), { minLength: 1 }),
  );

test('the steps replay to the grid and the passes of the reference solver', () => {
  fc.assert(
    fc.property(pictures, (picture) => {
      const clues = cluesOfRows(picture);
      const grid = picture.map((row) => Array(row.length).fill('?'));
      const steps = [...stepsOf(clues)];
      for (const { pass, line, clue, before, after } of steps) {
        expect(line.direction).toBe(pass % 2 === 1 ? 'row' : 'column');
        expect(clue).toEqual(clues[`${line.direction}s`][line.index]);
        for (const [at, mark] of [...after].entries()) {
          const [y, x] = line.direction === 'row' ? [line.index, at] : [at, line.index];
          expect(grid[y][x]).toBe(before[at]);
          grid[y][x] = mark;
        }
      }
      expect({ grid: grid.map((row) => row.join('')), passes: steps.at(-1)?.pass ?? 0 }).toEqual(referenceSolve(clues));
    }),
    { numRuns: 300 },
  );
});

test('there are as many steps as a pack records', () => {
  expect([...stepsOf(cluesOfRows(HEART))]).toHaveLength(scorePuzzle(cluesOfRows(HEART)).steps);
});

test('the steps stop at a contradiction', () => {
  const steps = [...stepsOf({ rows: [[2], []], columns: [[2], []] })];
  expect(steps.map(({ after }) => after)).toEqual(['##', '..']);
});

test('malformed clues are refused at the call', () => {
  expect(() => stepsOf({ rows: [[0]], columns: [[]] })).toThrow(NonoforgeError);
});
