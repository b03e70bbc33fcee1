import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Retitler } from '../../art/retitle.js';
import { namesSubjects } from '../../art/search/choice.js';
import type { Tiers } from '../../core/difficulty/tiers.js';
import type { Recipe } from '../../formats/pack/format.js';
import { tiersForRecipe } from '../../formats/pack/tiers-option.js';
import { addDays, daysBetween, isDate, laterOf } from '../../support/dates.js';
import { NonoforgeError } from '../../support/errors.js';
import type { FoundFile } from '../../support/files/find-files.js';
import { VERSION } from '../../support/version.js';
import { GAP_DAYS } from './gap.js';
import { formatPeriod, includes, type Period } from './period.js';
import {
  byWeekday,
  entryOf,
  hasDates,
  isChosen,
  SCHEDULE_FORMAT,
  SCHEDULE_VERSION,
  type Schedule,
  type Slot,
} from './schedule.js';

const discardSchema = z.object({ date: z.string(), id: z.string(), subject: z.string().optional() });

/** A puzzle that `--redo` took out. The recipe lists them as `redone`, so that neither a draw nor the pool brings one back. */
type Discard = z.infer<typeof discardSchema>;

export function discardsIn(recipe: Recipe | undefined): Discard[] {
  return z.array(discardSchema).safeParse(recipe?.redone).data ?? [];
}

export interface DayLanguage {
  /** As a recipe records it. */
  readonly name?: string;
  readonly retitler?: Retitler;
}

/** What one run sets out to do. */
export interface Extension {
  readonly seed: string;
  readonly schedule: Schedule;
  readonly tiers: Tiers;
  /** The pool's files and folders, by name. */
  readonly pools: readonly string[];
  readonly poolFiles: readonly FoundFile[];
  /** Take the pool's doubtful puzzles too. */
  readonly doubtful?: boolean;
  /** What `--colours` gave. */
  readonly colours?: number;
  readonly language: DayLanguage;
  /** The dates that it sets out to make, in order. */
  readonly dates: readonly string[];
  /** Those among them that are made already, and are to be replaced. */
  readonly redo: ReadonlyMap<string, DayLanguage>;
  /** What this and earlier runs took out. */
  readonly discards: readonly Discard[];
}

const recordSchema = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  seed: z.string().min(1),
  schedule: z.looseObject({ week: z.unknown(), dates: z.record(z.string(), z.unknown()).optional() }),
  tiers: z.unknown().optional(),
  colours: z.number().optional(),
  language: z.string().optional(),
  pools: z.array(z.string()).optional(),
  nonoforge: z.string(),
});

/** A stretch of dates that were made with the same settings. A recipe is the latest, with the rest in `earlierRuns`. */
type RunRecord = z.infer<typeof recordSchema>;

/** The seed given, or else the one that the calendar was last extended with, or else a new one. */
export function chooseSeed(given: string | undefined, recipe: Recipe | undefined): string {
  if (given === '')
    throw new NonoforgeError("--seed: it is empty; give some text, or leave it out for the calendar's own");
  if (given !== undefined) return String(given);
  const recorded = recipe?.command === 'daily' ? recipe.seed : undefined;
  return typeof recorded === 'string' && recorded !== '' ? recorded : randomBytes(16).toString('hex');
}

/**
 * The calendar's recipe once `extension` has added its days. A run that carries on from the last with the same settings
 * only widens its record, so a nightly job does not grow the recipe. `isSettled` is false for a date that lacks puzzles.
 */
export function extendRecipe(
  recipe: Recipe | undefined,
  extension: Extension,
  isSettled: (date: string) => boolean,
): Recipe {
  if (extension.dates.length === 0) return regraded(recipe, extension.tiers);
  const record = recordOf(extension);
  if (recipe === undefined) return { command: 'daily', ...record };
  const last = latestRun(recipe);
  if (last === undefined) return { command: 'daily', ...record, earlierRuns: [recipe] };
  if (!isDeepStrictEqual(settingsOf(last), settingsOf(record)) || !carriesOn(last, record, isSettled))
    return { ...retiring(last, recipe), ...record };
  // A date that failed before is tried again as the schedule now has it.
  const made = new Set(extension.dates);
  const to = laterOf(last.to, record.to);
  const isFresh = (key: string): boolean => !isDate(key) || made.has(key) || key > to;
  const entries = [
    ...Object.entries(last.schedule.dates ?? {}).filter(([key]) => !isFresh(key)),
    ...Object.entries(record.schedule.dates ?? {}).filter(([key]) => isFresh(key)),
  ];
  const schedule = { ...record.schedule, dates: record.schedule.dates && Object.fromEntries(entries) };
  return { ...recipe, ...record, from: last.from, to, schedule };
}

/** A run that adds no day has no record. But `check` must find its tiers, and the last run must keep its release. */
function regraded(recipe: Recipe | undefined, given: Tiers): Recipe {
  const [last, tiers] = [latestRun(recipe), tiersForRecipe(given)];
  const isAlike = last === undefined || (last.nonoforge === VERSION && isDeepStrictEqual(last.tiers, asJson(tiers)));
  return { command: 'daily', ...(isAlike ? recipe : { ...retiring(last, recipe), tiers }) };
}

function retiring(last: RunRecord, recipe: Recipe | undefined): Recipe {
  return { ...recipe, earlierRuns: [...(Array.isArray(recipe?.earlierRuns) ? recipe.earlierRuns : []), last] };
}

export function latestRun(recipe: Recipe | undefined): RunRecord | undefined {
  return recipe?.command === 'daily' ? recordSchema.safeParse(recipe).data : undefined;
}

export function weekForRecipe(week: Schedule['week']): unknown {
  return asJson(byWeekday((weekday) => slotsForRecipe(week[weekday], false)));
}

function slotsForRecipe(slots: readonly Slot[], inColour: boolean): unknown {
  const entries = slots.map((slot) => entryOf(slot, inColour));
  return entries.length === 1 ? entries[0] : entries;
}

function recordOf({ seed, schedule, tiers, colours, language, pools, dates }: Extension): RunRecord {
  const [from, to] = [dates[0], dates[dates.length - 1]];
  const made = new Set(dates);
  const inColour = Object.values(schedule.week).some((slots) => slots.some((slot) => slot.colours > 1));
  // Only the single dates that bear on this run, or each edit of the schedule would record them all again.
  const overrides = [...schedule.dates]
    .filter(([date, slots]) => {
      const isNeighbour =
        !includes({ from, to }, date) && Math.max(daysBetween(date, from), daysBetween(to, date)) <= GAP_DAYS;
      return made.has(date) || (isNeighbour && slots.some((slot) => !isChosen(slot) && namesSubjects(slot)));
    })
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([date, slots]) => [date, slotsForRecipe(slots, inColour)]);
  const periods = schedule.periods.map((period) => [formatPeriod(period), period.given]);
  return {
    from,
    to,
    seed,
    schedule: {
      format: SCHEDULE_FORMAT,
      version: SCHEDULE_VERSION,
      week: weekForRecipe(schedule.week),
      dates: hasDates(schedule) ? Object.fromEntries([...overrides, ...periods]) : undefined,
    },
    tiers: tiersForRecipe(tiers),
    colours,
    language: language.name,
    pools: pools.length > 0 ? [...pools] : undefined,
    nonoforge: VERSION,
  };
}

/** All but the dates. */
function settingsOf({ from: _from, to: _to, schedule: { week, dates }, ...settings }: RunRecord): unknown {
  return asJson([settings, week, dates && Object.entries(dates).filter(([key]) => !isDate(key))]);
}

function carriesOn(last: Period, next: Period, isSettled: (date: string) => boolean): boolean {
  if (next.from < last.from) return false;
  for (let date = addDays(next.from, -1); date > last.to; date = addDays(date, -1)) if (!isSettled(date)) return false;
  return true;
}

export function asJson(value: unknown): unknown {
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
}
