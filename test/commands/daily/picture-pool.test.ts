import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  calendarFolder,
  everyDay,
  idsOf,
  mirrored,
  packOf,
  scheduleOf,
  TWO_SOLUTIONS,
} from '../../helpers/calendars.js';

const schedule = scheduleOf({ style: 'blob' });

test('each day takes the nearest picture, and days are drawn once the pool is dry', async () => {
  const { run, read, save, blobs } = calendarFolder();
  const kinds = [
    [10, 'easy'],
    [11, 'medium'],
    ['15x12', 'easy'],
    [15, 'hard'],
    [40, 'medium'],
  ];
  const puzzles = [];
  for (const [size, tier] of kinds) puzzles.push(...(await blobs(1, size, tier)));
  const summary = await run({ days: 6, schedule, pool: save('pool.json', packOf(puzzles.toReversed())) });
  expect(idsOf(read().puzzles).slice(0, 5)).toEqual(idsOf(puzzles));
  expect(read().puzzles[5]).toMatchObject({ width: 20, difficulty: { tier: 'hard' } });
  expect(summary.pool).toEqual({ used: 5, left: 0, dryOn: '2027-01-09', skipped: [] });
});

test('no picture or mirror image is used twice, across pools and runs', async () => {
  const { run, read, save, blobs, at, out } = calendarFolder();
  const puzzles = await blobs(5, 12);
  const pool = [save('a.json', packOf(puzzles)), save('b.json', packOf([...puzzles, ...puzzles.map(mirrored)]))];
  expect((await run({ days: 2, pool })).pool).toEqual({ used: 2, left: 3, lastsUntil: '2027-01-08', skipped: [] });
  expect((await run({ days: 7, pool })).pool).toMatchObject({ used: 3, left: 0, dryOn: '2027-01-09' });
  expect(read().puzzles.map(({ width }) => width)).toEqual([12, 12, 12, 12, 12, 10, 10]);
  expect(new Set(idsOf(read().puzzles)).size).toBe(7);
  await run({ days: 7, pool, out: at('once.json') });
  expect(readFileSync(at('once.json'), 'utf8')).toBe(readFileSync(out, 'utf8'));
});

test('puzzles are proven and scored again under the tiers in force, and keep their other fields', async () => {
  const { run, read, save, blobs } = calendarFolder();
  const [sound, redrawn] = await blobs(2, 10, 'hard');
  const stated = { ...sound, id: 'wrong', date: '2001-01-01', own: 1, difficulty: { tier: 'easy', passes: 1 } };
  const pool = save('pool.json', packOf([TWO_SOLUTIONS, { ...redrawn, solution: sound.solution }, stated]));
  const list = [{ name: 'calm', maxPasses: { 10: 6 } }, { name: 'wild' }];
  const summary = await run({ days: 1, schedule, pool, tiers: { format: 'nonoforge-tiers', version: 1, tiers: list } });
  expect(read().puzzles).toEqual([
    {
      ...sound,
      date: '2027-01-04',
      own: 1,
      asked: expect.any(Object),
      difficulty: { ...sound.difficulty, tier: 'wild' },
    },
  ]);
  expect(summary.pool.skipped).toEqual([
    expect.stringContaining('puzzle 1 (id diagonal): line logic does not solve it'),
    expect.stringContaining('its stored picture is not'),
  ]);
});

test('a schedule can keep a day from the pool', async () => {
  const { run, read, save, blobs } = calendarFolder();
  const pool = save('pool.json', packOf(await blobs(2, 12)));
  await run({ days: 3, pool, schedule: everyDay(undefined, { dates: { '2027-01-05': { pool: false } } }) });
  expect(read().puzzles.map(({ width }) => width)).toEqual([12, 10, 12]);
});

test('a picture meant for a day that is left out stays in the pool', async () => {
  const { run, save, blobs } = calendarFolder();
  const pool = save('pool.json', packOf(await blobs(2, 12)));
  const dates = { '2027-01-04': [{}, { size: 3, tier: 'expert', pool: false }] };
  const summary = await run({ days: 2, pool, schedule: everyDay(undefined, { dates }) });
  expect(summary).toMatchObject({ daysAdded: 1, pool: { used: 1, left: 1 } });
});

test('a folder can be the pool, with other formats and the calendar in it', async () => {
  const { run, read, folder, at } = calendarFolder();
  writeFileSync(at('plus.non'), 'title "Plus"\nwidth 3\nheight 3\nrows\n1\n3\n1\ncolumns\n1\n3\n1\n');
  await run({ days: 1, pool: folder });
  expect((await run({ days: 2, pool: folder })).pool).toMatchObject({ used: 0, dryOn: '2027-01-05' });
  expect(read().puzzles[0]).toMatchObject({ title: 'Plus', source: { kind: 'imported', file: 'plus.non' } });
});

test('the calendar never replaces its pool', async () => {
  const { run, save, blobs } = calendarFolder();
  const pool = save('pool.json', packOf(await blobs(1, 8)));
  await expect(run({ days: 1, pool, out: pool, force: true })).rejects.toThrow("also one of this run's inputs");
});
