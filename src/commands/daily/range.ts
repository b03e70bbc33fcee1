import { addDays, daysBetween, LAST_DATE, parseDateOrToday, type UntilOptions } from '../../support/dates.js';
import { NonoforgeError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { wholeNumber } from '../../support/options.js';
import { grouped } from '../../support/words.js';

export interface RangeOptions extends UntilOptions {
  /** The first date: `YYYY-MM-DD`, or `"today"`. */
  readonly from: string;
  /** The last date, included. Give this or `days`. */
  readonly to?: string;
  /** How many days, counting `from`. */
  readonly days?: number | string;
}

export interface RedoOption {
  /** Days to replace with other puzzles, as a list or with commas between them: `YYYY-MM-DD`, or `"today"`. */
  readonly redo?: string | readonly string[];
}

/** Both ends are included. */
export interface DateRange {
  readonly from: string;
  readonly to: string;
}

export interface Dates {
  /** Absent with `redo` alone. */
  readonly range?: DateRange;
  /** The last date to publish, where one is given. */
  readonly until?: string;
  /** In order. */
  readonly redo: readonly string[];
  readonly today: string;
}

export function parseDates(options: Partial<RangeOptions> & RedoOption): Dates {
  const { days, timeZone } = options;
  // One instant serves every option, so that midnight can't fall between them.
  const now = new Date();
  const parse = (option: string, typed: string): string => parseDateOrToday(`--${option}`, typed, timeZone, now);
  const isAll = String(options.until).trim().toLowerCase() === 'all';
  const typed = { from: options.from, to: options.to, until: isAll ? LAST_DATE : options.until };
  const [from, to, until] = Object.entries(typed).map(([key, date]) => (date === undefined ? date : parse(key, date)));
  const redo =
    options.redo === undefined
      ? []
      : String(options.redo)
          .split(',')
          .map((date) => parse('redo', date));
  const others = { until, redo: [...new Set(redo)].sort(), today: parse('today', 'today') };
  if (from === undefined) {
    if (redo.length > 0 && (to ?? days) === undefined) return others;
    throw new NonoforgeError('daily needs --from: expected the first date, or else --redo with no range');
  }
  if (to !== undefined && days !== undefined) throw new NonoforgeError('give --to or --days, not both');
  if (days !== undefined) return { range: { from, to: lastOf(from, days) }, ...others };
  if (to === undefined) throw new NonoforgeError('give the last date with --to, or a number of days with --days');
  if (to < from) throw new NonoforgeError(`--to: ${to} is before --from, ${from}`);
  if (daysBetween(from, to) >= LIMITS.puzzlesInPack) throw pastLimit(`--to: the range from ${from} to ${to}`);
  return { range: { from, to }, ...others };
}

function lastOf(from: string, days: number | string): string {
  if (Number(days) > LIMITS.puzzlesInPack) throw pastLimit(`--days: ${days}`);
  const later = wholeNumber('--days', days, 1, LIMITS.puzzlesInPack) - 1;
  if (later > daysBetween(from, LAST_DATE)) throw new NonoforgeError(`--days: the range would end after ${LAST_DATE}`);
  return addDays(from, later);
}

export function pastLimit(what: string): NonoforgeError {
  return new NonoforgeError(`${what} is past the limit of ${grouped(LIMITS.puzzlesInPack)} puzzles in a pack`);
}
