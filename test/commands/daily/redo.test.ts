import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { daily } from '../../../src/index.js';
import { weekdayOf } from '../../../src/support/dates.js';
import { calendarFolder, everyDay, idsOf, packOf, published } from '../../helpers/calendars.js';
import { nonoforge } from '../../helpers/command.js';

const FROM = '2999-01-01';
const DAY = '2999-01-02';

function calendarWithRedo() {
  const made = calendarFolder();
  return { ...made, redo: (more = {}) => daily({ redo: DAY, jobs: 1, out: made.out, ...more }) };
}

async function calendar(options = {}) {
  const made = calendarWithRedo();
  await made.run({ from: FROM, days: 3, ...options });
  return made;
}

test('each redo gives a new subject of the same kind, and changes nothing else', async () => {
  const { read, redo } = await calendar({ schedule: everyDay({ size: 16, tier: 'easy' }), colours: 3 });
  const before = read();
  const subjects = new Set([before.puzzles[1].source.subject]);
  for (let times = 1; times <= 4; times++) {
    expect(await redo({ seed: 'passing' })).toMatchObject({ redone: DAY, daysAdded: 0, daysInCalendar: 3, missed: [] });
    const { puzzles, recipe } = read();
    expect(puzzles).toMatchObject(before.puzzles.with(1, { date: DAY, width: 16, difficulty: { tier: 'easy' } }));
    expect(puzzles[1].palette).toBeDefined();
    expect({ ...recipe, redone: undefined }).toEqual(before.recipe);
    expect(subjects.add(puzzles[1].source.subject).size).toBe(times + 1);
  }
});

test('colours and tiers given to a redo lie over those that made the day', async () => {
  const { read, redo } = await calendar({ schedule: everyDay({ size: 16, tier: 'easy' }), colours: 3 });
  await redo({ colours: 1, tiers: { format: 'nonoforge-tiers', version: 1, tiers: [{ name: 'calm' }] } });
  expect(read().puzzles[1]).toMatchObject({ width: 16, difficulty: { tier: 'calm' } });
  expect(read().puzzles[1].palette).toBeUndefined();
});

test('a puzzle from the pool that was taken out never comes back', async () => {
  const { blobs, save } = calendarFolder();
  const puzzles = await blobs(2, 10, 'easy');
  const pool = save('pool.json', packOf(puzzles));
  const { run, read, redo } = await calendar({ pool });
  await redo({ pool });
  await run({ from: FROM, days: 5, pool });
  expect(idsOf(read().puzzles)).not.toContain(puzzles[1].id);
});

test('a day that is past, today or not there is refused, the first two only without force', async () => {
  const { run, redo, out } = await calendar({ from: '2020-01-01' });
  await run({ from: 'today', days: 1 });
  const before = readFileSync(out, 'utf8');
  await expect(redo({ redo: '2020-01-02' })).rejects.toThrow('is past, so players may have seen it; give --force');
  await expect(redo({ redo: 'today' })).rejects.toThrow('give --force');
  await expect(redo({ force: true })).rejects.toThrow(`has no puzzle on ${DAY}`);
  expect(readFileSync(out, 'utf8')).toBe(before);
  expect(await redo({ redo: '2020-01-02', force: true })).toMatchObject({ redone: '2020-01-02' });
});

test('a published day needs force, and then only its own file is written', async () => {
  const { run, read, redo, at } = await calendar();
  const split = at('public');
  await run({ from: FROM, days: 3, split, until: DAY });
  await expect(redo({ split })).rejects.toThrow('is already published');
  expect((await redo({ split, force: true })).split).toMatchObject({ written: 1 });
  await redo({ split, redo: '2999-01-03' });
  expect(readdirSync(split)).toEqual([`${FROM}.json`, `${DAY}.json`]);
  expect(read(`public/${DAY}.json`).puzzles).toEqual([published(read().puzzles[1])]);
});

test('a redo takes a puzzle that the schedule has chosen since, but not the one that is there', async () => {
  const { read, redo, save, blobs } = await calendar();
  const [ours] = await blobs(1, 9);
  const schedule = everyDay(undefined, { dates: { [DAY]: { file: save('ours.json', packOf([ours])) } } });
  await redo({ schedule });
  expect((await redo({ schedule })).missed).toEqual([{ date: DAY, reason: expect.stringContaining('has already') }]);
  expect(read().puzzles[1].id).toBe(ours.id);
});

test('a redo takes the settings of the run that made the day, not of a later one around it', async () => {
  const { run, read, redo } = await calendar({ schedule: everyDay({ size: 12 }), language: 'de' });
  await run({ from: '2998-12-30', days: 7, schedule: everyDay({ size: 14 }) });
  await redo();
  const { width, title, source } = read().puzzles.find(({ date }) => date === DAY);
  expect(width).toBe(12);
  expect(title).toBe(source.titles.de);
});

test('a weekday that an earlier schedule left empty is redone as the run that filled it had it', async () => {
  const schedule = everyDay({ size: 12 });
  const week = { ...schedule.week, [weekdayOf(DAY)]: [] };
  const { run, read, redo } = await calendar({ schedule: { ...schedule, week } });
  await run({ from: '2998-12-30', days: 7, schedule: everyDay({ size: 14 }) });
  await redo();
  expect(read().puzzles.find(({ date }) => date === DAY).width).toBe(14);
});

test.each([
  // made in, redone in, recorded
  ['en', 'de', 'de'],
  ['de', 'cs', 'cs'],
  ['de', 'en', undefined],
])('a day made in %s and redone in %s stays so, in its file and in later redos', async (made, language, recorded) => {
  const { run, read, redo, at } = await calendar({ schedule: everyDay({ size: 12 }), language: made });
  await redo({ language });
  await redo();
  await run({ from: FROM, days: 3, language: made, until: 'all', split: at('public') });
  const { recipe, puzzles } = read(`public/${DAY}.json`);
  expect(recipe.language).toBe(recorded);
  expect(Object.keys(puzzles[0].source.titles ?? {})).toEqual(recorded ? expect.arrayContaining([recorded]) : []);
  expect(read(`public/${FROM}.json`).recipe.language ?? 'en').toBe(made);
});

test('several days are redone at once, each as it was asked to be, and no day between them is added', async () => {
  const { run, read, redo } = await calendar({ schedule: everyDay({ size: 12 }), language: 'de' });
  await run({ from: '2999-01-09', days: 1, schedule: everyDay({ size: 14 }), language: 'en' });
  const before = read();
  await expect(redo({ redo: `${DAY},2999-01-05` })).rejects.toThrow('has no puzzle on 2999-01-05');
  expect(await redo({ redo: `2999-01-09, ${DAY}` })).toMatchObject({ redone: `${DAY},2999-01-09`, daysAdded: 0 });
  await redo({ redo: [DAY, DAY] });
  const { puzzles } = read();
  expect(puzzles.map(({ id }, day) => id === before.puzzles[day].id)).toEqual([true, false, true, false]);
  expect(puzzles.map(({ asked }) => asked)).toEqual(before.puzzles.map(({ asked }) => asked));
  expect(puzzles.map(({ width }) => width)).toEqual([12, 12, 12, 14]);
});

test('a redo draws from the remembered pool, and what it is given is not remembered', async () => {
  const { blobs, save } = calendarFolder();
  const puzzles = await blobs(4, 10, 'easy');
  const { read, redo } = await calendar({ pool: save('pool.json', packOf(puzzles)) });
  const { settings } = read().recipe;
  await redo({ pool: 'none', colours: 2 });
  expect(idsOf(puzzles)).not.toContain(read().puzzles[1].id);
  expect(read().recipe.settings).toEqual(settings);
  await redo();
  expect(read().puzzles[1].id).toBe(puzzles[3].id);
});

test('a redo takes a puzzle that the remembered schedule has gained, and later ones draw in its place', async () => {
  const { run, read, redo, save, blobs } = await calendar();
  await run({ from: FROM, days: 3, schedule: save('week.json', everyDay()) });
  const [ours] = await blobs(1, 9);
  save('ours.json', packOf([ours]));
  save('week.json', everyDay(undefined, { dates: { [DAY]: { file: 'ours.json' } } }));
  const widths = [];
  for (let times = 0; times < 3; times++) {
    await redo();
    widths.push(read().puzzles[1].width);
  }
  expect(widths).toEqual([9, 10, 10]);
});

test('a day that is redone under tiers changed since passes check', async () => {
  const tiersOf = (most) => ({
    format: 'nonoforge-tiers',
    version: 1,
    tiers: [{ name: 'calm', maxPasses: { 10: most } }, { name: 'wild' }],
  });
  const { run, redo, save, out, read } = calendarWithRedo();
  await run({ from: FROM, days: 3, tiers: save('tiers.json', tiersOf(1)) });
  save('tiers.json', tiersOf(99));
  await redo();
  expect(read().puzzles.map(({ difficulty }) => difficulty.tier)).toEqual(['wild', 'calm', 'wild']);
  expect((await nonoforge(['check', out])).status).toBe(0);
});
