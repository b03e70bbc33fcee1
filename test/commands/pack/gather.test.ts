import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, nonoforge, ROOT, readJson } from '../../helpers/command.js';
import { cluesOfRows, HEART, packOf, puzzleOf } from '../../helpers/pictures.js';

const heart = puzzleOf(HEART);
/** An L with an arm of this length. */
const hook = (arm) => puzzleOf(['#'.repeat(arm).padEnd(5, '.'), ...Array(4).fill('#....')]);
const tiersOf = (...tiers) => ({ format: 'nonoforge-tiers', version: 1, tiers });

/** Gathers the files in their order. Whatever is written must pass `check`. */
async function gather(files, words = '') {
  const cwd = folderWith(files);
  const inputs = Object.keys(files).filter((name) => name !== 'tiers.json');
  const result = await nonoforge(`pack ${inputs.join(' ')} --out out.json ${words}`.trim(), { cwd });
  if (!existsSync(join(cwd, 'out.json'))) return result;
  const pack = readJson(cwd, 'out.json');
  if (pack.puzzles.length > 0) expect(await nonoforge('check out.json', { cwd })).toMatchObject({ status: 0 });
  return { ...result, ...pack, pack };
}

describe('tiers', () => {
  const tiers = tiersOf({ name: 'all' });
  const tuned = (puzzle) => packOf([puzzle], { recipe: { command: 'generate', tiers } });
  const tiersIn = ({ puzzles }) => puzzles.map(({ difficulty }) => difficulty.tier);

  test("are the inputs' own, also for a file that names none, and --tier knows their names", async () => {
    const files = { 'a.json': tuned(hook(2)), 'b.json': tuned(hook(3)), 'c.txt': HEART.join('\n') };
    const result = await gather(files, '--tier all');
    expect([tiersIn(result), result.recipe.tiers, result.stderr]).toEqual([['all', 'all', 'all'], tiers, '']);
  });

  test('must be given where the inputs disagree', async () => {
    const files = { 'a.json': tuned(hook(2)), 'b.json': packOf([heart]), 'tiers.json': tiers };
    const refused = await gather(files);
    expect([refused.status, refused.pack]).toEqual([2, undefined]);
    expect(refused.stderr).toMatch(/a\.json and b\.json .* --tiers none/);
    expect(tiersIn(await gather(files, '--tiers tiers.json'))).toEqual(['all', 'all']);
    expect(tiersIn(await gather(files, '--tiers none'))).toEqual(['easy', 'easy']);
  });

  test("may differ among a calendar's days only while it stays a calendar", async () => {
    const days = [heart, { ...hook(2), difficulty: { ...hook(2).difficulty, tier: 'all' } }];
    const puzzles = days.map((day, index) => ({ ...day, date: `2027-01-0${index + 1}` }));
    const files = { a: packOf(puzzles, { recipe: { command: 'daily', tiers, earlierRuns: [{}] } }) };
    expect(tiersIn(await gather(files))).toEqual(['easy', 'all']);
    expect(await gather(files, '--sort work')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('its days'),
    });
  });
});

describe('mosaics', () => {
  const mosaic = (name, puzzles, fields = { filled: puzzles.length }) =>
    puzzles.map((puzzle, column) => ({
      ...puzzle,
      title: `${name} ${column + 1}/3`,
      mosaic: { name, columns: 3, rows: 1, ...fields, places: [[column, 0]] },
    }));
  const fox = mosaic('Fox', [hook(2), heart]);
  const layout = ({ puzzles }) => puzzles.map(({ mosaic }) => mosaic && `${mosaic.name} ${mosaic.places}`);
  const flawed = (tile) => ({ ...tile, rows: [[5], [5], [5], [5], [5]] });

  test.each([[{ filled: 2 }], [{}]])('of one title stay two, in the order given: %j', async (fields) => {
    const first = [...mosaic('Fox', [hook(2), heart], fields), hook(5)];
    const result = await gather({ a: packOf(first), b: packOf(mosaic('Fox', [hook(3), hook(4)], fields)) });
    expect(layout(result)).toEqual(['Fox 0,0', 'Fox 1,0', undefined, 'Fox (2) 0,0', 'Fox (2) 1,0']);
    expect(result.puzzles[3].title).toBe('Fox 1/3');
  });

  test('that share a tile both stay whole, and gathering either again adds nothing', async () => {
    const owl = packOf(mosaic('Owl', [hook(3), heart]));
    const both = await gather({ a: packOf(fox), b: owl });
    expect([layout(both), both.rejected]).toEqual([['Fox 0,0', 'Fox 1,0', 'Owl 0,0', 'Owl 1,0'], []]);
    const cells = [...both.puzzles[3].solution.join('')];
    expect(cells.filter((cell, at) => cell !== HEART.join('')[at])).toHaveLength(1);
    expect(both.puzzles[3].source.changedCells).toBe(1);
    expect((await gather({ a: both.pack, b: owl })).puzzles).toEqual(both.puzzles);
    expect((await gather({ a: owl, b: both.pack })).puzzles).toHaveLength(4);
  });

  test('keep a tile that repeats a single puzzle, whichever comes first', async () => {
    expect(layout(await gather({ a: packOf([heart]), b: packOf(fox) }))).toEqual([undefined, 'Fox 0,0', 'Fox 1,0']);
    expect(await gather({ a: packOf(fox), b: packOf([heart]) })).toMatchObject({
      puzzles: fox,
      rejected: [{ file: 'b', reason: 'repeat' }],
    });
  });

  test('are joined from parts, and a copy under another name is a repeat', async () => {
    const copy = packOf(mosaic('Vixen', [hook(2), heart]));
    expect(await gather({ a: packOf([fox[0]]), b: packOf([fox[1]]), c: copy })).toMatchObject({
      puzzles: fox,
      rejected: [{ file: 'c', reason: 'repeat' }],
    });
  });

  test.each([
    ['has tiles in 1 place, but should have them in 2', [fox[0]]],
    ['has two tiles in column 1, row 1', [...fox, ...mosaic('Fox', [hook(3)], { filled: 2 })]],
    ['has a tile in column 4, row 1, outside', mosaic('Fox', [hook(2), hook(3), hook(4), heart])],
  ])('check reports, and pack rejects, one that %s', async (fault, tiles) => {
    const files = { 'a.json': packOf([hook(5), ...tiles]) };
    const { status, stdout } = await nonoforge('check a.json --json', { cwd: folderWith(files) });
    expect([status, JSON.parse(stdout)[1].problems]).toEqual([1, [expect.stringContaining(`"Fox" ${fault}`)]]);
    expect(await gather(files)).toMatchObject({ puzzles: [hook(5)], rejected: [{ reason: 'broken-mosaic' }] });
  });

  test('go whole where a tile is rejected, and leave its place to a single puzzle', async () => {
    const tiles = mosaic('Fox', [hook(2), heart], {});
    expect(await gather({ a: packOf([tiles[0], flawed(tiles[1]), hook(2)]) })).toMatchObject({
      pack: { puzzles: [hook(2)] },
      rejected: [{ reason: 'broken-mosaic', message: expect.stringContaining('impossible') }],
    });
  });

  test('pass --tier with all of their tiles, or with none', async () => {
    const tiers = tiersOf({ name: 'easy', maxPasses: { '5x5': 3 } }, { name: 'medium' });
    const files = { a: packOf([...fox, ...mosaic('Owl', [hook(4), hook(5)])]), 'tiers.json': tiers };
    const easy = await gather(files, '--tiers tiers.json --tier easy');
    expect([layout(easy), easy.rejected]).toMatchObject([['Owl 0,0', 'Owl 1,0'], [{ reason: 'wrong-tier' }]]);
    expect((await gather(files, '--tiers tiers.json --tier easy,medium')).puzzles).toHaveLength(4);
  });

  test('that an older pack named by a path get a title', async () => {
    const source = { kind: 'image', file: 'acme/logo.svg' };
    const tiles = mosaic(source.file, [hook(2), heart], {}).map((tile) => ({ ...tile, source }));
    expect((await gather({ a: packOf(tiles) })).puzzles[0]).toMatchObject({
      title: 'Logo 1/3',
      mosaic: { name: 'Logo' },
    });
  });

  test('of one title get numbered names from convert, and never a path', async () => {
    const image = (name) => readFileSync(join(ROOT, 'input-images', name), 'utf8');
    const cwd = folderWith({ 'in/acme/logo.svg': image('cat.svg'), 'in/zeta/logo.svg': image('fish.svg') });
    await nonoforge('convert in --mosaic 2x2 --size 10 --jobs 1 --out a.json', { cwd });
    const { puzzles } = readJson(cwd, 'a.json');
    expect([...new Set(puzzles.map(({ mosaic }) => mosaic.name))]).toEqual(['Logo', 'Logo (2)']);
    for (const { title } of puzzles) expect(title).toMatch(/^Logo \d\/4$/);
    expect((await nonoforge('check a.json', { cwd })).status).toBe(0);
    writeFileSync(join(cwd, 'a.json'), JSON.stringify(packOf(puzzles.slice(1))));
    expect((await nonoforge('check a.json', { cwd })).status).toBe(1);
  });
});

describe('the reveal of an edited picture', () => {
  const revealOf = (rows) => ({
    palette: ['#ffffff', '#cc0000'],
    grid: rows.map((row) => row.replaceAll('.', '0').replaceAll('#', '1')),
  });
  const made = { ...heart, reveal: revealOf(HEART) };
  const solution = ['.#.#.', '#####', '##.##', '#####', '..#..'];

  test.each([
    ['is repainted', { solution }],
    ['is kept where it was edited too', { solution, reveal: revealOf(solution) }],
  ])('%s', async (_, edit) => {
    const { puzzles } = await gather({ a: packOf([{ ...made, ...edit }]) }, '--repair');
    expect(puzzles).toMatchObject([{ solution, reveal: revealOf(solution) }]);
  });

  test('shows the cells that repair changes, and repair spares the edit', async () => {
    const before = ['...##', '...##', '...##'];
    const edited = { ...puzzleOf(before), reveal: revealOf(before), solution: ['#..##', '.#.##', '...##'] };
    const [puzzle] = (await gather({ a: packOf([edited]) }, '--repair')).puzzles;
    expect([puzzle.solution[0][0], puzzle.solution[1][1], puzzle.source.changedCells]).toEqual(['#', '#', 1]);
    expect(puzzle.reveal).toEqual(revealOf(puzzle.solution));
  });

  test('is dropped where the clues were edited too, since nothing tells what it was made for', async () => {
    const [puzzle] = (await gather({ a: packOf([{ ...made, solution, ...cluesOfRows(solution) }]) })).puzzles;
    expect([puzzle.solution, puzzle.reveal]).toEqual([solution, undefined]);
  });

  test("stays under another program's id", async () => {
    expect((await gather({ a: packOf([{ ...made, id: 'level-1' }]) })).puzzles).toEqual([made]);
  });
});

describe('a calendar', () => {
  const linesOf = (cwd) => readFileSync(join(cwd, 'cal.json'), 'utf8').split('\n');
  async function calendarWith(edit) {
    const cwd = folderWith({ 'heart.txt': HEART.join('\n') });
    await nonoforge('daily --from 2027-01-04 --days 2 --seed s --jobs 1 --out cal.json', { cwd });
    const calendar = readJson(cwd, 'cal.json');
    Object.assign(calendar.puzzles[0], { 'x-note': 'mine' }, edit(calendar.puzzles[0]));
    writeFileSync(
      join(cwd, 'cal.json'),
      JSON.stringify(calendar).replace(/}],"rejected"/, ',"x-big":12345678901234567891}],"rejected"'),
    );
    return { cwd, calendar };
  }
  const touchedUp = ({ solution }) => ({ solution: solution.with(0, '#'.repeat(solution[0].length)) });

  test.each(['--out cal.json', '--force --out cal.json', '--out copy.json'])(
    'stays one, and extends: %s',
    async (words) => {
      const { cwd, calendar } = await calendarWith(touchedUp);
      const out = words.split(' ').at(-1);
      expect(await nonoforge(`pack cal.json --repair ${words}`, { cwd })).toMatchObject({ status: 0 });
      const { recipe, puzzles } = readJson(cwd, out);
      const { id, rows, columns, solution, difficulty, source, reveal, ...own } = calendar.puzzles[0];
      expect([recipe, puzzles[0].id === id]).toEqual([calendar.recipe, false]);
      expect(puzzles[0]).toMatchObject(own);
      expect(readFileSync(join(cwd, out), 'utf8')).toContain('12345678901234567891');
      expect((await nonoforge(`daily --from 2027-01-04 --days 3 --jobs 1 --out ${out}`, { cwd })).status).toBe(0);
      expect(readJson(cwd, out)).toMatchObject({
        recipe: { seed: 's' },
        puzzles: [...puzzles, { date: '2027-01-06' }],
      });
    },
  );

  test('finds its remembered files from another folder, and remembers the tiers that pack is given', async () => {
    const schedule = { format: 'nonoforge-schedule', version: 1, week: { tuesday: [] } };
    const cwd = folderWith({
      'week.json': schedule,
      'old.json': tiersOf({ name: 'old' }),
      'new.json': tiersOf({ name: 'new' }),
    });
    const daily = (words) => nonoforge(`daily --from 2027-01-04 --jobs 1 ${words}`, { cwd });
    await daily('--days 1 --seed s --schedule week.json --tiers old.json --out cal.json');
    await nonoforge('pack cal.json --tiers new.json --out copy/cal.json', { cwd });
    expect(await daily('--days 3 --out copy/cal.json')).toMatchObject({ status: 0 });
    const days = readJson(cwd, 'copy/cal.json').puzzles.map(({ date, difficulty }) => `${date} ${difficulty.tier}`);
    expect(days).toEqual(['2027-01-04 new', '2027-01-06 new']);
  });

  test('loses a day only with --force, and takes no puzzle without a date', async () => {
    const { cwd } = await calendarWith(touchedUp);
    const before = linesOf(cwd);
    for (const [words, cause] of [
      ['', 'would lose days'],
      [' heart.txt --repair --force', 'it has no date'],
    ]) {
      const { status, stderr } = await nonoforge(`pack cal.json${words} --out cal.json`, { cwd });
      expect([status, stderr, linesOf(cwd)]).toEqual([2, expect.stringContaining(cause), before]);
    }
    await nonoforge('pack cal.json --force --out cal.json', { cwd });
    expect(readJson(cwd, 'cal.json')).toMatchObject({ recipe: { seed: 's' }, puzzles: [{ date: '2027-01-05' }] });
  });

  test.each(['0.1.0', '0.2.0'])('of release %s keeps every day as it was', async (release) => {
    const cwd = folderWith({});
    copyFileSync(join(ROOT, 'test/fixtures', release, 'calendar.json'), join(cwd, 'cal.json'));
    const before = linesOf(cwd);
    expect((await nonoforge('pack cal.json --repair --out cal.json', { cwd })).status).toBe(0);
    expect(linesOf(cwd).slice(4)).toEqual(before.slice(4));
  });
});
