import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { subjectWithId } from '../../../src/art/search/choice.js';
import { slotsOn } from '../../../src/commands/daily/schedule.js';
import { resolveSchedule } from '../../../src/commands/daily/schedule-file.js';
import { DEFAULT_TIERS } from '../../../src/core/difficulty/tiers.js';
import {
  calendarFolder,
  datesOf,
  everyDay,
  idsOf,
  mirrored,
  packOf,
  scheduleOf,
  TWO_SOLUTIONS,
} from '../../helpers/calendars.js';

const describeDay = ({ date, width, height, difficulty }) => `${date.slice(8)} ${width}x${height} ${difficulty.tier}`;

test('weekdays and dates take what they leave out from the usual day', async () => {
  const { run, read } = calendarFolder();
  const schedule = scheduleOf({
    style: 'blob',
    week: { Tuesday: [{ size: 8 }, { size: '12x9', tier: 'Easy' }], wednesday: [] },
    dates: { '2027-01-07': { tier: 'easy' }, '2027-01-08': [] },
  });
  expect(await run({ days: 5, schedule })).toMatchObject({ daysAdded: 3, kept: 4, missed: [] });
  expect(read().puzzles.map(describeDay)).toEqual(['04 10x10 easy', '05 8x8 medium', '05 12x9 easy', '07 15x15 easy']);
  expect(read().puzzles.map(({ source }) => source.style)).toEqual(Array(4).fill('blob'));
});

test('the shortest of the dates that cover a day holds, and a range leaves days off alone', async () => {
  const dates = {
    '12-20 .. 01-05': { size: 11 },
    '2027-12-24/2027-12-26': { size: 12 },
    '12-25': { size: 13 },
    '2028-12-25': { size: 14 },
    '02-29': { size: 16 },
  };
  const schedule = await resolveSchedule(scheduleOf({ week: { sunday: [] }, dates }), DEFAULT_TIERS);
  const sides = (days) => days.split(' ').map((date) => slotsOn(schedule, date)[0]?.size.width);
  expect(sides('2027-12-23 2027-12-24 2027-12-25 2027-12-26 2028-01-05')).toEqual([11, 12, 13, undefined, 11]);
  expect(sides('2028-12-25 2033-12-25 2028-02-29 2027-03-01')).toEqual([14, 13, 16, 10]);
});

test('a subject sets aside the usual style and the pool, and gets the room that it needs', async () => {
  const given = scheduleOf({
    style: 'blob',
    colors: 2,
    week: { monday: { size: 3 } },
    dates: { '01-04': { subject: 'cat' } },
  });
  const side = subjectWithId('cat').leastSide;
  expect(slotsOn(await resolveSchedule(given, DEFAULT_TIERS), '2027-01-04')).toEqual([
    { size: { width: side, height: side }, tier: 'easy', style: 'mixed', subject: ['cat'], colours: 2, pool: false },
  ]);
});

test('days in colour are extended, published and made again from the recipe', async () => {
  const { run, read, at } = calendarFolder();
  const dates = { '01-05': { colours: 1 }, '2027-01-06': { colours: 1 }, '2027-02-01': { subject: 'owl' } };
  const options = {
    colours: 3,
    schedule: everyDay({ size: 15, tier: 'any' }, { dates }),
    split: at('public'),
    until: 'all',
  };
  for (const days of [1, 2, 4]) await run({ days, ...options });
  expect(read().puzzles.map(({ palette }) => palette !== undefined)).toEqual([true, false, false, true]);
  expect(['04', '05'].map((day) => read(`public/2027-01-${day}.json`).version)).toEqual([2, 1]);
  const { from, to, seed, schedule, colours } = read().recipe;
  await run({ from, to, seed, schedule, colours, out: at('again.json') });
  expect(read('again.json').puzzles).toEqual(read().puzzles);
});

test('two like puzzles of one day differ', async () => {
  const { run, read } = calendarFolder();
  await run({ days: 1, schedule: everyDay(Array(12).fill({ size: 3, tier: 'any', style: 'blob' })) });
  expect(new Set(idsOf(read().puzzles)).size).toBe(12);
});

test.each([
  ['calm wild', 'calm calm calm calm wild wild wild'],
  ['a b c', 'a b a b b b c'],
  ['a b c d e', 'a b a b d d e'],
  ['novice easy medium hard', 'easy medium easy medium hard hard hard'],
])('under the tiers %s the default week is %s', async (names, expected) => {
  const { week } = await resolveSchedule(
    undefined,
    names.split(' ').map((name) => ({ name, upTo: [] })),
  );
  expect(Object.values(week).map(([{ tier }]) => tier)).toEqual(expected.split(' '));
});

test('a file reads the same with comments, a BOM, CRLF and UTF-16', async () => {
  const { at } = calendarFolder();
  const value = scheduleOf({ week: { monday: { size: '20×15' } } });
  const text = `\uFEFF// ours\n${JSON.stringify(value, null, '\t')}`.replaceAll('\n', '\r\n');
  writeFileSync(at('week.json'), Buffer.from(text, 'utf16le'));
  expect(await resolveSchedule(at('week.json'), DEFAULT_TIERS)).toEqual(await resolveSchedule(value, DEFAULT_TIERS));
});

test.each([
  [{ format: 'nonoforge-tiers' }, 'not a schedule'],
  [{ version: 2, months: {} }, 'the schedule is version 2'],
  [{ weeks: {} }, 'unknown key "weeks". Did you mean "week"?'],
  [{ week: [] }, 'week: expected an object'],
  [{ week: { wensday: {} } }, 'Did you mean "wednesday"?'],
  [{ week: JSON.parse('{"__proto__": {}}') }, 'got "__proto__"'],
  [{ week: { monday: {}, Monday: {} } }, 'week: monday is given twice'],
  [{ week: { monday: 10 } }, 'week.monday: expected an object, got 10'],
  [{ week: { monday: null } }, 'week.monday: expected an object, got null'],
  [{ week: { monday: { teir: 'easy' } } }, 'week.monday: unknown key "teir". Did you mean "tier"?'],
  [{ week: { monday: [{}, { tier: 'hrad' }] } }, 'week.monday[1]: tier: expected one of'],
  [{ week: { monday: { size: 201 } } }, 'week.monday: size: expected a number or WIDTHxHEIGHT from 3 to 200'],
  [{ week: { monday: { size: [15] } } }, 'week.monday: size: expected'],
  [{ week: { monday: Array(101).fill({}) } }, 'expected at most 100 entries'],
  [{ week: { monday: { file: 'a.json' } } }, 'would repeat every week'],
  [{ dates: { '25-12': {} } }, 'there is no such date as 25-12 (MM-DD)'],
  [{ dates: { '12-01..2027-12-24': {} } }, 'give both ends a year, or neither'],
  [{ dates: { '2027-12-24..2027-12-01': {} } }, 'it ends before it begins'],
  [{ dates: { '12-25': { file: 'a.json' } } }, 'would repeat on each of its days'],
  [{ dates: { '12-25': { subject: 'rabit' } } }, 'dates.12-25: subject: there is no subject "rabit"'],
  [{ week: { monday: { subject: 'cat', size: 3 } } }, 'week.monday: size: cat needs at least'],
  [{ week: { monday: { colours: 0 } } }, 'week.monday: colours: expected a whole number'],
  [{ colours: true }, 'colours: expected a number or text, got true'],
  [{ week: { monday: { theme: null } } }, 'week.monday: theme: expected text or a list, got null'],
  [{ subject: ['cat', 3] }, 'subject: expected text, got 3'],
  [{ style: 'blub' }, 'Did you mean "blob"?'],
  [{ dates: { '2027-02-30': {} } }, 'dates: there is no such date as 2027-02-30'],
  [{ dates: { '01/02/2027': {} } }, 'dates: expected a date written YYYY-MM-DD'],
  [{ dates: { '2027-01-01': { id: 'a' } } }, 'dates.2027-01-01: file: expected text, but it is missing'],
  [{ dates: { '2027-01-01': { file: 'a.json', size: 10 } } }, 'so it takes no "size"'],
])('%j is refused', (fields, message) =>
  expect(resolveSchedule(scheduleOf(fields), DEFAULT_TIERS)).rejects.toThrow(message),
);

describe('a chosen puzzle', () => {
  test('is found beside the schedule, scored again, and kept from the pool', async () => {
    const { run, read, save, blobs, folder, out } = calendarFolder();
    const [first, second] = await blobs(2, 10, 'easy');
    const pool = save('ours.json', packOf([{ ...first, difficulty: { tier: 'expert', passes: 99 } }, second]));
    const dates = { '2027-01-07': [{ file: 'ours.json', id: first.id }, {}] };
    const schedule = save('schedule.json', everyDay(undefined, { dates }));
    await run({ days: 2, schedule, pool });
    await run({ days: 4, schedule, pool });
    const { puzzles } = read();
    expect(puzzles[0].id).toBe(second.id);
    expect(puzzles.filter(({ id }) => id === first.id)).toEqual([
      { ...first, date: '2027-01-07', asked: { file: 'ours.json', id: first.id } },
    ]);
    expect(puzzles).toHaveLength(5);
    expect(readFileSync(out, 'utf8')).not.toContain(folder);
  });

  test('that another day already has leaves its day out', async () => {
    const { run, read, save } = calendarFolder();
    await run({ days: 1 });
    const file = save('again.json', packOf([mirrored(read().puzzles[0])]));
    const { missed } = await run({ days: 3, schedule: everyDay(undefined, { dates: { '2027-01-05': { file } } }) });
    expect(missed).toEqual([{ date: '2027-01-05', reason: expect.stringContaining('in the calendar on 2027-01-04') }]);
    expect(datesOf(read().puzzles)).toEqual(['2027-01-04', '2027-01-06']);
  });

  test('must be there, no-guess and chosen once', async () => {
    const { run, save, blobs, at } = calendarFolder();
    const puzzles = await blobs(2, 8);
    const file = save('ours.json', packOf([...puzzles, TWO_SOLUTIONS]));
    const choose = (entry) => run({ days: 1, schedule: everyDay(undefined, { dates: { '2027-01-04': entry } }) });
    await expect(choose({ file: at('gone.json') })).rejects.toThrow(/dates.2027-01-04: .*no such file/);
    await expect(choose({ file })).rejects.toThrow('holds several puzzles; name one with "id"');
    await expect(choose({ file, id: 'abc' })).rejects.toThrow('holds no puzzle with the id "abc"');
    await expect(choose({ file, id: 'diagonal' })).rejects.toThrow('line logic does not solve it');
    await expect(choose(Array(2).fill({ file, id: puzzles[0].id }))).rejects.toThrow('already chosen for 2027-01-04');
  });
});

test('an override for a day that is already made is reported, and one that made its day is not', async () => {
  const { run } = calendarFolder();
  const dates = { '2027-01-04': { size: 8 } };
  await run({ days: 2, schedule: everyDay(undefined, { dates }) });
  const schedule = everyDay(undefined, { dates: { ...dates, '2027-01-05': { file: 'late.json' } } });
  expect((await run({ days: 3, schedule, seed: 'another' })).lateOverrides).toEqual(['2027-01-05']);
  expect((await run({ days: 3, schedule })).lateOverrides).toEqual(['2027-01-05']);
});
