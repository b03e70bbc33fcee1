import type { ColoursOption } from '../../art/search/options.js';
import type { LanguageOption } from '../../formats/pack/language-option.js';
import type { PackSummary } from '../../formats/pack/summary.js';
import type { TiersOption } from '../../formats/pack/tiers-option.js';
import type { LockOptions } from '../../support/files/lock.js';
import type { PackOutputOptions } from '../../support/jobs/job.js';
import type { PoolSummary } from './allotment.js';
import type { MissedDay } from './day-maker.js';
import type { PoolOptions } from './picture-pool.js';
import type { DateRange, RangeOptions, RedoOption } from './range.js';
import type { ScheduleFile } from './schedule-file.js';
import type { SplitSummary } from './split.js';

/** `from` may be left out only with `redo`. The calendar remembers its settings, and `"none"` drops one. */
export interface CalendarOptions
  extends Partial<RangeOptions>,
    RedoOption,
    ColoursOption,
    TiersOption,
    LanguageOption,
    PoolOptions,
    PackOutputOptions,
    LockOptions {
  /** Keep it secret: it gives away every day. The default is the calendar's latest seed, or else a random one. */
  readonly seed?: string;
  /** Replaces the default week: the path of a schedule file, or such a file's content. */
  readonly schedule?: string | ScheduleFile;
  /** Packs, or folders of them, whose puzzles fill days before any is drawn. */
  readonly pool?: string | readonly string[];
  /** A folder that gets one pack for each day of the calendar, up to `until`: by default today, or else `"all"`. */
  readonly split?: string;
  /** Where to write an HTML page of the range's days, solved. */
  readonly report?: string;
  /**
   * Replace a file that is not a pack, or a day file that holds other puzzles, and let `redo` replace a day that players
   * may have seen. A calendar is never replaced.
   */
  readonly force?: boolean;
}

export interface DailyOptions extends CalendarOptions {
  /** The first date: `YYYY-MM-DD`, or `"today"`. */
  readonly from: string;
}

export interface RedoOptions extends CalendarOptions {
  readonly redo: NonNullable<RedoOption['redo']>;
}

/** The counts of puzzles are of those that this call made. */
export interface DailySummary extends PackSummary, DateRange {
  readonly daysAdded: number;
  /** Days that the calendar holds now, in the range or not. */
  readonly daysInCalendar: number;
  /** The days that `redo` replaced, with commas between them. */
  readonly redone?: string;
  /** Days in the range that could not be made. A later call tries them again. */
  readonly missed: readonly MissedDay[];
  /** Dates in the range whose override in the schedule came too late, since the day was already made. */
  readonly lateOverrides: readonly string[];
  readonly pool?: PoolSummary;
  readonly split?: SplitSummary;
  /** Why the report or day files could not be written, though the calendar was. `warnings` says so too. */
  readonly unwritten?: { readonly report?: string; readonly split?: string };
}
