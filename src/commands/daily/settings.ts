import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { coloursGiven } from '../../art/search/order.js';
import type { Tiers } from '../../core/difficulty/tiers.js';
import type { Recipe } from '../../formats/pack/format.js';
import { languageFile, languageForRecipe, resolveRetitler } from '../../formats/pack/language-option.js';
import { resolveTiers, tiersForRecipe, tiersFromRecipe } from '../../formats/pack/tiers-option.js';
import { findPuzzleFiles } from '../../formats/read-puzzles.js';
import { NonoforgeError } from '../../support/errors.js';
import { identityOf } from '../../support/files/output-guard.js';
import { realPlaceOf } from '../../support/files/paths.js';
import { builtInTag } from '../../support/language/built-in.js';
import { flagName } from '../../support/option-table.js';
import { validate } from '../../support/validate.js';
import type { CalendarOptions } from './options.js';
import { asJson, latestRun, weekForRecipe } from './recipe.js';
import { byWeekday, defaultSlot, isChosen } from './schedule.js';
import { namesPuzzle, type WantedEntry } from './schedule-entry.js';
import { resolveSchedule, type ScheduleFile } from './schedule-file.js';

/** Their meaning is checked as that of given options is. */
const storedSchema = z
  .object({
    schedule: z.unknown(),
    tiers: z.unknown(),
    pool: z.array(z.string()),
    doubtful: z.boolean(),
    colours: z.number(),
    language: z.unknown(),
    timeZone: z.string(),
  })
  .partial();
/** Drops a setting. */
const NONE = 'none';

/** The options that a calendar keeps for later runs. */
export type Settings = Pick<CalendarOptions, keyof typeof storedSchema.shape>;

/** A calendar's settings, with paths relative to it. */
export function settingsIn(recipe: Recipe | undefined, calendar: string): Settings {
  const stored = asJson(recipe?.settings ?? settingsOfLatestRun(recipe));
  return validate(storedSchema, stored, `${calendar}: recipe.settings`) as Settings;
}

/** A run's record has only the schedule's single dates that bore on it. */
export function hasLostDates(recipe: Recipe | undefined): boolean {
  return recipe?.settings === undefined && latestRun(recipe)?.schedule.dates !== undefined;
}

/** Releases up to 0.2.0 stored no settings. Their record of a run has files by bare name, and the week spelt out. */
function settingsOfLatestRun(recipe: Recipe | undefined): object {
  const run = latestRun(recipe);
  if (run === undefined) return {};
  const { tiers, pools, colours, language } = run;
  const usualTiers = tiersFromRecipe(recipe, 'the calendar');
  const usualWeek = weekForRecipe(byWeekday((weekday) => [defaultSlot(weekday, usualTiers, colours)]));
  const isUsual = run.schedule.dates === undefined && isDeepStrictEqual(run.schedule.week, usualWeek);
  const inheriting = ({ colours: own = 1, ...entry }: WantedEntry): WantedEntry =>
    own === (colours ?? 1) ? entry : { ...entry, colours: own };
  const week = byWeekday((weekday) => [Object(run.schedule.week)[weekday] ?? {}].flat().map(inheriting));
  const dates = Object.entries(run.schedule.dates ?? {}).filter(([, day]) => ![day].flat().some(namesPuzzle));
  const schedule = isUsual ? undefined : { ...run.schedule, week, dates: Object.fromEntries(dates) };
  // The end of a glob would match the wrong files beside the calendar.
  const pool = pools?.map((name) => name.replace(/[*?]/g, '\\$&'));
  return { schedule, tiers, pool, colours, language };
}

/** Reads what a run works with: the options given, and for the rest the settings of the calendar at `out`. */
export async function loadSettings(options: CalendarOptions & { readonly out: string }, stored: Settings) {
  const { out, onWarning } = options;
  const given: Settings = { ...options, colours: options.colours ?? options.colors };
  const home = dirname(realPlaceOf(out));
  const recalled = withPaths(stored, (path) => resolve(home, path));
  const inForce = overlaid(recalled, given);
  const load = <Value>(key: keyof Settings, loading: Promise<Value>): Promise<Value> =>
    loading.catch((error: unknown) => {
      if (!(error instanceof NonoforgeError) || given[key] !== undefined || recalled[key] === undefined) throw error;
      const flag = `--${flagName(key)}`;
      throw new NonoforgeError(`${error.message}\n${out} remembers this ${flag}. Give it again, or ${flag} ${NONE}.`);
    });
  const colours = coloursGiven(inForce);
  const tiers = await load('tiers', resolveTiers(inForce));
  const scheduleUnder = (named: Tiers) => resolveSchedule(inForce.schedule, named, colours);
  const scheduling = scheduleUnder(tiers).catch(async (error: unknown) => {
    // Tiers that are meant for a redo alone need not have the names that the calendar's schedule uses.
    if (options.from !== undefined || given.schedule !== undefined) throw error;
    return scheduleUnder(await resolveTiers(recalled));
  });
  const schedule = await load('schedule', scheduling);
  const retitler = await load('language', resolveRetitler({ ...inForce, onWarning }));
  const pools = [inForce.pool ?? []].flat();
  // The calendar itself may lie in a folder that is given as the pool.
  const poolFiles = (await load('pool', findPuzzleFiles(pools))).filter(
    ({ path, named }) => named || identityOf(path) !== identityOf(out),
  );
  const chosen = [...schedule.dates.values()].flat().filter(isChosen);
  const inputs = [...poolFiles.map(({ path }) => path), ...chosen.map(({ file }) => file)];
  const tiersGiven = typeof given.tiers === 'object' ? (tiersForRecipe(tiers) ?? NONE) : given.tiers;
  const portable = withPaths({ ...given, colours: colours ?? NONE, tiers: tiersGiven }, (path) => wayFrom(home, path));
  const language = { name: languageForRecipe(inForce), retitler };
  return {
    inForce,
    made: { colours, tiers, schedule, language, pools: pools.map((path) => basename(path)) },
    poolFiles,
    reads: [inForce.tiers, inForce.schedule, languageFile(inForce), ...inputs],
    toStore: asJson(overlaid(stored, portable)) as Settings,
  };
}

/** The settings of the calendar at `from`, for a copy of it at `to`. */
export function movedSettings(settings: Settings, from: string, to: string): Settings {
  const [home, newHome] = [from, to].map((path) => dirname(realPlaceOf(path)));
  return home === newHome ? settings : withPaths(settings, (path) => wayFrom(newHome, resolve(home, path)));
}

function overlaid(below: Settings, above: Settings): Settings {
  const settings = storedSchema.keyof().options.map((key) => [key, above[key] === undefined ? below[key] : above[key]]);
  return Object.fromEntries(settings.filter(([, value]) => !isNone(value)));
}

function isNone(value: unknown): boolean {
  return value === undefined || value === false || [value].flat().every((each) => each === NONE);
}

function withPaths(settings: Settings, change: (path: string) => string): Settings {
  const moved = <Value>(value: Value): Value | string =>
    typeof value === 'string' && value !== NONE ? change(value) : value;
  const { schedule, tiers, pool, language } = settings;
  // A schedule that is given as a value names its chosen puzzles from the working folder.
  const movedInside = (file: ScheduleFile): ScheduleFile =>
    JSON.parse(JSON.stringify(file), (key, value) => (key === 'file' ? moved(value) : value));
  return {
    ...settings,
    schedule: typeof schedule === 'object' ? movedInside(schedule) : moved(schedule),
    tiers: moved(tiers),
    pool: pool === undefined ? undefined : [pool].flat().map(moved),
    language: builtInTag(language) ?? moved(language),
  };
}

/** It starts with a dot, so that no file's name reads as a language or as `none`. No way leads to another drive. */
function wayFrom(home: string, path: string): string {
  const way = relative(home, join(realPlaceOf(dirname(path)), basename(path)));
  const parts = (isAbsolute(way) ? basename(way) : way).split(sep);
  return (parts[0] === '..' ? parts : ['.', ...parts]).join('/');
}
