import { expect, test } from 'vitest';
import { examine } from '../../../src/core/forge/examine.js';
import { cluesOfRows, HEART, puzzleOf } from '../../helpers/pictures.js';
import { LOOKAHEAD } from '../solver/puzzles.js';

const heart = puzzleOf(HEART);
const stating = (fields) => ({ ...heart, ...fields, stored: { ...heart, ...fields } });

test.each([
  [[], {}],
  [['id'], { id: 'abc' }],
  [['passes', 'steps'], { difficulty: { tier: 'easy', passes: 9, steps: 1 } }],
  [['solution'], { solution: HEART.toReversed() }],
])('the discrepancies are %j where a pack says %j', (fields, stated) => {
  const { id, proof, measures, discrepancies } = examine(stating(stated));
  expect([id, proof.solution, measures.passes]).toEqual([heart.id, HEART, 4]);
  expect(Object.keys(discrepancies)).toEqual(fields);
});

test('a puzzle that stalls gets its verdict only where there is time to search, and no measures', () => {
  const clues = cluesOfRows(LOOKAHEAD);
  expect(examine(clues).proof.verdict).toBe('unknown');
  expect(examine(clues, 10)).toMatchObject({ proof: { solution: LOOKAHEAD }, measures: undefined });
});
