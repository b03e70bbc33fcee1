import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { daily } from '../../../src/index.js';
import { calendarFolder, datesOf, everyDay, packOf } from '../../helpers/calendars.js';
import { nonoforge, ROOT, readJson } from '../../helpers/command.js';

const TIERS = { format: 'nonoforge-tiers', version: 1, tiers: [{ name: 'calm' }] };
const fixture = (name) => join(ROOT, 'test/fixtures', name);

/** `bare` runs with no setting but those that it is given. */
function desk() {
  const calendar = calendarFolder();
  return { ...calendar, bare: (options) => calendar.run({ seed: undefined, schedule: undefined, ...options }) };
}

async function everySetting({ save, blobs }) {
  const doubtful = (await blobs(2, 9)).map((blob) => ({ ...blob, source: { kind: 'image', doubtful: true } }));
  return {
    schedule: save('week.json', everyDay({ size: 12, tier: 'any' })),
    tiers: save('tiers.json', TIERS),
    pool: save('pool.json', packOf(doubtful)),
    language: save('language.json', readJson(fixture('0.2.0/language.json'))),
    colours: 3,
    doubtful: true,
    timeZone: 'Asia/Tokyo',
  };
}

test('days off stay empty in a review without the schedule, which writes nothing', async () => {
  const { run, bare, read, at, out } = desk();
  const schedule = everyDay();
  await run({ days: 14, schedule: { ...schedule, week: { ...schedule.week, sunday: [] } } });
  const { ino, mtimeMs } = statSync(out);
  expect((await bare({ days: 14, report: at('days.html') })).warnings).toBeUndefined();
  expect(read().puzzles).toHaveLength(12);
  expect(statSync(out)).toMatchObject({ ino, mtimeMs });
});

test('a run with no settings equals one that is given them again', async () => {
  const { bare, read, at, out, folder, ...calendar } = desk();
  const settings = await everySetting(calendar);
  await bare({ days: 1, seed: 'a', ...settings });
  await bare({ days: 4 });
  await bare({ days: 4, seed: 'a', ...settings, out: at('once.json') });
  expect(readFileSync(out, 'utf8')).toBe(readFileSync(at('once.json'), 'utf8'));
  expect(read().puzzles.map(({ width }) => width)).toEqual([9, 9, 12, 12]);
  expect(readFileSync(out, 'utf8')).not.toContain(folder);
});

test('today stays in the remembered zone', async () => {
  // These zones are 25 hours apart, so they never share a date.
  const todayIn = async (timeZone) => {
    const { run } = desk();
    await run({ days: 1, timeZone });
    return (await run({ from: 'today', days: 1 })).from;
  };
  expect((await todayIn('Pacific/Pago_Pago')) < (await todayIn('Pacific/Kiritimati'))).toBe(true);
});

test('files are found from the calendar, after a move and from another folder', async () => {
  const { at, save, blobs, folder } = desk();
  mkdirSync(at('site'));
  const [chosen, ...others] = await blobs(4, 9);
  save('site/chosen.json', packOf([chosen]));
  save('site/pool-1.json', packOf(others));
  const schedule = everyDay(undefined, { dates: { '2027-01-06': { file: at('site/chosen.json') } } });
  await daily({ from: '2027-01-04', days: 1, schedule, pool: at('site/pool-*.json'), out: at('site/private/c.json') });
  renameSync(at('site'), at('moved'));
  const words = 'daily --from 2027-01-04 --days 3 --out moved/private/c.json'.split(' ');
  expect(await nonoforge(words, { cwd: folder })).toMatchObject({ status: 0, stderr: '' });
  expect(readJson(at('moved/private/c.json')).puzzles).toMatchObject([{ width: 9 }, { width: 9 }, { id: chosen.id }]);
});

test.each(['schedule', 'tiers', 'pool', 'language'])(
  'a remembered %s that has gone stops a run, until none drops it',
  async (key) => {
    const { bare, read, out, ...calendar } = desk();
    const settings = await everySetting(calendar);
    await bare({ days: 1, ...settings });
    const before = readFileSync(out, 'utf8');
    rmSync(settings[key]);
    const words = ['daily', '--from', '2027-01-04', '--out', out, '--days'];
    expect(await nonoforge([...words, '2'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`remembers this --${key}. Give it again, or --${key} none`),
    });
    expect(readFileSync(out, 'utf8')).toBe(before);
    expect((await nonoforge([...words, '1', `--${key}`, 'none'])).status).toBe(0);
    expect(Object.keys(read().recipe.settings).sort()).toEqual(
      Object.keys(settings)
        .filter((other) => other !== key)
        .sort(),
    );
    expect(await bare({ days: 2 })).toMatchObject({ daysAdded: 1 });
  },
);

test('the other settings are dropped too', async () => {
  const { bare, read } = desk();
  await bare({ days: 1, colours: 2, doubtful: true, timeZone: 'Asia/Tokyo', tiers: TIERS, language: 'de' });
  await bare({ days: 1, colours: 'none', doubtful: false, timeZone: 'none' });
  expect(read().recipe.settings).toEqual({ tiers: TIERS, language: 'de' });
});

describe('a calendar that stores no settings', () => {
  test.each([
    ['0.1.0', '2027-01-13', [{ width: 10, source: { style: 'plant' } }, { width: 12 }, { date: '2027-01-15' }]],
    ['0.2.0', '2028-01-04', [{ width: 12, palette: expect.any(Array) }, { width: 15 }, { title: 'Herz' }]],
  ])('of %s is extended and redone by its last run, with every other day unchanged', async (release, from, added) => {
    const { bare, read, out } = desk();
    const before = readJson(fixture(`${release}/calendar.json`)).puzzles;
    copyFileSync(fixture(`${release}/calendar.json`), out);
    expect(await bare({ days: 5 })).toMatchObject({ daysAdded: 0, lateOverrides: [] });
    expect(readFileSync(out, 'utf8')).toBe(readFileSync(fixture(`${release}/calendar.json`), 'utf8'));
    expect((await bare({ from, days: 3 })).warnings).toEqual([expect.stringContaining('give --schedule once more')]);
    expect(read().puzzles.slice(0, before.length)).toEqual(before);
    expect(read().puzzles.slice(before.length)).toMatchObject(added);
    await daily({ redo: '2027-01-05', force: true, out });
    expect(read().puzzles[1]).toMatchObject({ width: before[1].width, id: expect.not.stringMatching(before[1].id) });
    expect(read().puzzles.slice(0, before.length).with(1, before[1])).toEqual(before);
  });

  async function stripped(options) {
    const calendar = desk();
    await calendar.bare({ days: 1, ...options });
    const { recipe, puzzles } = calendar.read();
    const days = puzzles.map((puzzle) => ({ ...puzzle, asked: undefined }));
    calendar.save('calendar.json', { ...packOf(days), version: 2, recipe: { ...recipe, settings: undefined } });
    return calendar;
  }

  test('takes new tiers and colours, where it had the default week', async () => {
    const { bare, read } = await stripped({ colours: 2 });
    await bare({ days: 2, tiers: TIERS, colours: 1 });
    expect(read().puzzles[1].asked).toEqual({ size: '10x10', tier: 'calm', style: 'mixed' });
  });

  test('keeps a weekday that was black and white among colour', async () => {
    const schedule = everyDay({ size: 12, tier: 'any' });
    const { bare, read } = await stripped({
      colours: 3,
      schedule: { ...schedule, week: { ...schedule.week, tuesday: { colours: 1 } } },
    });
    await bare({ days: 3 });
    expect(
      read()
        .puzzles.slice(1)
        .map(({ asked }) => asked.colours),
    ).toEqual([undefined, 3]);
  });

  test('finds its pool beside it, and otherwise asks for it', async () => {
    const { save, blobs } = desk();
    const pool = save('pool.json', packOf(await blobs(2, 9)));
    const { bare, read, at } = await stripped({ pool });
    await expect(bare({ days: 2 })).rejects.toThrow('remembers this --pool');
    copyFileSync(pool, at('pool.json'));
    await bare({ days: 2 });
    expect(read().puzzles.map(({ width }) => width)).toEqual([9, 9]);
  });

  test('is told of an override that came too late', async () => {
    const { run, read } = await stripped({});
    const schedule = everyDay(undefined, { dates: { '01-04': { size: 8 } } });
    expect((await run({ days: 1, schedule })).lateOverrides).toEqual(datesOf(read().puzzles));
  });
});
