import { LAST_DATE, parseDateOrToday, parseUntil } from '../../support/dates.js';
import { NonoforgeError } from '../../support/errors.js';
import type { ExportFormat } from './export-formats.js';
import type { ExportOptions } from './options.js';

/** The days of a calendar that an export takes. */
export interface DateRange {
  readonly from?: string;
  readonly until: string;
  /** The option that named a date, and so is a mistake where no puzzle has one. */
  readonly askedBy?: 'from' | 'until';
}

/** A page goes straight to players, so it stops at today unless told otherwise. */
export function dateRangeOf(options: ExportOptions, format: ExportFormat, calendarZone: unknown): DateRange {
  const last = options.until ?? (format === 'html' ? 'today' : undefined);
  if (options.timeZone !== undefined && last === undefined && options.from === undefined) {
    throw new NonoforgeError('--time-zone: it only says when "today" is; give it with --until today');
  }
  const timeZone = options.timeZone ?? (typeof calendarZone === 'string' ? calendarZone : undefined);
  const now = new Date();
  const from = options.from === undefined ? undefined : parseDateOrToday('--from', options.from, timeZone, now);
  const until = last === undefined ? LAST_DATE : parseUntil(last, timeZone, now);
  if (until === LAST_DATE || options.until === undefined) return { from, until, askedBy: from ? 'from' : undefined };
  if (from !== undefined && from > until) throw new NonoforgeError(`--from: ${from} is after --until ${until}`);
  return { from, until, askedBy: 'until' };
}
