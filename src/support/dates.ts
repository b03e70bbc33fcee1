import { attempt, badOption, NonoforgeError } from './errors.js';

// A date is its `YYYY-MM-DD` text throughout, so `<` and the default sort put dates in order.

export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** The last date with a four-digit year. */
export const LAST_DATE = '9999-12-31';

const MILLISECONDS_A_DAY = 86_400_000;
const DATE_SHAPE = /^\d{4}-\d\d-\d\d$/;

/** Date-only text is read as UTC, where every day is as long as the next. */
function dayNumber(date: string): number {
  return Date.parse(date) / MILLISECONDS_A_DAY;
}

export function addDays(date: string, days: number): string {
  return new Date((dayNumber(date) + days) * MILLISECONDS_A_DAY).toISOString().slice(0, 10);
}

/** Negative where `to` is the earlier. */
export function daysBetween(from: string, to: string): number {
  return dayNumber(to) - dayNumber(from);
}

export function laterOf(one: string, other: string): string {
  return one > other ? one : other;
}

export function weekdayOf(date: string): Weekday {
  return WEEKDAYS[(new Date(date).getUTCDay() + 6) % 7];
}

export function isDate(text: string): boolean {
  // Date.parse rolls 30 February over into March, which the round trip shows.
  return DATE_SHAPE.test(text) && !Number.isNaN(dayNumber(text)) && addDays(text, 0) === text;
}

/** Takes only `YYYY-MM-DD`, since `01/02/2027` is a different day on each side of the Atlantic. */
export function parseDate(option: string, typed: string, expected = 'a date written YYYY-MM-DD'): string {
  const text = typeof typed === 'string' ? typed.trim() : '';
  if (isDate(text)) return text;
  if (DATE_SHAPE.test(text)) throw new NonoforgeError(`${option}: there is no such date as ${text} (YYYY-MM-DD)`);
  throw badOption(option, expected, typed);
}

/** The machine's own zone is never used, so a job gives the same days wherever it runs. `--until all` holds back no day. */
export function parseDateOrToday(option: string, typed: string, timeZone = 'UTC', now = new Date()): string {
  const [today, word] = [dateIn(timeZone, now), String(typed).trim().toLowerCase()];
  if (word === 'today') return today;
  if (option !== '--until') return parseDate(option, typed, 'a date written YYYY-MM-DD, or "today"');
  return word === 'all' ? LAST_DATE : parseDate(option, typed, 'a date written YYYY-MM-DD, "today" or "all"');
}

function dateIn(timeZone: string, instant: Date): string {
  // Loading the time zone tables takes tens of milliseconds.
  if (timeZone === 'UTC') return instant.toISOString().slice(0, 10);
  const parts = { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const format = attempt(() => new Intl.DateTimeFormat('en-US', parts));
  if (format === undefined) throw badOption('--time-zone', 'an IANA time zone such as Europe/Paris or UTC', timeZone);
  const { year, month, day } = Object.fromEntries(format.formatToParts(instant).map((p) => [p.type, p.value]));
  return `${year}-${month}-${day}`;
}
