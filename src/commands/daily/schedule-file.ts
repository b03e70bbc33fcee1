import { dirname } from 'node:path';
import * as z from 'zod';
import { leavingOut, parseChoice } from '../../art/search/choice.js';
import type { ChoiceOptions, ColoursOption } from '../../art/search/options.js';
import { coloursGiven } from '../../art/search/order.js';
import type { Tiers } from '../../core/difficulty/tiers.js';
import { isDate, WEEKDAYS, type Weekday, weekdayOf } from '../../support/dates.js';
import { badOption, NonoforgeError } from '../../support/errors.js';
import { readJsonFile } from '../../support/files/json-file.js';
import { chooseName } from '../../support/options.js';
import { checkFormat, validate } from '../../support/validate.js';
import { daysIn, formatPeriod, isYearly, parsePeriod } from './period.js';
import {
  byWeekday,
  type ChosenSlot,
  defaultSlot,
  SCHEDULE_FORMAT,
  SCHEDULE_VERSION,
  type Schedule,
  type ScheduledPeriod,
  type Slot,
  type WantedSlot,
} from './schedule.js';
import { LOOK_KEYS, namesPuzzle, parseChosen, parseWanted, roomFor, type WantedEntry } from './schedule-entry.js';

type OneOrList<Entry> = Entry | readonly Entry[];

/** What a schedule file holds. docs/calendar.md describes it. Its style, subjects and colours serve entries that give none. */
export interface ScheduleFile extends ChoiceOptions, ColoursOption {
  readonly format: typeof SCHEDULE_FORMAT;
  readonly version: typeof SCHEDULE_VERSION;
  /** A weekday that is left out keeps its default. An empty list is a day off. */
  readonly week?: Readonly<Partial<Record<Weekday, OneOrList<WantedEntry>>>>;
  /** By `YYYY-MM-DD`, a yearly `MM-DD`, or a range `FROM..TO` of either. Each replaces its weekday's puzzles. */
  readonly dates?: Readonly<Record<string, OneOrList<WantedEntry | Omit<ChosenSlot, 'place'>>>>;
}

const MOST_PUZZLES_A_DAY = 100;

const days = z.record(z.string(), z.unknown()).optional();
const fileSchema = z.strictObject({
  format: z.literal(SCHEDULE_FORMAT),
  version: z.literal(SCHEDULE_VERSION),
  ...LOOK_KEYS,
  week: days,
  dates: days,
});
const listSchema = z.array(z.unknown()).max(MOST_PUZZLES_A_DAY);

/** `colours` overrides the file's own, and `except` adds to it. */
type Overrides = Pick<ChoiceOptions, 'except'> & { readonly colours?: number };

/** The schedule in a file or a value, or the default week where there is neither. */
export async function resolveSchedule(
  given: string | ScheduleFile = { format: SCHEDULE_FORMAT, version: SCHEDULE_VERSION },
  tiers: Tiers,
  overrides: Overrides = {},
): Promise<Schedule> {
  if (typeof given !== 'string') return parseSchedule(given, 'schedule', '.', tiers, overrides);
  if (given.trim() === '') throw badOption('--schedule', 'the path of a schedule file', given);
  return parseSchedule(await readJsonFile(given), given, dirname(given), tiers, overrides);
}

function parseSchedule(value: unknown, name: string, folder: string, tiers: Tiers, overrides: Overrides): Schedule {
  const { colours, except } = overrides;
  checkFormat(value, name, { noun: 'schedule', format: SCHEDULE_FORMAT, version: SCHEDULE_VERSION });
  const file = validate(fileSchema, value, name, Object.keys(fileSchema.shape));
  const ownColours = coloursGiven(file, `${name}: colours`);
  const look = { ...leavingOut(parseChoice(file, `${name}: `), except, '--'), colours: colours ?? ownColours ?? 1 };
  const plain = byWeekday((weekday) => {
    const slot = defaultSlot(weekday, tiers);
    return { ...slot, ...look, size: roomFor(look, slot.size) };
  });
  const repeated = (entry: unknown, place: string, usual: WantedSlot, when: string): WantedSlot => {
    if (!namesPuzzle(entry)) return parseWanted(entry, place, usual, tiers);
    throw new NonoforgeError(`${place}: a chosen puzzle would repeat ${when}; put it under "dates", on one YYYY-MM-DD`);
  };
  // The value's own keys are read, since the schema's copy leaves out one named __proto__.
  const given = value as typeof file;
  const givenWeek = keyedBy(given.week, `${name}: week`, (place, key) => chooseName(place, key, WEEKDAYS));
  const week = byWeekday((weekday) => {
    if (!givenWeek.has(weekday)) return [plain[weekday]];
    const entries = entriesOf(givenWeek.get(weekday), `${name}: week.${weekday}`);
    return entries.map(([entry, place]) => repeated(entry, place, plain[weekday], 'every week'));
  });
  const usualOn = (weekday: Weekday, position: number): WantedSlot =>
    week[weekday][position] ?? week[weekday][0] ?? plain[weekday];

  const dates = new Map<string, Slot[]>();
  const periods: ScheduledPeriod[] = [];
  const givenDates = keyedBy(given.dates, `${name}: dates`, (at, typed) => formatPeriod(parsePeriod(at, typed)));
  for (const [key, day] of givenDates) {
    const entries = entriesOf(day, `${name}: dates.${key}`);
    if (isDate(key)) {
      const slots = entries.map(([entry, place], position) =>
        namesPuzzle(entry)
          ? parseChosen(entry, place, folder)
          : parseWanted(entry, place, usualOn(weekdayOf(key), position), tiers),
      );
      dates.set(key, slots);
      continue;
    }
    const period = parsePeriod(name, key);
    const slotsOn = (weekday: Weekday): WantedSlot[] => {
      const slots = entries.map(([entry, place], at) =>
        repeated(entry, place, usualOn(weekday, at), 'on each of its days'),
      );
      return period.from !== period.to && week[weekday].length === 0 ? [] : slots;
    };
    periods.push({ ...period, given: day, week: byWeekday(slotsOn) });
  }
  periods.sort((a, b) => daysIn(a) - daysIn(b) || Number(isYearly(a)) - Number(isYearly(b)));
  return { week, dates, periods };
}

/** Two spellings of one key, such as "Monday" and "monday", are refused. */
function keyedBy<Key extends string>(
  given: Readonly<Record<string, unknown>> = {},
  place: string,
  parseKey: (place: string, key: string) => Key,
): Map<Key, unknown> {
  const values = new Map<Key, unknown>();
  for (const [typed, value] of Object.entries(given)) {
    const key = parseKey(place, typed);
    if (values.has(key)) throw new NonoforgeError(`${place}: ${key} is given twice`);
    if (value !== undefined) values.set(key, value);
  }
  return values;
}

function entriesOf(day: unknown, place: string): [entry: unknown, place: string][] {
  if (!Array.isArray(day)) return [[day, place]];
  return validate(listSchema, day, place).map((entry, position) => [entry, `${place}[${position}]`]);
}
