import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nonoforge, readJson, scratchFolder } from '../../helpers/command.js';
import { referenceSolve } from '../../helpers/reference-solver.js';

test.each(['blob', 'creature'])('%s puzzles are distinct, of the size asked for and no-guess', async (style) => {
  const cwd = scratchFolder();
  const { status, stdout } = await nonoforge(`generate --style ${style} --size 14x11 --count 20 --seed a`, { cwd });
  const { puzzles } = readJson(cwd, 'output/generated.json');
  expect([status, new Set(puzzles.map(({ id }) => id)).size]).toEqual([0, 20]);
  expect(stdout).toMatch(/Kept 20 puzzles.*\nTiers: easy \d+.*\nWrote output\/generated.json/);
  for (const puzzle of puzzles) {
    expect(puzzle).toMatchObject({ width: 14, height: 11, source: { kind: 'generated', style } });
    expect(referenceSolve(puzzle)).toEqual({ grid: puzzle.solution, passes: puzzle.difficulty.passes });
  }
});

test('the recorded seed makes the same bytes again, and a longer run starts with the same puzzles', async () => {
  const cwd = scratchFolder();
  await nonoforge('generate --count 5 --out a.json', { cwd });
  const { recipe, puzzles } = readJson(cwd, 'a.json');
  await nonoforge(`generate --count 5 --seed ${recipe.seed} --out b.json`, { cwd });
  await nonoforge(`generate --count 9 --seed ${recipe.seed} --out c.json`, { cwd });
  expect(readFileSync(join(cwd, 'b.json'))).toEqual(readFileSync(join(cwd, 'a.json')));
  expect(readJson(cwd, 'c.json').puzzles.slice(0, 5)).toEqual(puzzles);
});

test('asking for more than exist writes what was found and exits 1', async () => {
  const cwd = scratchFolder();
  const { status, stderr } = await nonoforge('generate --size 3 --jobs 1 --count 1000 --seed a --out a.json', { cwd });
  const { length } = readJson(cwd, 'a.json').puzzles;
  expect([status, length > 0]).toEqual([1, true]);
  expect(stderr).toContain(`Found only ${length} of the 1,000`);
});

test.each([
  ['--count 0', '--count: expected a whole number'],
  ['--count 1e3', 'got "1e3"'],
  ['--count 1000001', 'limit of 1,000,000'],
  ['--size 201', 'from 3 to 200'],
  ['--style blbo', 'Did you mean "blob"?'],
  ['--tier hrad', 'Did you mean "hard"?'],
  ['--lang de', 'Did you mean --language?'],
  ['--cuont 3', 'Did you mean --count?'],
  ['--size 5 --size 6', 'more than once'],
  ['--shard 0/2 --seed a', '--shard: expected I/N'],
  ['--shard 1/2', 'the same --seed'],
  ['--seed', 'seed'],
  ['stray', 'takes no files'],
])('generate %s exits 2 and writes nothing', async (words, message) => {
  const cwd = scratchFolder();
  const { status, stdout, stderr } = await nonoforge(`generate ${words}`, { cwd });
  expect([status, stdout, existsSync(join(cwd, 'output'))]).toEqual([2, '', false]);
  expect(stderr).toContain(message);
});

test('the job count never shows in a pack', async () => {
  const cwd = scratchFolder();
  for (const jobs of [1, 3])
    await nonoforge(`generate --style blob --size 5 --count 6000 --seed a --jobs ${jobs} --out ${jobs}`, { cwd });
  expect(readFileSync(join(cwd, '3')).equals(readFileSync(join(cwd, '1')))).toBe(true);
});

test('an unreachable tier ends, and says what range was reached', async () => {
  const { status, stderr } = await nonoforge('generate --size 3 --tier expert --count 100', { cwd: scratchFolder() });
  expect(status).toBe(1);
  expect(stderr).toMatch(/expert needs 7 or more passes, and the pictures tried reached [12] to [23] passes/);
});

test('--report shows every puzzle', async () => {
  const cwd = scratchFolder();
  await nonoforge('generate --count 7 --report sheet.html', { cwd });
  expect(readFileSync(join(cwd, 'sheet.html'), 'utf8').match(/<article/g)).toHaveLength(7);
});
