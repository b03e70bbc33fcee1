import { daysBetween, isDate, parseDate } from '../../support/dates.js';
import { badOption, NonoforgeError } from '../../support/errors.js';

/** Both ends are included. They are dates, or else `MM-DD` for days of every year, which may run over the new year. */
export interface Period {
  readonly from: string;
  readonly to: string;
}

const YEARLY_SHAPE = /^\d\d-\d\d$/;
/** A year that has every `MM-DD`. */
const LEAP_YEAR = '2000';
const DAYS_IN_LEAP_YEAR = 366;
const EXPECTED = 'a date written YYYY-MM-DD, a yearly MM-DD, or a range such as 12-01..12-24';

export function yearOf(date: string): number {
  return Number(date.slice(0, 4));
}

export function dateIn(year: number, day = '01-01'): string {
  return `${String(year).padStart(4, '0')}-${day}`;
}

export function isYearly({ from }: Period): boolean {
  return YEARLY_SHAPE.test(from);
}

export function includes({ from, to }: Period, date: string): boolean {
  const day = date.slice(-from.length);
  return from <= to ? day >= from && day <= to : day >= from || day <= to;
}

export function daysIn(period: Period): number {
  const { from, to } = period;
  if (!isYearly(period)) return daysBetween(from, to) + 1;
  return daysBetween(`${LEAP_YEAR}-${from}`, `${LEAP_YEAR}-${to}`) + 1 + (from <= to ? 0 : DAYS_IN_LEAP_YEAR);
}

/** Reads `2027-12-25`, `12-25`, or two of either kind with `..` between them. A slash, as in ISO 8601, or "to" will do. */
export function parsePeriod(place: string, typed: string): Period {
  const ends = typed.split(/\.\.|\/|\bto\b/).map((end) => end.trim());
  if (ends.length > 2 || !ends.every((end) => /^(\d{4}-)?\d\d-\d\d$/.test(end)))
    throw badOption(place, EXPECTED, typed);
  const [from, to = from] = ends.map((end) =>
    YEARLY_SHAPE.test(end) ? parseYearly(place, end) : parseDate(place, end),
  );
  if (from.length !== to.length) throw new NonoforgeError(`${place}: ${typed}: give both ends a year, or neither`);
  if (to < from && !isYearly({ from, to })) throw new NonoforgeError(`${place}: ${typed}: it ends before it begins`);
  return { from, to };
}

export function formatPeriod({ from, to }: Period): string {
  return from === to ? from : `${from}..${to}`;
}

function parseYearly(place: string, day: string): string {
  if (isDate(`${LEAP_YEAR}-${day}`)) return day;
  throw new NonoforgeError(`${place}: there is no such date as ${day} (MM-DD)`);
}
