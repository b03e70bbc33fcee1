import { expect, test } from 'vitest';
import { parseTierMix, tierCycle } from '../../../src/core/difficulty/tier-mix.js';
import { DEFAULT_TIERS, tierOf } from '../../../src/core/difficulty/tiers.js';

test.each([
  [5, 4, 6, 8],
  [10, 6, 9, 13],
  [15, 8, 12, 17],
  [20, 10, 15, 22],
  [30, 14, 21, 31],
  [200, 82, 123, 184],
])('at side %i the default tiers end at %i, %i and %i passes', (side, easy, medium, hard) => {
  const tiers = [easy, easy + 1, medium, medium + 1, hard, hard + 1].map((passes) =>
    tierOf(passes, { width: side, height: side }),
  );
  expect(tiers).toEqual(['easy', 'medium', 'medium', 'hard', 'hard', 'expert']);
});

test('a mix keeps its shares in a short run too', () => {
  const start = tierCycle(parseTierMix('easy:40,medium:40,hard:20', DEFAULT_TIERS)).slice(0, 5);
  expect(start.toSorted()).toEqual(['easy', 'easy', 'hard', 'medium', 'medium']);
});

test.each(['easy:x', 'easy:40,hard', 'easy,easy', 'easy:0', 'easy:1:2', ''])('%j is not a mix', (text) => {
  expect(() => parseTierMix(text, DEFAULT_TIERS)).toThrow('--tier: expected');
});
