import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../../../src/commands/check/check.js';
import { NonoforgeError } from '../../../src/support/errors.js';
import { folderWith } from '../../helpers/command.js';
import { HEART, packOf, puzzleOf } from '../../helpers/pictures.js';

const heart = puzzleOf(HEART, { title: 'Heart' });
const cup = puzzleOf(['#.#', '#.#', '###']);

async function problemsIn(pack, options = {}) {
  const problems = [];
  const inputs = [join(folderWith({ 'pack.json': pack }), 'pack.json')];
  for await (const entry of check({ inputs, ...options })) problems.push(...entry.problems);
  return problems;
}

test.each(['opening', 'steps', 'bottlenecks', 'deepSteps', 'effort'])(
  'a pack may omit %s, but not misstate it',
  async (name) => {
    const stating = (value) => packOf([{ ...heart, difficulty: { ...heart.difficulty, [name]: value } }]);
    expect(await problemsIn(stating(undefined))).toEqual([]);
    const wrong = heart.difficulty[name] === 1 ? 0 : 1;
    expect(await problemsIn(stating(wrong))).toEqual([expect.stringContaining(`${name} is given as ${wrong}`)]);
  },
);

test('a pack has its repeats found, even under another id', async () => {
  expect(await problemsIn(packOf([heart, cup, { ...heart, id: 'mine' }]))).toEqual([
    `the id is given as "mine", but the clues hash to "${heart.id}"`,
    'it repeats puzzle 1',
  ]);
});

describe('tiers', () => {
  const tiers = (first, second) => ({
    format: 'nonoforge-tiers',
    version: 1,
    tiers: [{ name: first, maxPasses: { '5x5': 3 } }, { name: second }],
  });
  const tight = tiers('easy', 'hard');
  const named = tiers('calm', 'wild');

  // biome-ignore format: a table
  test.each([
    // stated  recipe                                              --tiers    right tier, where it is wrong
    ['easy',   {},                                                 undefined, undefined],
    ['hard',   {},                                                 undefined, 'easy'],
    ['hard',   undefined,                                          undefined, 'easy'],
    ['hard',   { tiers: tight },                                   undefined, undefined],
    ['easy',   { tiers: tight },                                   undefined, 'hard'],
    ['calm',   { tiers: named },                                   undefined, 'wild'],
    ['tricky', {},                                                 undefined, undefined],
    ['hard',   { tiers: 'by feel' },                               undefined, undefined],
    ['easy',   { tiers: tight, earlierRuns: [{}] },                undefined, undefined],
    ['hard',   { earlierRuns: [{ tiers: tight }, null] },          undefined, undefined],
    ['medium', { earlierRuns: [{ tiers: tight }] },                undefined, 'easy'],
    ['hard',   { command: 'daily', date: '2027-01-01' },           undefined, undefined],
    ['wild',   {},                                                 named,     undefined],
    ['easy',   {},                                                 named,     'wild'],
  ])('the heart called %s, case %#', async (tier, recipe, given, right) => {
    const pack = packOf([{ ...heart, difficulty: { ...heart.difficulty, tier } }], { recipe });
    const expected = right ? [`the tier is given as "${tier}", but with 4 passes it is "${right}"`] : [];
    expect(await problemsIn(pack, { tiers: given })).toEqual(expected);
  });
});

test('an unusable file makes the library throw, unless it is told whom to tell', async () => {
  const cutShort = JSON.stringify(packOf([cup, heart])).slice(0, -40);
  await expect(problemsIn(cutShort)).rejects.toThrow(NonoforgeError);
  const errors = [];
  await problemsIn(cutShort, { onUnusable: (error) => errors.push(error) });
  expect(errors).toEqual([expect.any(NonoforgeError)]);
});
