import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cluesOf } from '../../../src/core/puzzle/clues.js';
import { pictureRows } from '../../../src/core/puzzle/picture.js';
import { backtrack } from '../../../src/core/solver/search/backtrack.js';
import { finish } from '../../../src/core/solver/search/pausable.js';
import { switchedTwin } from '../../../src/core/solver/search/switch.js';
import { solvePuzzle } from '../../../src/core/solver/verdict.js';
import { NonoforgeError } from '../../../src/support/errors.js';
import { seededRandom } from '../../../src/support/random.js';
import { cluesOfRows, HEART, numberedPicture } from '../../helpers/pictures.js';
import { dominoes, LOOKAHEAD, referenceSolutions } from './puzzles.js';

const NO_LIMIT = { timeout: Number.POSITIVE_INFINITY };

function randomPicture(seed, width, height, density = 0.5) {
  const random = seededRandom('verdict', seed);
  return { width, height, cells: Uint8Array.from({ length: width * height }, () => (random() < density ? 1 : 0)) };
}

function expectTwoSolutions(clues, { verdict, solutions }) {
  expect(verdict).toBe('ambiguous');
  expect(solutions.map(cluesOfRows)).toEqual([clues, clues]);
  expect(solutions[0]).not.toEqual(solutions[1]);
}

test('the heart is no-guess in 4 passes', () => {
  expect(solvePuzzle(cluesOfRows(HEART))).toEqual({ verdict: 'no-guess', passes: 4, solution: HEART });
});

test.each([
  ['from the clues alone', false],
  ['with the picture at hand', true],
])('of all 4x4 pictures, 51,234 are no-guess and 52,362 have one solution, %s', (_, withPicture) => {
  const counts = { 'no-guess': 0, 'needs-lookahead': 0, ambiguous: 0 };
  const wrong = [];
  for (let number = 0; number < 2 ** 16; number++) {
    const picture = numberedPicture(number, 4, 4);
    const clues = cluesOf(picture);
    const rows = pictureRows(picture);
    const proof = solvePuzzle({ ...clues, solution: withPicture ? rows : undefined }, NO_LIMIT);
    counts[proof.verdict]++;
    const right = proof.solutions
      ? proof.solutions[0].join() !== proof.solutions[1].join() &&
        JSON.stringify(proof.solutions.map(cluesOfRows)) === JSON.stringify([clues, clues])
      : proof.solution.join() === rows.join();
    if (!right) wrong.push(number);
  }
  expect(counts).toEqual({ 'no-guess': 51_234, 'needs-lookahead': 52_362 - 51_234, ambiguous: 65_536 - 52_362 });
  expect(wrong).toEqual([]);
});

describe('against a plain search', () => {
  // Swapping two clues keeps the totals, and often leaves no solution in a way that only a search can see.
  const puzzles = Array.from({ length: 1500 }, (_, seed) => {
    const { rows, columns } = cluesOf(randomPicture(seed, 5 + (seed % 4), 5 + (seed % 5), 0.35));
    return { rows: seed % 2 === 0 ? rows : [rows[1], rows[0], ...rows.slice(2)], columns };
  });
  const counts = puzzles.map((clues) => referenceSolutions(clues).length);

  test('the clause search counts the same solutions', () => {
    const proofs = puzzles.map((clues) => solvePuzzle(clues, NO_LIMIT));
    const COUNTS = { impossible: 0, 'no-guess': 1, 'needs-lookahead': 1, ambiguous: 2 };
    expect(proofs.map(({ verdict }) => COUNTS[verdict])).toEqual(counts);
    expect(proofs.filter(({ fault }) => fault?.message.includes('every way')).length).toBeGreaterThan(20);
    expect(proofs.filter(({ verdict }) => verdict === 'needs-lookahead').length).toBeGreaterThan(20);
  });

  test('so does backtracking', () => {
    expect(puzzles.map((clues) => finish(backtrack(clues)).length)).toEqual(counts);
  });
});

test('backtracking does not count the known picture twice', () => {
  expect(finish(backtrack(cluesOfRows(LOOKAHEAD), LOOKAHEAD))).toEqual([LOOKAHEAD]);
});

test('a switched twin has the same clues and differs', () => {
  let twins = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const rows = pictureRows(randomPicture(seed, 12, 9));
      const twin = finish(switchedTwin(cluesOfRows(rows), rows));
      if (twin === undefined) return;
      twins++;
      expectTwoSolutions(cluesOfRows(rows), { verdict: 'ambiguous', solutions: [rows, twin] });
    }),
  );
  expect(twins).toBeGreaterThan(10);
});

test('the domino puzzle, which defeats plain backtracking, is proven unique', () => {
  const { verdict, solution } = solvePuzzle(dominoes(11), NO_LIMIT);
  expect(verdict).toBe('needs-lookahead');
  expect(cluesOfRows(solution)).toEqual(dominoes(11));
});

test.each([1, 2, 3, 4, 5, 6])('random 36x32 picture %i gets two sound solutions, the same each time', (seed) => {
  const clues = cluesOf(randomPicture(seed, 36, 32));
  const proof = solvePuzzle(clues, NO_LIMIT);
  expectTwoSolutions(clues, proof);
  expect(solvePuzzle(clues, NO_LIMIT)).toEqual(proof);
});

test('a grid too large for clauses is still searched', () => {
  const ones = Array(420).fill([1]);
  const clues = { rows: ones, columns: ones };
  expectTwoSolutions(clues, solvePuzzle(clues, NO_LIMIT));
});

test.each([0, 0.05])('a search that is given %d s on a huge puzzle says unknown', (timeout) => {
  const proof = solvePuzzle(cluesOf(randomPicture(1, 300, 300)), { timeout });
  expect(proof).toMatchObject({ verdict: 'unknown', undecided: 90_000 });
});

test('work that never ends is stopped', () => {
  function* endless() {
    for (;;) yield;
  }
  expect(finish(endless(), 0.001)).toBeUndefined();
});

test.each([[['#####', '.....', '.....', '.....', '.....']], [['?##??', ...LOOKAHEAD.slice(1)]], [[1, 2]], ['text']])(
  'a stated picture that is not a solution is ignored: %j',
  (solution) => {
    const proof = solvePuzzle({ ...cluesOfRows(LOOKAHEAD), solution });
    expect(proof).toMatchObject({ verdict: 'needs-lookahead', undecided: 25, solution: LOOKAHEAD });
  },
);

test.each([
  [[[3], []], [[2], [1]], { line: { direction: 'row', index: 0 } }, 'row 1 (3) needs 3 cells, and the line has 2'],
  [[[2], []], [[2], []], { line: { direction: 'column', index: 0 } }, 'column 1 (2) does not fit'],
  [
    [[1], [1], [1]],
    [[1], [1], [2]],
    { totals: { rows: 3, columns: 4 } },
    'add up to 3 cells and the column clues to 4',
  ],
  [[[65_537]], [[1]], { line: { direction: 'row', index: 0 } }, 'needs 65,537 cells'],
])('rows %j with columns %j are impossible, and the fault is named', (rows, columns, fault, words) => {
  const proof = solvePuzzle({ rows, columns });
  expect(proof).toMatchObject({ verdict: 'impossible', fault });
  expect(proof.fault.message).toContain(words);
});

test.each([
  [{ rows: [[0]], columns: [[]] }, 'rows[0]'],
  [{ rows: [[1]], columns: [[-1]] }, 'columns[0]'],
  [{ rows: [[1.5]], columns: [[1]] }, 'rows[0]'],
  [{ rows: [['1']], columns: [[1]] }, 'rows[0]'],
  [{ rows: [Array(1)], columns: [[1]] }, 'rows[0]'],
  [{ rows: [1], columns: [[1]] }, 'rows[0]'],
  [{ rows: [], columns: [[1]] }, 'rows'],
  [{ rows: [[]], columns: Array(1001).fill([]) }, 'limit of 1,000'],
  [{ rows: [[1]] }, 'columns'],
  [null, 'the puzzle'],
])('malformed clues %# are refused', (clues, words) => {
  expect(() => solvePuzzle(clues)).toThrow(NonoforgeError);
  expect(() => solvePuzzle(clues)).toThrow(words);
});

test.each([-1, Number.NaN, '', 'soon', '1,5'])('a timeout of %j is refused', (timeout) => {
  expect(() => solvePuzzle(cluesOfRows(HEART), { timeout })).toThrow('--timeout: expected a number of seconds');
});
