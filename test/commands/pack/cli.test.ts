import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, nonoforge, readJson, scratchFolder } from '../../helpers/command.js';
import { cluesOfRows, HEART, packOf, puzzleOf } from '../../helpers/pictures.js';

const heart = puzzleOf(HEART, { title: 'Heart', author: 'A', copyright: 'C', license: 'CC0-1.0' });
const corner = puzzleOf(['###', '#..', '#..']);
const DIAGONAL = ['#..##', '.#.##', '...##'];
const ambiguous = { ...corner, width: 5, ...cluesOfRows(DIAGONAL), solution: DIAGONAL };

async function gather(packs, words = '') {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'in'));
  for (const [index, pack] of packs.entries()) {
    writeFileSync(join(cwd, `in/${index}.json`), typeof pack === 'string' ? pack : JSON.stringify(pack));
  }
  const result = await nonoforge(`pack in --out out.json ${words}`.trim(), { cwd });
  return { ...result, cwd, pack: existsSync(join(cwd, 'out.json')) ? readJson(cwd, 'out.json') : undefined };
}

const block = (side, title) => puzzleOf(['#'.repeat(side), ...Array(side - 1).fill('#'.padEnd(side, '.'))], { title });
const tile = (puzzle, name, column) => ({ ...puzzle, mosaic: { name, columns: 2, rows: 1, places: [[column, 0]] } });

test('repeats are dropped, scores are made afresh, and credits and unknown fields stay', async () => {
  const edited = { ...heart, mine: [1], difficulty: { tier: 'expert', passes: 99, stars: 2 } };
  const { status, stdout, pack } = await gather([packOf([edited], { edition: 2 }), packOf([corner, heart])]);
  expect([status, pack.edition]).toEqual([0, 2]);
  expect(pack.puzzles).toEqual([{ ...edited, difficulty: { ...heart.difficulty, stars: 2 } }, corner]);
  expect(pack.rejected).toMatchObject([{ file: '1.json', reason: 'repeat' }]);
  expect(stdout).toContain('Dropped 1 repeat');
});

test.each([
  ['ambiguous', ambiguous],
  ['impossible', { ...corner, rows: [[3], [3], [3]] }],
  ['wrong-solution', { ...corner, solution: ['###', '#..', '##.'] }],
])('a puzzle that is %s is rejected as such', async (reason, puzzle) => {
  expect(await gather([packOf([puzzle, heart])])).toMatchObject({
    status: 0,
    pack: { puzzles: [heart], rejected: [{ reason }] },
  });
  expect((await gather([packOf([puzzle, heart])], '--strict')).status).toBe(1);
});

test('--repair mends a puzzle whose picture is known, within the budget', async () => {
  const { pack, cwd } = await gather([packOf([ambiguous])], '--repair');
  expect(pack.puzzles[0].source.changedCells).toBe(1);
  expect((await nonoforge('check out.json', { cwd })).status).toBe(0);
  expect(await gather([packOf([ambiguous])], '--repair --max-changes 0')).toMatchObject({
    status: 1,
    pack: { rejected: [{ reason: 'ambiguous' }] },
  });
});

test('an unusable file stops the call, unless it is to be skipped', async () => {
  const packs = [packOf([heart]), JSON.stringify(packOf([corner])).slice(0, -30)];
  expect(await gather(packs)).toMatchObject({ status: 2, pack: undefined, stderr: expect.stringContaining('1.json') });
  expect((await gather(packs, '--skip-unusable')).pack).toMatchObject({
    puzzles: [heart],
    rejected: [{ reason: 'unreadable' }],
  });
});

test('--tier filters, --sort orders, and gathering in place keeps the first recipe', async () => {
  const cwd = scratchFolder();
  await nonoforge('generate --style blob --count 60 --seed a --out a.json', { cwd });
  const { puzzles, recipe } = readJson(cwd, 'a.json');
  const wanted = puzzles.filter(({ difficulty }) => difficulty.tier !== 'easy');
  await nonoforge('pack a.json --tier medium,hard,expert --sort effort --out a.json', { cwd });
  expect(readJson(cwd, 'a.json').puzzles).toEqual(wanted.toSorted((a, b) => a.difficulty.effort - b.difficulty.effort));
  await nonoforge('pack a.json --sort passes,effort --reverse --out a.json', { cwd });
  const again = readJson(cwd, 'a.json');
  const passes = ({ difficulty }) => difficulty.passes;
  expect(again.puzzles.map(passes)).toEqual(wanted.map(passes).sort((a, b) => b - a));
  expect(again.recipe.origins).toEqual([recipe]);
});

describe('shards', () => {
  async function sharded(run, count) {
    const cwd = scratchFolder();
    await nonoforge(`generate ${run} --out whole.json`, { cwd });
    for (let index = 1; index <= count; index++)
      await nonoforge(`generate ${run} --shard ${index}/${count} --out ${index}`, { cwd });
    return cwd;
  }

  test('join into a single run whatever order they are given in, and a missing or doubled one is named', async () => {
    const cwd = await sharded('--count 20 --tier easy:2,hard:1 --seed a --jobs 1', 3);
    const puzzleLines = (file) => readFileSync(join(cwd, file), 'utf8').split('\n').slice(4);
    expect((await nonoforge('pack 3 1 2 --out joined.json', { cwd })).status).toBe(0);
    expect(puzzleLines('joined.json')).toEqual(puzzleLines('whole.json'));
    expect(await nonoforge('pack 1 3', { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('shard 2/3 is missing'),
    });
    expect((await nonoforge('pack 1 2 2 3', { cwd })).stderr).toContain('shard 2/3 is doubled');
  });

  test('that repeat each other lose the repeats, and the count is given', async () => {
    const cwd = await sharded('--style blob --size 4 --count 300 --seed a --jobs 1', 2);
    const { stdout } = await nonoforge('pack 1 2 --out joined.json', { cwd });
    const { puzzles, rejected } = readJson(cwd, 'joined.json');
    expect([rejected.length > 1, puzzles.length + rejected.length]).toEqual([true, 300]);
    expect(stdout).toContain(`Dropped ${rejected.length} repeats`);
  });
});

test('a run that keeps nothing leaves the earlier pack as NAME.bak, even when run twice', async () => {
  const cwd = folderWith({ 'bad.json': packOf([ambiguous]), 'k.json': packOf([heart]) });
  const run = () => nonoforge('pack bad.json --out k.json', { cwd });
  expect(await run()).toMatchObject({ status: 1, stderr: expect.stringContaining('kept as k.json.bak') });
  expect((await run()).stderr).not.toContain('.bak');
  expect(readJson(cwd, 'k.json')).toMatchObject({ puzzles: [], rejected: [{ reason: 'ambiguous' }] });
  expect(readJson(cwd, 'k.json.bak').puzzles).toEqual([heart]);
});

test('not even --force replaces an input that is no pack', async () => {
  const cwd = folderWith({ 'a.txt': HEART.join('\n') });
  const { status, stderr } = await nonoforge('pack a.txt --out a.txt --force', { cwd });
  expect([status, readFileSync(join(cwd, 'a.txt'), 'utf8')]).toEqual([2, HEART.join('\n')]);
  expect(stderr).toContain("one of this run's inputs");
});

test('--sort progression starts small, and parts puzzles of one title', async () => {
  const { pack } = await gather(
    [packOf([block(9, 'C'), block(4, 'A'), block(5, 'B'), block(3, 'A')])],
    '--sort progression',
  );
  expect(pack.puzzles.map(({ width }) => width)).toEqual([3, 5, 4, 9]);
});

test('--sort progression keeps two cuts of one picture apart', async () => {
  const cuts = [tile(block(3), 'Fox', 0), tile(block(9), 'Fox', 0)];
  const { pack } = await gather([packOf([...cuts, block(5)])], '--sort progression');
  expect(pack.puzzles.map(({ width }) => width)).toEqual([3, 5, 9]);
});
