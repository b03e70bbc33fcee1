import { isMadeAsScheduled } from './asked.js';
import type { Calendar } from './calendar.js';
import { includes } from './period.js';
import type { DateRange } from './range.js';
import type { Extension } from './recipe.js';
import { slotsOn } from './schedule.js';
import { some } from './some.js';

/** Where the days of the range that this run leaves alone are not as the schedule now has them. */
export function mismatches(
  range: DateRange | undefined,
  { schedule, redo, discards }: Extension,
  calendar: Calendar,
): { lateOverrides: string[]; warnings: string[] } {
  const kept = [...calendar.dates.keys()].filter((date) => range && includes(range, date) && !redo.has(date)).sort();
  const redone = new Set(discards.map(({ date }) => date));
  const short = kept.filter((date) => (calendar.dates.get(date)?.length ?? 0) < slotsOn(schedule, date).length);
  const advice = 'They stay as they are unless --redo with --schedule makes them again';
  return {
    lateOverrides: kept.filter((date) => !redone.has(date) && !isMadeAsScheduled(date, schedule, calendar)),
    warnings:
      short.length === 0
        ? []
        : [`Days in the calendar have fewer puzzles than the schedule: ${some(short)}. ${advice}.`],
  };
}
