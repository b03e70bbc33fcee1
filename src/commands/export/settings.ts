import type { BookDesign } from '../../render/book/book.js';
import { parsePaper, SMALLEST_CELL, USUAL_PAPER } from '../../render/book/paper.js';
import type { Cue } from '../../render/inks.js';
import { LAST_DATE, parseDateOrToday } from '../../support/dates.js';
import { badOption, NonoforgeError } from '../../support/errors.js';
import { flagName, type ValuesOf } from '../../support/option-table.js';
import { chooseName } from '../../support/options.js';
import { EXPORT_FORMATS, EXPORT_OPTIONS, type ExportFormat, formatOfExtension } from './options.js';

export type Options = ValuesOf<typeof EXPORT_OPTIONS>;

/** What the options come to when they are taken together. */
export interface ExportSettings {
  readonly format: ExportFormat;
  readonly show: 'blank' | 'solved' | 'reveal';
  readonly cue: Cue;
  readonly book: BookDesign;
}

export function settingsOf(options: Options): ExportSettings {
  const { out = '', format = formatOfExtension(out), black, letters, reveal, solved } = options;
  if (out === '-') throw badOption('--out', 'a file or a folder (an export is never printed)', out);
  if (format === undefined) throw new NonoforgeError(`export needs --format: one of ${EXPORT_FORMATS.join(', ')}`);
  for (const [key, { help = '' }] of Object.entries(EXPORT_OPTIONS)) {
    const formats: string[] = /^([a-z, ]+):/.exec(help)?.[1].split(', ') ?? [format];
    if (!options[key as keyof Options] || formats.includes(format)) continue;
    throw new NonoforgeError(`--${flagName(key)}: it applies to --format ${formats.join(' or ')}, not to ${format}`);
  }
  if (black && reveal) throw new NonoforgeError('--black: it prints no colours, so it cannot go with --reveal');
  const show = reveal ? 'reveal' : solved ? 'solved' : 'blank';
  const cue = black ? 'black' : letters ? 'letters' : 'colour';
  return { format, show, cue, book: bookOf(options) };
}

function bookOf({ paper = USUAL_PAPER, interior = false, largePrint = false, ...options }: Options): BookDesign {
  const { chapters = interior ? 'tier' : 'none', minCell, author, copyright } = options;
  const byTier = chooseName('--chapters', chapters, ['tier', 'none']) === 'tier';
  const smallestCell = minCell ?? SMALLEST_CELL[largePrint ? 'largePrint' : 'usual'];
  return { paper: parsePaper(paper), interior, largePrint, byTier, smallestCell, author, copyright };
}

/** The days of a calendar that an export takes. */
export interface DateRange {
  readonly from?: string;
  readonly until: string;
  /** The option that named a date, and so is a mistake where no puzzle has one. */
  readonly askedBy?: 'from' | 'until';
}

/** A page goes straight to players, so it stops at today unless told otherwise. */
export function dateRangeOf(options: Options, format: ExportFormat, calendarZone: unknown): DateRange {
  const last = options.until ?? (format === 'html' ? 'today' : undefined);
  if (options.timeZone !== undefined && last === undefined && options.from === undefined) {
    throw new NonoforgeError('--time-zone: it only says when "today" is; give it with --until today');
  }
  const timeZone = options.timeZone ?? (typeof calendarZone === 'string' ? calendarZone : undefined);
  const now = new Date();
  const from = options.from === undefined ? undefined : parseDateOrToday('--from', options.from, timeZone, now);
  const until = last === undefined ? LAST_DATE : parseDateOrToday('--until', last, timeZone, now);
  if (until === LAST_DATE || options.until === undefined) return { from, until, askedBy: from ? 'from' : undefined };
  if (from !== undefined && from > until) throw new NonoforgeError(`--from: ${from} is after --until ${until}`);
  return { from, until, askedBy: 'until' };
}
