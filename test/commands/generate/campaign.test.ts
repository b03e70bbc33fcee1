import { expect, test } from 'vitest';
import { nonoforge, readJson, scratchFolder } from '../../helpers/command.js';
import { referenceSolve } from '../../helpers/reference-solver.js';

async function campaign(options) {
  const cwd = scratchFolder();
  const { status, stderr } = await nonoforge(`generate --seed a ${options} --out a.json`, { cwd });
  expect(status, stderr).toBe(0);
  return readJson(cwd, 'a.json');
}

const meanWork = (puzzles) => puzzles.reduce((sum, { difficulty }) => sum + difficulty.work, 0) / puzzles.length;

test('sides and work rise, every tenth level is lighter, and no subject returns', async () => {
  const { recipe, puzzles } = await campaign('--count 300 --size 5..20 --jobs 1');
  const sides = puzzles.map(({ width }) => width);
  expect([recipe.size, sides.length, sides[0], sides.at(-1)]).toEqual(['5..20', 300, 5, 20]);
  expect(sides).toEqual(sides.toSorted((a, b) => a - b));
  expect(sides.filter((side) => side < 10).length).toBeLessThan(30);
  expect(new Set(puzzles.map(({ title }) => title)).size).toBeGreaterThanOrEqual(285);
  const tenths = Array.from({ length: 10 }, (_, at) => meanWork(puzzles.slice(30 * at, 30 * at + 30)));
  expect(tenths).toEqual(tenths.toSorted((a, b) => a - b));
  const ending = (digit) => puzzles.slice(0, 290).filter((_, at) => (at + 1) % 10 === digit);
  expect(meanWork(ending(0))).toBeLessThan(0.8 * meanWork(ending(9)));
  for (const puzzle of ending(1)) expect(referenceSolve(puzzle).grid).toEqual(puzzle.solution);
});

test('tiers come easiest first, and shards join to the whole run', async () => {
  const options = '--count 12 --size 10..12 --tier medium:1,easy:2';
  const { puzzles } = await campaign(`${options} --jobs 2`);
  expect(puzzles.map(({ difficulty }) => difficulty.tier[0]).join('')).toBe('eeeeeeeemmmm');
  const joined = [];
  for (const shard of [1, 2]) joined.push(...(await campaign(`${options} --jobs 1 --shard ${shard}/2`)).puzzles);
  expect(joined).toEqual(puzzles);
});

test('a few subjects take turns, in colour', async () => {
  const { puzzles } = await campaign('--count 6 --size 15..16 --subject cat,owl,fish --colours 3');
  expect(puzzles.map(({ title }) => title).sort()).toEqual(['Cat', 'Cat', 'Fish', 'Fish', 'Owl', 'Owl']);
  expect(puzzles.every(({ palette }) => palette.length <= 3)).toBe(true);
});

test.each([
  ['--size 20..5', '--size: expected two sides with the smaller first'],
  ['--size 5x5..20x15', '--size: expected two sides'],
  ['--size 5..', '--size: expected two sides'],
  ['--size 5..900', 'from 3 to 200'],
  ['--size 5..20 --count 10001', '--count'],
  ['--size 3..20 --subject tiger', 'tiger needs at least'],
])('%s is refused by name', async (options, message) => {
  const { status, stderr } = await nonoforge(`generate ${options}`, { cwd: scratchFolder() });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
