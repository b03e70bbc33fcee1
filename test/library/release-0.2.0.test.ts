import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { convert, exportPuzzles, generate, readPack } from '../../src/index.js';
import { calendarFolder } from '../helpers/calendars.js';
import { nonoforge, ROOT, readJson, scratchFolder } from '../helpers/command.js';
import { pageAnswers } from '../helpers/page-data.js';

// Release 0.2.0 wrote or read these files. Every later release must open them as they are, so never make them again.
const fixture = (name) => join(ROOT, 'test/fixtures/0.2.0', name);
const scratch = (name) => join(scratchFolder(), name);

test.each(['levels.json', 'calendar.json'])('%s opens whole, and passes check', async (name) => {
  expect(await readPack(fixture(name))).toEqual(readJson(fixture(name)));
  expect((await nonoforge(['check', fixture(name)])).status).toBe(0);
});

test('a tiers file cuts black and white on work, and colour on passes', async () => {
  const tiers = fixture('tiers.json');
  const made = async (colours) =>
    readJson((await generate({ tiers, colours, size: 10, tier: 'long', seed: 'a', out: scratch('a.json') })).out)
      .puzzles;
  expect((await made(1)).filter(({ difficulty }) => difficulty.work > 500)).toHaveLength(10);
  expect((await made(3)).filter(({ difficulty }) => difficulty.passes > 3)).toHaveLength(10);
});

test('a settings file means the same', async () => {
  const inputs = ['fish.svg', 'cat.svg'].map((name) => join(ROOT, 'input-images', name));
  const { out } = await convert({ inputs, settings: fixture('settings.json'), out: scratch('a.json') });
  const board = { width: 10, height: 10, license: 'MIT' };
  const tile = { ...board, mosaic: { columns: 2, rows: 2 } };
  expect(readJson(out).puzzles).toMatchObject([board, { ...tile, palette: expect.any(Array) }, tile, tile, tile]);
});

test('a calendar is extended whole, and its schedule means the same a year on', async () => {
  const { run, read, out } = calendarFolder();
  const before = readJson(fixture('calendar.json')).puzzles;
  copyFileSync(fixture('calendar.json'), out);
  await run({ from: '2028-01-04', days: 3, seed: undefined, schedule: fixture('schedule.json'), language: 'de' });
  expect(read().puzzles.slice(0, before.length)).toEqual(before);
  expect(read().puzzles.slice(before.length)).toMatchObject([
    { width: 12, palette: expect.any(Array) },
    { width: 15 },
    { title: 'Herz', source: { subject: 'heart' } },
  ]);
});

test('a catalogue file retitles a calendar, and changes the words that it names', async () => {
  const out = scratch('page.html');
  await exportPuzzles({ input: fixture('calendar.json'), language: fixture('language.json'), until: 'all', out });
  const html = readFileSync(out, 'utf8');
  const page = html + JSON.stringify(pageAnswers(html));
  expect(['lang="de-CH"', 'Härz', 'Schliessen', '"ring"'].filter((text) => !page.includes(text))).toEqual([]);
});
