import type { OptionTable } from '../../support/option-table.js';
import { BATCH_ROWS, COLOURS_ROWS, LANGUAGE, OUT, TIERS } from '../shared/options.js';
import type { CalendarOptions } from './options.js';

export const DAILY_OPTIONS: OptionTable<CalendarOptions, 'out', 'quiet'> = {
  from: { kind: 'text', help: 'The first date: YYYY-MM-DD, or today. Needed unless --redo is given' },
  to: { kind: 'text', help: 'The last date: YYYY-MM-DD, or today' },
  days: { kind: 'number', help: 'How many days, instead of --to' },
  seed: { kind: 'text', help: 'Secret text that decides every day', shownDefault: "the calendar's own, or random" },
  schedule: {
    kind: 'content',
    help: 'A file of sizes, tiers, subjects and colours by weekday and date. Remembered; none drops it',
    shownDefault: 'a rising week',
  },
  ...COLOURS_ROWS,
  pool: { kind: 'paths', help: 'A pack whose puzzles fill days first. May be repeated. Remembered; none drops it' },
  doubtful: { kind: 'flag', help: "Also take the pool's puzzles that convert marked as doubtful" },
  report: { kind: 'path', help: "Also write an HTML page of the range's days, solved" },
  redo: { kind: 'list', help: 'Replace these days with other puzzles: dates, with commas between them' },
  split: { kind: 'path', help: 'A folder that gets one pack a day, YYYY-MM-DD.json, with no seed' },
  until: {
    kind: 'text',
    help: 'The last date to publish in --split, or all. Later files are removed',
    shownDefault: 'today, removing none',
  },
  timeZone: { kind: 'text', help: 'Whose "today" it is, such as Europe/Paris. Remembered', shownDefault: 'UTC' },
  tiers: { ...TIERS, help: `${TIERS.help}. Remembered; none drops it` },
  language: LANGUAGE,
  out: { ...OUT, help: 'The calendar to make or extend', default: 'output/calendar.json' },
  force: {
    kind: 'flag',
    help: 'Replace a file that is not a pack, or a day file that differs. Let --redo replace a past or published day',
  },
  onWait: { kind: 'callback' },
  ...BATCH_ROWS,
};
