import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { expect, test } from 'vitest';
import { readPack } from '../../../src/index.js';
import { addDays } from '../../../src/support/dates.js';
import { calendarFolder, everyDay, packOf, published } from '../../helpers/calendars.js';

test('each day up to until gets a pack of its puzzles and nothing of the recipe', async () => {
  const { run, read, at } = calendarFolder();
  const split = at('site', 'days');
  const schedule = everyDay(undefined, { dates: { '2027-01-05': [{}, {}] } });
  await run({ days: 9, schedule, split, until: '2027-01-05' });
  expect(readdirSync(split)).toEqual(['2027-01-04.json', '2027-01-05.json']);
  expect(await readPack(at('site', 'days', '2027-01-05.json'))).toEqual({
    format: 'nonoforge-pack',
    version: 1,
    recipe: { command: 'daily', date: '2027-01-05', nonoforge: expect.any(String) },
    puzzles: read().puzzles.slice(1, 3).map(published),
    rejected: [],
  });
  expect(readFileSync(at('site', 'days', '2027-01-05.json'), 'utf8')).not.toContain('seed');
});

test('a later run catches up on earlier days, and rewrites no file that is right', async () => {
  const { run, at } = calendarFolder();
  const [split, first] = [at('days'), at('days', '2027-01-04.json')];
  await run({ days: 5, split, until: '2027-01-04' });
  writeFileSync(first, readFileSync(first, 'utf8').replace(/"nonoforge":"[^"]*"/, '"nonoforge":"0.0.1"'));
  const { ino, mtimeMs } = statSync(first);
  const summary = await run({ from: '2027-01-07', days: 1, split, until: '2027-01-07' });
  expect(summary.split).toMatchObject({ written: 3, unchanged: 1, removed: 0 });
  expect(statSync(first)).toMatchObject({ ino, mtimeMs });
});

test("until takes back the calendar's later files, and leaves and names any others", async () => {
  const { run, at } = calendarFolder();
  const split = at('days');
  await run({ days: 4, split, until: 'all' });
  const strays = [at('days', '2027-01-07.json'), at('days', '2028-01-01.json')];
  for (const path of [...strays, at('days', 'index.html')]) writeFileSync(path, 'ours');
  expect((await run({ days: 4, split, until: '2027-01-04' })).split).toMatchObject({ removed: 2, strays });
  expect(readdirSync(split)).toEqual(['2027-01-04.json', '2027-01-07.json', '2028-01-01.json', 'index.html']);
});

test('a lost calendar does not change a published day, unless forced', async () => {
  const { run, read, at, out } = calendarFolder();
  const split = at('days');
  await run({ days: 2, split, until: 'all' });
  const before = read('days/2027-01-04.json');
  rmSync(out);
  await expect(run({ days: 2, split, until: 'all', seed: 'another' })).rejects.toThrow(
    'a published day must not change',
  );
  expect(existsSync(out)).toBe(false);
  expect(read('days/2027-01-04.json')).toEqual(before);
  await run({ days: 2, split, until: 'all', seed: 'another', force: true });
  expect(read('days/2027-01-04.json').puzzles).toEqual(read().puzzles.slice(0, 1).map(published));
});

test('an emptied file is mended, and a title edited in the calendar is published', async () => {
  const { run, read, save, at } = calendarFolder();
  const split = at('days');
  await run({ days: 2, split, until: 'all' });
  const pack = read();
  pack.puzzles[0].title = 'Cloud';
  save('calendar.json', pack);
  writeFileSync(at('days', '2027-01-05.json'), '');
  await run({ days: 2, split, until: 'all' });
  expect([...read('days/2027-01-04.json').puzzles, ...read('days/2027-01-05.json').puzzles]).toEqual(
    pack.puzzles.map(published),
  );
});

test('the calendar is kept out of the published folder', async () => {
  const { run, at, folder } = calendarFolder();
  symlinkSync(folder, at('link'));
  for (const options of [{ split: folder }, { split: at('link') }, { split: at('a'), out: at('a', 'b', 'c.json') }]) {
    await expect(run({ days: 1, ...options })).rejects.toThrow('is inside the --split folder');
  }
});

test.each(['out', 'split'])('an unwritable %s is found before the work', async (option) => {
  const { run, save, at, folder } = calendarFolder();
  save('file', 1);
  let progress = 0;
  const running = run({ days: 3, [option]: at('file', 'below'), onProgress: () => progress++ });
  await expect(running).rejects.toThrow(`${at('file', 'below')}: cannot write it`);
  expect(progress).toBe(0);
  expect(readdirSync(folder)).toEqual(['file']);
});

test('without until, day files stop at today and none is taken back', async () => {
  const { run, at } = calendarFolder();
  const split = at('days');
  const { from, split: first } = await run({ from: 'today', days: 5, split });
  expect(first).toMatchObject({ until: from, written: 1 });
  expect(readdirSync(split)).toEqual([`${from}.json`]);
  await run({ from, days: 5, split, until: addDays(from, 2) });
  expect((await run({ from, days: 5, split })).split).toMatchObject({ unchanged: 3, removed: 0, strays: [] });
  expect(readdirSync(split)).toHaveLength(3);
  await run({ from, days: 5, split, until: 'all' });
  expect(readdirSync(split)).toHaveLength(5);
});

test('a day file has no private field, and one that an earlier release published loses them', async () => {
  const { run, read, save, at, blobs } = calendarFolder();
  const [blob] = await blobs(1, 10);
  const source = { kind: 'image', file: 'clients/acme/logo.svg' };
  const pool = save('pool.json', packOf([{ ...blob, source, invoice: 7, public: { sponsor: 'Acme' } }]));
  const options = { from: '2999-01-01', days: 1, pool, split: at('days') };
  await run({ ...options, until: 'all' });
  const day = read('days/2999-01-01.json');
  expect(day.puzzles[0].public).toEqual({ sponsor: 'Acme' });
  expect(JSON.stringify(day)).not.toMatch(/clients|invoice|asked/);

  const path = save('days/2999-01-01.json', { ...day, puzzles: read().puzzles.map(published) });
  expect(readFileSync(path, 'utf8')).toContain('clients');
  chmodSync(path, 0o444);
  await expect(run(options)).rejects.toThrow('read-only');
  chmodSync(path, 0o644);
  expect((await run(options)).split).toMatchObject({ written: 1 });
  expect(read('days/2999-01-01.json')).toEqual(day);
});
