import { basename } from 'node:path';
import { type Choice, namesSubjects } from '../../art/search/choice.js';
import { DEFAULT_STYLE } from '../../art/styles.js';
import { DEFAULT_TIERS, type Tiers } from '../../core/difficulty/tiers.js';
import { formatSize, type Size } from '../../core/puzzle/size.js';
import { addDays, daysBetween, WEEKDAYS, type Weekday, weekdayOf } from '../../support/dates.js';
import { includes, type Period } from './period.js';

export const SCHEDULE_FORMAT = 'nonoforge-schedule';
export const SCHEDULE_VERSION = 1;
/** Stands for a tier in a schedule where any will do. */
export const ANY_TIER = 'any';

/** A puzzle that a schedule asks for, to be taken from the pool or drawn. */
export interface WantedSlot extends Choice {
  readonly size: Size;
  readonly tier?: string;
  readonly colours: number;
  readonly pool: boolean;
  /** In a redo, the entry of the chosen puzzle that this one replaces. */
  readonly insteadOf?: object;
}

/** A puzzle that a schedule names. */
export interface ChosenSlot {
  /** A file of puzzles. A schedule file gives it relative to itself. */
  readonly file: string;
  /** Needed where the file holds several puzzles. */
  readonly id?: string;
  /** Where the schedule names it, for messages. */
  readonly place: string;
}

/** A puzzle of the calendar that is to be drawn. */
export interface Vacancy {
  readonly date: string;
  /** Among the day's puzzles, from 0. */
  readonly position: number;
  readonly slot: WantedSlot;
}

export type Slot = WantedSlot | ChosenSlot;

type Week = Readonly<Record<Weekday, readonly WantedSlot[]>>;

/** A yearly date, or a range of dates. */
export interface ScheduledPeriod extends Period {
  /** Its entries as the file has them. */
  readonly given: unknown;
  readonly week: Week;
}

export interface Schedule {
  readonly week: Week;
  readonly dates: ReadonlyMap<string, readonly Slot[]>;
  /** Shortest first, since that one holds where they overlap. */
  readonly periods: readonly ScheduledPeriod[];
}

export function hasDates({ dates, periods }: Schedule): boolean {
  return dates.size + periods.length > 0;
}

export function isChosen(slot: Slot): slot is ChosenSlot {
  return 'file' in slot;
}

export function periodOn({ periods }: Schedule, date: string): ScheduledPeriod | undefined {
  return periods.find((period) => includes(period, date));
}

export function slotsOn(schedule: Schedule, date: string): readonly Slot[] {
  return schedule.dates.get(date) ?? (periodOn(schedule, date) ?? schedule).week[weekdayOf(date)];
}

export function daysOffIn({ from, to }: Period, schedule: Schedule): string[] {
  const dates = Array.from({ length: daysBetween(from, to) + 1 }, (_, day) => addDays(from, day));
  return dates.filter((date) => slotsOn(schedule, date).length === 0);
}

export function byWeekday<Value>(valueOn: (weekday: Weekday) => Value): Record<Weekday, Value> {
  return Object.fromEntries(WEEKDAYS.map((weekday) => [weekday, valueOn(weekday)])) as Record<Weekday, Value>;
}

const RISING_WEEK: Readonly<Record<Weekday, readonly [side: number, tier: string]>> = {
  monday: [10, 'easy'],
  tuesday: [10, 'medium'],
  wednesday: [15, 'easy'],
  thursday: [15, 'medium'],
  friday: [15, 'hard'],
  saturday: [20, 'hard'],
  sunday: [25, 'expert'],
};

export function defaultSlot(weekday: Weekday, tiers: Tiers, colours = 1): WantedSlot {
  const [side, tier] = RISING_WEEK[weekday];
  const size = { width: side, height: side };
  return { size, tier: counterpartOf(tier, tiers), style: DEFAULT_STYLE, colours, pool: true };
}

/** The tier of the same name, or else the one as far along the list as this one is among the defaults. */
function counterpartOf(defaultTier: string, tiers: Tiers): string {
  const along = DEFAULT_TIERS.findIndex(({ name }) => name === defaultTier) / (DEFAULT_TIERS.length - 1);
  const namesake = tiers.find(({ name }) => name.toLowerCase() === defaultTier);
  return (namesake ?? tiers[Math.round(along * (tiers.length - 1))]).name;
}

/**
 * A slot as a schedule file would give it, with nothing left to a default and no folder in a path. One colour
 * is stated only `inColour`, where the day could inherit more.
 */
export function entryOf(slot: Slot, inColour: boolean): object {
  if (isChosen(slot)) return { file: basename(slot.file), id: slot.id };
  return {
    size: formatSize(slot.size),
    tier: slot.tier ?? ANY_TIER,
    style: slot.style,
    subject: slot.subject,
    theme: slot.theme,
    except: slot.except,
    colours: inColour || slot.colours > 1 ? slot.colours : undefined,
    pool: slot.pool ? namesSubjects(slot) || undefined : false,
  };
}
