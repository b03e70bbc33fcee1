import { expect, test } from 'vitest';
import { generatePuzzle, stepsOf } from '../../../src/core.js';

const puzzlesOf = (count, options) =>
  Array.from({ length: count }, (_, seed) => generatePuzzle({ seed: `fit ${seed}`, ...options }));
const undecided = (line) => line.replace(/[^?]/g, '').length;

test.each([
  ['hard', 15],
  ['expert', 15],
  ['expert', 20],
])('no %s puzzle of side %i has nine tenths of its cells fall in the first half of its passes', (tier, size) => {
  const earlyShares = puzzlesOf(25, { tier, size }).map((puzzle) => {
    const early = [...stepsOf(puzzle)].filter(({ pass }) => pass <= Math.ceil(puzzle.difficulty.passes / 2));
    return early.reduce((cells, { before, after }) => cells + undecided(before) - undecided(after), 0) / size ** 2;
  });
  expect(Math.max(...earlyShares)).toBeLessThan(0.9);
});

test('an easy puzzle that was asked for has at most one deep step in 64 cells, which others often pass', () => {
  const mostDeep = (puzzles) => Math.max(...puzzles.map(({ difficulty }) => difficulty.deepSteps));
  const unasked = puzzlesOf(100, { style: 'blob', size: 20 }).filter(({ difficulty }) => difficulty.tier === 'easy');
  expect(mostDeep(unasked)).toBeGreaterThan(6);
  expect(mostDeep(puzzlesOf(40, { style: 'blob', size: 20, tier: 'easy' }))).toBe(6);
});
