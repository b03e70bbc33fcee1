import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SUBJECTS } from '../../../src/art/catalogue.js';
import { subjectWithId } from '../../../src/art/search/choice.js';
import { subjectsTitled } from '../../../src/art/titled.js';
import { Deal } from '../../../src/commands/daily/deal.js';
import { includes } from '../../../src/commands/daily/period.js';
import { slotsOn } from '../../../src/commands/daily/schedule.js';
import { resolveSchedule } from '../../../src/commands/daily/schedule-file.js';
import { SubjectLog } from '../../../src/commands/daily/subject-log.js';
import { DEFAULT_TIERS } from '../../../src/core/difficulty/tiers.js';
import { addDays } from '../../../src/support/dates.js';
import { seededRandom } from '../../../src/support/random.js';
import { calendarFolder, everyDay, packOf, scheduleOf } from '../../helpers/calendars.js';
import { ROOT } from '../../helpers/command.js';

const EASY = { size: 20, tier: 'any' };
const subjectsIn = (puzzles) => puzzles.map(({ source }) => source.subject);

/** Deals without drawing. A card for which `fails` is true stands for a subject that can't reach its tier. */
async function dealt({ seed = 's', given = undefined, from = '2027-01-01', days = 730, fails = () => false }) {
  const schedule = await resolveSchedule(given, DEFAULT_TIERS);
  const log = new SubjectLog(new Deal(seed, schedule, DEFAULT_TIERS));
  return Array.from({ length: days }, (_, day) => {
    const date = addDays(from, day);
    const [slot] = slotsOn(schedule, date);
    const hands = log.hands({ date, position: 0, slot }, new Set());
    let id: string | undefined;
    for (let hand = []; id === undefined; id = hand.find((card) => !fails(card, slot, date)))
      hand = hands.next(hand.length).value;
    log.note(date, [[id]]);
    return { date, id };
  });
}

function leastGap(days) {
  const ids = days.map(({ id }) => id);
  return Math.min(...ids.map((id, day) => ids.indexOf(id, day + 1) - day).filter((gap) => gap > 0));
}

test('two seeds seldom give a date the same subject, even on the weekdays that few subjects suit', async () => {
  const [one, other] = await Promise.all(['a', 'b'].map((seed) => dealt({ seed })));
  expect(one.filter(({ id }, day) => id === other[day].id).length).toBeLessThan(0.03 * one.length);
});

test.each(['a', 'b', 'c'])(
  'with the seed %s, the gap holds where `except` leaves some weeks short of subjects',
  async (seed) => {
    expect(leastGap(await dealt({ seed, given: scheduleOf({ except: ['animals', 'fantasy'] }) }))).toBeGreaterThan(120);
  },
);

describe.each(['a', 'b', 'c', 'd', 'e'])('with the seed %s, a default year', (seed) => {
  test('has 250 subjects and keeps the gap, though a third of them cannot be hard', async () => {
    const fails = (id, { tier }) => ['hard', 'expert'].includes(tier) && seededRandom(id)() < 1 / 3;
    const days = await dealt({ seed, fails });
    expect(leastGap(days)).toBeGreaterThan(120);
    expect(new Set(days.slice(100, 465).map(({ id }) => id)).size).toBeGreaterThanOrEqual(250);
  });

  test('has 95 subjects on 104 Sundays, and moves subjects between weekdays', async () => {
    // Only subjects that usually reach a tier are dealt for it.
    const fails = (id, _, date) => seededRandom(id, date)() < 1 / 15;
    const days = await dealt({ seed, fails, from: '2027-01-03', days: 728 });
    const idsOn = (weekday) => new Set(days.filter((_, day) => day % 7 === weekday).map(({ id }) => id));
    expect(idsOn(0).size).toBeGreaterThanOrEqual(95);
    expect([...idsOn(0)].filter((id) => idsOn(6).has(id)).length).toBeGreaterThan(10);
  });

  test('shows holiday subjects, and only in their season', async () => {
    const seasonal = (await dealt({ seed })).filter(({ id }) => subjectWithId(id).season);
    expect(seasonal.map(({ id }) => id)).toContain('christmas-tree');
    expect(seasonal.filter(({ id, date }) => !includes(subjectWithId(id).season, date))).toEqual([]);
  });
});

test.each([
  ['the default week', undefined],
  ['a wide theme on one weekday', scheduleOf({ week: { wednesday: { theme: 'animals' } } })],
  ['two puzzles a day', everyDay([{ size: 20 }, { size: 25 }])],
])('in %s, no two hands within the gap share a card', async (_, given) => {
  const schedule = await resolveSchedule(given, DEFAULT_TIERS);
  const deal = new Deal('s', schedule, DEFAULT_TIERS);
  const cards = Array.from({ length: 800 }, (_, day) => addDays('2027-01-01', day)).flatMap((date, day) =>
    slotsOn(schedule, date).flatMap((slot, position) => deal.hand({ date, position, slot }).map((id) => ({ id, day }))),
  );
  const last = new Map();
  for (const { id, day } of cards) {
    expect(day - (last.get(id) ?? -121), id).toBeGreaterThan(120);
    last.set(id, day);
  }
});

test('three puzzles a day, too many for the piles, still start with different subjects for four months', async () => {
  const schedule = await resolveSchedule(everyDay([{ size: 10 }, { size: 15 }, { size: 20 }]), DEFAULT_TIERS);
  const deal = new Deal('s', schedule, DEFAULT_TIERS);
  const leads = Array.from({ length: 119 }, (_, day) => addDays('2027-01-04', day)).flatMap((date) =>
    slotsOn(schedule, date).map((slot, position) => deal.hand({ date, position, slot })[0]),
  );
  expect(new Set(leads).size).toBe(3 * 119);
});

test('a narrow slot goes through all its subjects in turn, and no other day has them', async () => {
  const list = ['cat', 'owl', 'rabbit'];
  const given = scheduleOf({ week: { monday: { subject: list, size: 20 } } });
  const days = await dealt({ given, from: '2027-01-04' });
  const mondays = days.filter((_, day) => day % 7 === 0);
  expect(days.filter(({ id }) => list.includes(id))).toEqual(mondays);
  expect(leastGap(mondays)).toBe(3);
  expect(leastGap(days.map(({ id }, day) => ({ id: list.includes(id) ? day : id })))).toBeGreaterThan(120);
});

test.each(['0000-01-01', '2000-10-01', '2094-01-01', '9998-01-01'])('a year from %s keeps the gap', async (from) => {
  expect(leastGap(await dealt({ from, days: 365 }))).toBeGreaterThan(120);
});

test('the example schedule has the right picture on the right day, and on none near it', async () => {
  const days = await dealt({ given: join(ROOT, 'examples/holidays.json') });
  const on = (date) => subjectWithId(days.find((day) => day.date === date).id);
  expect(['2027-12-25', '2028-12-25', '2028-10-31'].map((date) => on(date).id)).toEqual([
    'christmas-tree',
    'christmas-tree',
    'pumpkin-lantern',
  ]);
  expect(on('2028-04-16').themes).toContain('easter');
  expect(leastGap(days)).toBeGreaterThan(120);
});

test('March alone equals March with the months before it', async () => {
  const { run, read, at } = calendarFolder();
  const schedule = everyDay(EASY);
  await run({ from: '2027-01-01', to: '2027-03-31', schedule });
  await run({ from: '2027-03-01', to: '2027-03-31', schedule, out: at('march.json') });
  expect(read('march.json').puzzles).toEqual(read().puzzles.slice(-31));
  expect(new Set(subjectsIn(read().puzzles)).size).toBe(90);
});

test('a day has no subject twice, though few are allowed', async () => {
  const { run, read } = calendarFolder();
  await run({ days: 2, schedule: everyDay(Array(3).fill({ ...EASY, subject: 'cat,owl,rabbit' })) });
  const subjects = subjectsIn(read().puzzles);
  expect([subjects.slice(0, 3).sort(), subjects.slice(3).sort()]).toEqual(Array(2).fill(['cat', 'owl', 'rabbit']));
});

test.each(['2026-10-01', '2027-03-01'])('a subject that is stored on %s by title alone is avoided', async (date) => {
  const { run, read, save, at, blobs } = calendarFolder();
  const schedule = everyDay(EASY);
  await run({ days: 1, schedule, out: at('alone.json') });
  const [usual] = read('alone.json').puzzles;
  const [stored] = await blobs(1, 8);
  expect(subjectsTitled(usual.title)).not.toEqual([]);
  save('calendar.json', packOf([{ ...stored, title: usual.title, date }]));
  await run({ days: 1, schedule });
  const made = read().puzzles.find((puzzle) => puzzle.date === usual.date);
  expect(SUBJECTS.filter(({ id }) => id !== usual.source.subject).map(({ id }) => id)).toContain(made.source.subject);
});

test('a theme takes its turns over a range of dates, in season or not', async () => {
  const given = scheduleOf({ dates: { '06-01..06-03': { theme: 'christmas', size: 25 } } });
  const ids = (await dealt({ given, from: '2027-06-01', days: 3 })).map(({ id }) => id);
  for (const id of ids) expect(subjectWithId(id).themes).toContain('christmas');
  expect((await dealt({ given, from: '2027-06-03', days: 1 }))[0].id).toBe(ids[2]);
});
