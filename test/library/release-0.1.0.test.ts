import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { convert, exportPuzzles, generate, pack, readPack } from '../../src/index.js';
import { calendarFolder } from '../helpers/calendars.js';
import { nonoforge, ROOT, readJson, scratchFolder } from '../helpers/command.js';

// Release 0.1.0 wrote or read these files. Every later release must open them as they are, so never make them again.
const FOLDER = join(ROOT, 'test/fixtures/0.1.0');
const schedule = join(FOLDER, 'schedule.json');
const tiers = join(FOLDER, 'tiers.json');

test.each(['pack.json', 'calendar.json'])('%s of the first release opens whole, and passes check', async (name) => {
  expect(await readPack(join(FOLDER, name))).toEqual(readJson(FOLDER, name));
  expect((await nonoforge(['check', join(FOLDER, name)])).status).toBe(0);
});

test('a pack of the first release is gathered again with nothing lost, into the same tiers', async () => {
  const { out } = await pack({ inputs: [join(FOLDER, 'pack.json')], tiers, out: join(scratchFolder(), 'a.json') });
  expect(readJson(out).puzzles).toMatchObject(readJson(FOLDER, 'pack.json').puzzles);
});

test("a user's own fields stay theirs, where a later release took the same names", async () => {
  const folder = scratchFolder();
  const stored = readJson(FOLDER, 'pack.json');
  for (const puzzle of stored.puzzles) {
    Object.assign(puzzle, { mosaic: 'castle', palette: 'warm', background: 3 });
    Object.assign(puzzle.source, { subject: { id: 7 }, sprite: 'hero.png', cutout: 'by hand', titles: ['Old name'] });
  }
  const input = join(folder, 'own.json');
  writeFileSync(input, JSON.stringify(stored));
  expect(await readPack(input)).toEqual(stored);
  const { out } = await pack({ inputs: [input], tiers, sort: 'progression', out: join(folder, 'a.json') });
  const inOrderOfId = ({ puzzles }) => puzzles.toSorted((a, b) => a.id.localeCompare(b.id));
  expect(inOrderOfId(readJson(out))).toMatchObject(inOrderOfId(stored));
  const pageOf = async (from) => {
    await exportPuzzles({ input: from, title: 'Page', out: join(folder, 'a.html') });
    return readFileSync(join(folder, 'a.html'), 'utf8');
  };
  expect(await pageOf(input)).toBe(await pageOf(join(FOLDER, 'pack.json')));
});

test('a tiers file of the first release means the same', async () => {
  const { out } = await generate({ tiers, tier: 'hard', count: 20, seed: 'a', out: join(scratchFolder(), 'a.json') });
  // At 15×15, halfway between its two sizes, hard is 9 to 12 passes.
  const inRange = readJson(out).puzzles.filter(({ difficulty: { passes } }) => passes >= 9 && passes <= 12);
  expect(inRange).toHaveLength(20);
});

test('a settings file of the first release means the same', async () => {
  const inputs = ['cat.svg', 'fish.svg', 'heart.png', 'key.svg'].map((name) => join(ROOT, 'input-images', name));
  const settings = join(FOLDER, 'settings.json');
  const { out, skipped } = await convert({ inputs, settings, out: join(scratchFolder(), 'a.json') });
  expect(skipped).toBe(1);
  expect(readJson(out).puzzles).toMatchObject([
    { title: 'Kočka', author: 'nonoforge', license: 'MIT', height: 12, source: { method: 'silhouette' } },
    { source: { method: 'global' } },
    { copyright: '2026', solution: ['#.#.#', '.....', '.....', '#...#', '##.##'] },
  ]);
});

test('a calendar of the first release is extended whole, with its own seed', async () => {
  const { run, read, out } = calendarFolder();
  const before = readJson(FOLDER, 'calendar.json');
  copyFileSync(join(FOLDER, 'calendar.json'), out);
  expect(await run({ days: 6, seed: undefined, schedule })).toMatchObject({ daysAdded: 1, lateOverrides: [] });
  expect(read().puzzles.slice(0, -1)).toEqual(before.puzzles);
  expect(read().recipe.seed).toBe('second');
  expect(read().recipe.earlierRuns[0]).toEqual(before.recipe.earlierRuns[0]);
});

test('a schedule of the first release means the same', async () => {
  const { run, read } = calendarFolder();
  await run({ from: '2027-01-06', days: 3, schedule });
  expect(read().puzzles.map(({ date, width, source }) => [date, width, source.style ?? source.file])).toEqual([
    ['2027-01-06', 10, 'plant'],
    ['2027-01-06', 12, 'ship'],
    ['2027-01-08', 5, 'heart.png'],
  ]);
});
