import type { PackSummary } from '../../formats/pack/summary.js';
import {
  callback,
  contentOf,
  flag,
  listOf,
  number,
  type OptionsOf,
  path,
  paths,
  text,
} from '../../support/option-table.js';
import { COLOURS } from '../../support/picture-options.js';
import { BATCH_ROWS, LANGUAGE, OUT, TIERS } from '../shared/options.js';
import type { PoolSummary } from './allotment.js';
import type { MissedDay } from './day-maker.js';
import type { Period } from './period.js';
import type { ScheduleFile } from './schedule-file.js';
import type { SplitSummary } from './split.js';

export const DAILY_OPTIONS = {
  from: text('The first date: YYYY-MM-DD, or today. Needed unless --redo is given'),
  to: text('The last date: YYYY-MM-DD, or today'),
  days: number('How many days, instead of --to'),
  seed: text('Secret text that decides every day', { shownDefault: "the calendar's own, or random" }),
  schedule: contentOf<string | ScheduleFile>()(
    'A file of sizes, tiers, subjects and colours by weekday and date. Remembered; none drops it',
    { shownDefault: 'a rising week' },
  ),
  colours: COLOURS,
  except: listOf<string>()('Leave out these subjects or themes on every day. Remembered; none drops it'),
  pool: paths('A pack whose puzzles fill days first. May be repeated. Remembered; none drops it'),
  doubtful: flag("Also take the pool's puzzles that convert marked as doubtful"),
  report: path("Also write an HTML page of the range's days, solved"),
  redo: listOf<string>()('Replace these days with other puzzles: dates, with commas between them'),
  split: path('A folder that gets one pack a day, YYYY-MM-DD.json, with no seed'),
  until: text('The last date to publish in --split, or all. Later files are removed', {
    shownDefault: 'today, removing none',
  }),
  timeZone: text('Whose "today" it is, such as Europe/Paris. Remembered', { shownDefault: 'UTC' }),
  tiers: { ...TIERS, help: `${TIERS.help}. Remembered; none drops it` },
  language: LANGUAGE,
  out: { ...OUT, help: 'The calendar to make or extend', default: 'output/calendar.json' },
  force: flag(
    'Replace a file that is not a pack, or a day file that differs. Let --redo replace a past or published day',
  ),
  /** Called once, if another run holds the calendar and this one waits for it. */
  onWait: callback(),
  ...BATCH_ROWS,
};

export interface CalendarOptions extends OptionsOf<typeof DAILY_OPTIONS> {}

export interface DailyOptions extends CalendarOptions {
  /** The first date: `YYYY-MM-DD`, or `"today"`. */
  readonly from: string;
}

export interface RedoOptions extends CalendarOptions {
  readonly redo: string | readonly string[];
}

/** The counts of puzzles are of those that this call made. */
export interface DailySummary extends PackSummary, Period {
  readonly daysAdded: number;
  /** Days in the range that stay empty because the schedule gives them no puzzle. */
  readonly daysOff: number;
  /** Days that the calendar holds now, in the range or not, and the latest of them. */
  readonly daysInCalendar: number;
  readonly lastDay?: string;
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
