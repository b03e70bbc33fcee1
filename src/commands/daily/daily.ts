import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { ContactSheet } from '../../render/report/contact-sheet.js';
import { weekdayOf } from '../../support/dates.js';
import { withOptions } from '../../support/option-table.js';
import { capitalised } from '../../support/words.js';
import { extendCalendar, type Review } from './extend.js';
import { DAILY_OPTIONS, type DailyOptions, type DailySummary, type RedoOptions } from './options.js';

/** Adds the missing days of a range to a calendar. Of the days that it has, only those that `redo` names change. */
export function daily(options: RedoOptions): Promise<DailySummary>;
export function daily(options: DailyOptions): Promise<DailySummary>;
export function daily(options: DailyOptions | RedoOptions): Promise<DailySummary> {
  return withOptions(DAILY_OPTIONS, options, (checked) => extendCalendar(checked, calendarSheet()));
}

function calendarSheet(): Review {
  const sheet = new ContactSheet('Daily puzzles');
  return {
    add({ date, lines }) {
      const weekday = capitalised(weekdayOf(date));
      for (const puzzle of lines.map((line): Puzzle => JSON.parse(line))) {
        sheet.keep({ puzzle: { ...puzzle, title: `${weekday} ${date}: ${puzzle.title ?? 'untitled'}` } });
      }
    },
    html: () => sheet.html(),
  };
}
