import { basename, dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { coloursGiven } from '../../art/search/order.js';
import type { Tiers } from '../../core/difficulty/tiers.js';
import { tiersFromRecipe } from '../../core/difficulty/tiers-file.js';
import type { Recipe } from '../../formats/pack/format.js';
import { languageFile, languageForRecipe, resolveRetitler } from '../../formats/pack/language-option.js';
import { resolveTiers, tiersForRecipe } from '../../formats/pack/tiers-option.js';
import { findPuzzleFiles } from '../../formats/read-puzzles.js';
import { NonoforgeError, refusalIn } from '../../support/errors.js';
import { identityOf } from '../../support/files/output-guard.js';
import { realPlaceOf } from '../../support/files/paths.js';
import { flagName } from '../../support/option-table.js';
import { NONE, parseSettings, SETTING_KEYS, type SettingKey, wayFrom, withPaths } from '../shared/calendar-settings.js';
import type { CalendarOptions } from './options.js';
import { asJson, latestRun, weekForRecipe } from './recipe.js';
import { byWeekday, defaultSlot, isChosen } from './schedule.js';
import { namesPuzzle, type WantedEntry } from './schedule-entry.js';
import { resolveSchedule } from './schedule-file.js';

/** The options that a calendar keeps for later runs. */
export type Settings = Pick<CalendarOptions, SettingKey>;

/** A calendar's settings, with paths relative to it. */
export function settingsIn(recipe: Recipe | undefined, calendar: string): Settings {
  return parseSettings(asJson(recipe?.settings ?? settingsOfLatestRun(recipe)), calendar) as Settings;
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
      if (given[key] !== undefined || recalled[key] === undefined) throw error;
      const flag = `--${flagName(key)}`;
      throw new NonoforgeError(
        `${refusalIn(error)}\n${out} remembers this ${flag}. Give it again, or ${flag} ${NONE}.`,
      );
    });
  const colours = coloursGiven(inForce);
  const tiers = await load('tiers', resolveTiers(inForce));
  const scheduleUnder = (named: Tiers) => resolveSchedule(inForce.schedule, named, { colours, except: inForce.except });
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
  const portable = withPaths<Settings>({ ...given, colours: colours ?? NONE, tiers: tiersGiven }, (path) =>
    wayFrom(home, path),
  );
  const language = { name: languageForRecipe(inForce), retitler };
  const { timeZone, doubtful } = inForce;
  return {
    timeZone,
    made: { colours, tiers, schedule, language, poolFiles, doubtful, pools: pools.map((path) => basename(path)) },
    reads: [inForce.tiers, inForce.schedule, languageFile(inForce), ...inputs],
    toStore: asJson(overlaid(stored, portable)) as Settings,
  };
}

function overlaid(below: Settings, above: Settings): Settings {
  const settings = SETTING_KEYS.map((key) => [key, above[key] === undefined ? below[key] : above[key]]);
  return Object.fromEntries(settings.filter(([, value]) => !isNone(value)));
}

function isNone(value: unknown): boolean {
  return value === undefined || value === false || [value].flat().every((each) => each === NONE);
}
