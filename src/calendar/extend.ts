import { basename, isAbsolute, relative, sep } from 'node:path';
import { findPuzzleFiles } from '../formats/read-puzzles.js';
import type { AtomicFile } from '../io/atomic-file.js';
import { FileLock, type Locked } from '../io/lock.js';
import { guardOutput, identityOf } from '../io/output-guard.js';
import { realPlaceOf } from '../io/paths.js';
import { openReport } from '../io/rendering.js';
import { coloursGiven } from '../make/from-seed/order.js';
import type { Recipe } from '../pack/format.js';
import { languageFile, languageForRecipe, resolveRetitler } from '../pack/language-option.js';
import { CALENDAR_OUTPUT } from '../pack/overwrite-guard.js';
import { resolveTiers } from '../pack/tiers-option.js';
import { PackWriter } from '../pack/writer.js';
import { NonoforgeError } from '../support/errors.js';
import { allot, missingDates, poolAfter } from './allotment.js';
import { Calendar, type Day, inDateOrder, readDays } from './calendar.js';
import { DayMaker } from './day-maker.js';
import type { CalendarOptions, DailySummary } from './options.js';
import { includes } from './period.js';
import { type Dates, parseDates } from './range.js';
import { chooseSeed, discardsIn, type Extension, extendRecipe, languagesIn } from './recipe.js';
import { checkRedo, discardsOn, settingsOn } from './redo.js';
import { isChosen, slotsOn } from './schedule.js';
import { resolveSchedule } from './schedule-file.js';
import { SplitFolder } from './split.js';
import { lateOverrides, warningsOf } from './warnings.js';

/** The page of `--report`. */
export interface Review {
  add(day: Day): void;
  html(): string;
}

type Settings = Pick<Extension, 'tiers' | 'schedule' | 'colours' | 'language' | 'retitler'>;

export async function extendCalendar(
  options: CalendarOptions & { readonly out: string },
  review: Review,
): Promise<DailySummary> {
  const { out, split } = options;
  const dates = parseDates(options);
  const { from, to, until, redo } = dates;
  checkPublishing(options);
  const given = await settingsOf(options);
  // The calendar itself may lie in a folder that is given as the pool.
  const poolFiles = (await findPuzzleFiles([options.pool ?? []].flat())).filter(
    ({ path, named }) => named || identityOf(path) !== identityOf(out),
  );
  const chosen = [...given.schedule.dates.values()].flat().filter(isChosen);
  const reads = [
    options.tiers,
    options.schedule,
    languageFile(options),
    ...poolFiles.map(({ path }) => path),
    ...chosen.map(({ file }) => file),
  ];
  await guardOutput(out, '--out', CALENDAR_OUTPUT, { ...options, reads });

  const lock = await FileLock.acquire(out, options);
  // With a signal, slow work leaves this thread, which is then free to renew the lock.
  const job = { ...options, lock, signal: lock.whileHeld };
  let report: AtomicFile | undefined;
  try {
    if (options.report !== undefined) report = await openReport(options.report, { ...job, reads });
    // A redo alone must not publish the days to come.
    const only = (options.from ?? until) === undefined ? redo : undefined;
    const folder = split === undefined ? undefined : new SplitFolder(split, until, options, only);
    const calendar = await Calendar.read(out, options.signal);
    if (redo !== undefined) checkRedo({ ...dates, date: redo, force: options.force }, calendar, folder);
    const extension = await planExtension(options, given, dates, calendar);
    const allotment = await allot(extension, calendar, poolFiles, job);
    const maker = new DayMaker(extension, allotment, calendar, job);
    const recipe = recipeAfter(extension, calendar);
    const languageOn = languagesIn(recipe);
    const onDay = async (day: Day): Promise<void> => {
      await folder?.review(day, languageOn(day.date), day.date === redo);
      if (report !== undefined && includes(dates, day.date)) review.add(day);
    };
    const rewritten = await rewrite(calendar, extension, recipe, maker, job, (folder ?? report) && onDay);
    report?.write(review.html());
    report?.commit();
    const missedDates = maker.missed.map(({ date }) => date);
    const redone = redo !== undefined && !missedDates.includes(redo) ? redo : undefined;
    const daysAdded = maker.daysMade - Number(redone !== undefined);
    const warnings = warningsOf(options, dates, extension, calendar);
    return {
      ...maker.tally.summary(out),
      from,
      to,
      daysAdded,
      daysInCalendar: calendar.dates.size + daysAdded,
      ...(redone && { redone }),
      missed: maker.missed,
      lateOverrides: lateOverrides(dates, extension, calendar),
      pool: extension.pools.length === 0 ? undefined : poolAfter(extension, allotment, missedDates, calendar),
      split: await folder?.publish(rewritten ? readDays(out) : calendar.days()),
      ...(warnings.length > 0 && { warnings }),
    };
  } finally {
    report?.discard();
    lock.release();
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

async function settingsOf(options: CalendarOptions): Promise<Settings> {
  const colours = coloursGiven(options);
  const tiers = await resolveTiers(options);
  const schedule = await resolveSchedule(options.schedule, tiers, colours);
  const retitler = await resolveRetitler(options);
  return { colours, tiers, schedule, language: languageForRecipe(options), retitler };
}

async function planExtension(
  options: CalendarOptions,
  given: Settings,
  dates: Dates,
  calendar: Calendar,
): Promise<Extension> {
  const { redo } = dates;
  const recipe = calendar.header?.recipe;
  // A range that adds no day only serves the report or the published folder.
  const isRedoAlone =
    redo !== undefined && missingDates(dates, given.schedule, calendar).every((date) => date === redo);
  const asked = { ...given, tiers: options.tiers === undefined ? undefined : given.tiers };
  const settings = isRedoAlone ? await settingsOf({ ...settingsOn(redo, recipe, asked), ...options }) : given;
  const extension = {
    ...settings,
    seed: chooseSeed(options.seed, recipe),
    pools: [options.pool ?? []].flat().map((path) => basename(path)),
    dates: missingDates(dates, settings.schedule, calendar),
    discards: discardsIn(recipe),
  };
  if (redo === undefined) return extension;
  if (slotsOn(settings.schedule, redo).length === 0)
    throw new NonoforgeError(`--redo: the schedule has no puzzle on ${redo}`);
  const discards = await discardsOn(redo, calendar, settings.language);
  return {
    ...extension,
    redo,
    dates: [...extension.dates, redo].sort(),
    discards: [...extension.discards, ...discards],
  };
}

/**
 * Writes the calendar again with the new days among the old, and shows `onDay` each. False where there are none, and the
 * file is untouched.
 */
async function rewrite(
  calendar: Calendar,
  extension: Extension,
  recipe: Recipe,
  maker: DayMaker,
  run: Locked & { readonly force?: boolean },
  onDay: ((day: Day) => Promise<void>) | undefined,
): Promise<boolean> {
  if (extension.dates.length === 0) {
    if (onDay !== undefined) for await (const day of calendar.days()) await onDay(day);
    return false;
  }
  const { path, header } = calendar;
  const losesNothing = header !== undefined && extension.redo === undefined;
  const writer = await PackWriter.create(path, recipe, { ...run, calendar: losesNothing ? 'extended' : 'changed' });
  try {
    for await (const day of inDateOrder(calendar.days(), maker.days())) {
      await onDay?.(day);
      for (const line of day.lines) writer.addJson(line);
    }
    if (maker.daysMade === 0) return false;
    writer.finish(header?.rejected, header);
    return true;
  } finally {
    writer.discard();
  }
}

/** A redo adds only its discards, so the seed and the settings stay those of the last run that added days. */
function recipeAfter(extension: Extension, { header, dates }: Calendar): Recipe {
  const { redo, discards, schedule } = extension;
  const added = extension.dates.filter((date) => date !== redo);
  const isSettled = (date: string): boolean => dates.has(date) || slotsOn(schedule, date).length === 0;
  const recipe =
    added.length > 0 ? extendRecipe(header?.recipe, { ...extension, dates: added }, isSettled) : header?.recipe;
  return { command: 'daily', ...recipe, ...(discards.length > 0 && { redone: discards }) };
}
