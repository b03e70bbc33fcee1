import { tooManyPuzzles } from '../../formats/pack/format.js';
import { addDays, daysBetween, LAST_DATE, parseDateOrToday } from '../../support/dates.js';
import { NonoforgeError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { wholeNumber } from '../../support/options.js';
import type { Period } from './period.js';

export interface Dates {
  /** Absent with `redo` alone. */
  readonly range?: Period;
  /** The last date to publish, where one is given. */
  readonly until?: string;
  /** In order. */
  readonly redo: readonly string[];
  readonly today: string;
}

interface TypedDates extends Partial<Readonly<Record<'from' | 'to' | 'until' | 'timeZone', string>>> {
  readonly days?: number | string;
  readonly redo?: string | readonly string[];
}

export function parseDates(typed: TypedDates): Dates {
  const { days, timeZone } = typed;
  // One instant serves every option, so that midnight can't fall between them.
  const now = new Date();
  const parse = (option: string, date: string): string => parseDateOrToday(`--${option}`, date, timeZone, now);
  const [from, to, until] = (['from', 'to', 'until'] as const).map((key) =>
    typed[key] === undefined ? undefined : parse(key, typed[key]),
  );
  const redo = (typed.redo?.toString().split(',') ?? []).map((date) => parse('redo', date));
  const others = { until, redo: [...new Set(redo)].sort(), today: parse('today', 'today') };
  if (from === undefined) {
    if (redo.length > 0 && (to ?? days) === undefined) return others;
    throw new NonoforgeError('daily needs --from: expected the first date to make, as in --from today --days 30');
  }
  if (to !== undefined && days !== undefined) throw new NonoforgeError('give --to or --days, not both');
  if (days !== undefined) return { range: { from, to: lastOf(from, days) }, ...others };
  if (to === undefined) throw new NonoforgeError('give the last date with --to, or a number of days with --days');
  if (to < from) throw new NonoforgeError(`--to: ${to} is before --from, ${from}`);
  if (daysBetween(from, to) >= LIMITS.puzzlesInPack)
    throw tooManyPuzzles(`--to: the range from ${from} to ${to} is`, '');
  return { range: { from, to }, ...others };
}

function lastOf(from: string, days: number | string): string {
  if (Number(days) > LIMITS.puzzlesInPack) throw tooManyPuzzles(`--days: ${days} is`, '');
  const later = wholeNumber('--days', days, 1, LIMITS.puzzlesInPack) - 1;
  if (later > daysBetween(from, LAST_DATE)) throw new NonoforgeError(`--days: the range would end after ${LAST_DATE}`);
  return addDays(from, later);
}
