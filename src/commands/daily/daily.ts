import { isAbsolute, relative, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Recipe } from '../../formats/pack/format.js';
import { CALENDAR_OUTPUT } from '../../formats/pack/overwrite-guard.js';
import { PackWriter } from '../../formats/pack/writer.js';
import { ContactSheet } from '../../render/report/contact-sheet.js';
import { weekdayOf } from '../../support/dates.js';
import { NonoforgeError, refusalIn } from '../../support/errors.js';
import { type Locked, withLock } from '../../support/files/lock.js';
import { guardOutput } from '../../support/files/output-guard.js';
import { realPlaceOf } from '../../support/files/paths.js';
import { openReport } from '../../support/files/rendering.js';
import { type Checked, withOptions } from '../../support/option-table.js';
import { capitalised, some } from '../../support/words.js';
import { allot, missingDates } from './allotment.js';
import { isMadeAsScheduled } from './asked.js';
import { Calendar, type Day, inDateOrder, readDays } from './calendar.js';
import { DayMaker } from './day-maker.js';
import {
  type CalendarOptions,
  DAILY_OPTIONS,
  type DailyOptions,
  type DailySummary,
  type RedoOptions,
} from './options.js';
import { includes, type Period } from './period.js';
import { parseDates } from './range.js';
import { chooseSeed, discardsIn, type Extension, extendRecipe } from './recipe.js';
import { checkRedo, withRedo } from './redo.js';
import { daysOffIn, slotsOn } from './schedule.js';
import { hasLostDates, loadSettings, settingsIn } from './settings.js';
import { SplitFolder } from './split.js';

/** Adds the missing days of a range to a calendar. Of the days that it has, only those that `redo` names change. */
export function daily(options: RedoOptions): Promise<DailySummary>;
export function daily(options: DailyOptions): Promise<DailySummary>;
export function daily(options: DailyOptions | RedoOptions): Promise<DailySummary> {
  return withOptions(DAILY_OPTIONS, options, (checked) => {
    checkPublishing(checked);
    return withLock(checked.out, checked, extendCalendar);
  });
}

async function extendCalendar(options: Checked<typeof DAILY_OPTIONS> & Locked): Promise<DailySummary> {
  const { out, split } = options;
  const calendar = await Calendar.read(out, options.signal);
  const earlier = calendar.header?.recipe;
  const stored = settingsIn(earlier, out);
  const { timeZone, made, reads, toStore } = await loadSettings(options, stored);
  const dates = parseDates({ ...options, timeZone });
  const { range, redo } = dates;
  await guardOutput(out, '--out', CALENDAR_OUTPUT, { ...options, reads });
  const report = await openReport({ ...options, reads });
  const folder = split === undefined ? undefined : new SplitFolder(split, dates, made.language.name, options);
  checkRedo(dates, calendar, made.schedule, folder, options.force);

  const adding: Extension = {
    ...made,
    seed: chooseSeed(options.seed, earlier),
    dates: range === undefined ? [] : missingDates(range, made.schedule, calendar),
    redo: new Map(),
    discards: discardsIn(earlier),
  };
  const extension = await withRedo(adding, redo, calendar, options);
  // What is given to a redo that adds no day is meant for its days alone.
  const settings = redo.length > 0 && adding.dates.length === 0 ? stored : toStore;
  const isSettled = (date: string): boolean => calendar.dates.has(date) || slotsOn(made.schedule, date).length === 0;
  const redoneSoFar = extension.discards.length > 0 ? extension.discards : undefined;
  const recipe = { ...extendRecipe(earlier, adding, isSettled), settings, redone: redoneSoFar };
  const isIdle = extension.dates.length === 0 && (earlier === undefined || isDeepStrictEqual(settings, stored));

  const allotment = await allot(extension, calendar, options);
  const maker = new DayMaker(extension, allotment, calendar, options);
  const sheet = new ContactSheet('Daily puzzles', made.tiers);
  const onDay = async (day: Day): Promise<void> => {
    await folder?.review(day);
    if (report !== undefined && (range ? includes(range, day.date) : redo.includes(day.date))) show(day, sheet);
  };
  if (isIdle && (folder ?? report)) for await (const day of calendar.days()) await onDay(day);
  const rewritten = !isIdle && (await rewrite(maker, recipe, onDay));
  const unwritten = {
    report: await failureOf(async () => {
      for (const { date, reason } of maker.missed) if (!calendar.dates.has(date)) sheet.miss(date, reason);
      report?.write(sheet.html());
      report?.commit();
    }),
    split: await failureOf(async () => folder?.publish(rewritten ? readDays(out) : calendar.days())),
  };

  const missedDates = new Set(maker.missed.map(({ date }) => date));
  const redone = redo.filter((date) => !missedDates.has(date));
  const daysAdded = maker.daysMade - redone.length;
  const { lateOverrides, warnings } = mismatches(range, extension, calendar);
  if (daysAdded > 0 && options.schedule === undefined && hasLostDates(earlier))
    warnings.push(`An earlier release kept only some of the schedule's dates in ${out}; give --schedule once more.`);
  const failures = Object.values(unwritten).filter((failure) => failure !== undefined);
  warnings.push(...failures.map((failure) => `${failure}. The calendar is whole; run again to write the rest.`));
  return {
    ...maker.tally.summary(out),
    ...(range ?? { from: redo[0], to: redo[redo.length - 1] }),
    daysAdded,
    daysOff: range ? daysOffIn(range, made.schedule).filter((date) => !calendar.dates.has(date)).length : 0,
    daysInCalendar: calendar.dates.size + daysAdded,
    lastDay: [...calendar.dates.keys(), ...adding.dates.filter((date) => !missedDates.has(date))].sort().at(-1),
    ...(redone.length > 0 && { redone: redone.join() }),
    missed: maker.missed,
    lateOverrides,
    pool: extension.pools.length === 0 ? undefined : allotment.poolAfter([...missedDates]),
    split: folder?.summary(),
    ...(failures.length > 0 && { unwritten }),
    ...(warnings.length > 0 && { warnings }),
  };
}

function show({ date, lines }: Day, sheet: ContactSheet): void {
  const weekday = capitalised(weekdayOf(date));
  for (const puzzle of lines.map((line): Puzzle => JSON.parse(line))) {
    sheet.keep({ puzzle: { ...puzzle, title: `${weekday} ${date}: ${puzzle.title ?? 'untitled'}` } });
  }
}

function checkPublishing({ out, report, split, until }: CalendarOptions): void {
  if (split === undefined) {
    if (until !== undefined) throw new NonoforgeError('--until: it keeps later days out of --split; give that too');
    return;
  }
  const secrets = [
    ['--out', out, 'its seed and every later day'],
    ['--report', report, 'the solutions of later days'],
  ];
  for (const [option, path, secret] of secrets) {
    const way = path && relative(realPlaceOf(split), realPlaceOf(path));
    if (way === undefined || isAbsolute(way) || way.split(sep)[0] === '..') continue;
    throw new NonoforgeError(
      `${option}: ${path} is inside the --split folder, where ${secret} would be published; keep it elsewhere`,
    );
  }
}

/** Once the calendar is written, a file that can't be makes the run fall short. It no longer makes the call unusable. */
function failureOf(write: () => Promise<void>): Promise<string | undefined> {
  return write().then(() => undefined, refusalIn);
}

/** Writes the calendar with the new days among the old, and shows `onDay` each. False where every new day failed. */
async function rewrite(maker: DayMaker, recipe: Recipe, onDay: (day: Day) => Promise<void>): Promise<boolean> {
  const { calendar, extension, job } = maker;
  const { path, header } = calendar;
  const losesNothing = header !== undefined && extension.redo.size === 0;
  const writer = await PackWriter.create(path, recipe, { ...job, calendar: losesNothing ? 'extended' : 'changed' });
  for await (const day of inDateOrder(calendar.days(), maker.days())) {
    await onDay(day);
    for (const line of day.lines) writer.addJson(line);
  }
  if (maker.daysMade === 0 && extension.dates.length > 0) return false;
  writer.finish(header?.rejected, header);
  return true;
}

/** Where the days of the range that this run leaves alone are not as the schedule now has them. */
function mismatches(range: Period | undefined, { schedule, redo, discards }: Extension, calendar: Calendar) {
  const kept = [...calendar.dates.keys()].filter((date) => range && includes(range, date) && !redo.has(date)).sort();
  const redone = new Set(discards.map(({ date }) => date));
  const short = kept.filter((date) => (calendar.dates.get(date)?.length ?? 0) < slotsOn(schedule, date).length);
  const advice = 'They stay as they are unless --redo with --schedule makes them again';
  const warning = `Days in the calendar have fewer puzzles than the schedule: ${some(short)}. ${advice}.`;
  const lateOverrides = kept.filter((date) => !redone.has(date) && !isMadeAsScheduled(date, schedule, calendar));
  return { lateOverrides, warnings: short.length === 0 ? [] : [warning] };
}
