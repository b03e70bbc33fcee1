import { addDays, daysBetween, LAST_DATE, laterOf, WEEKDAYS, weekdayOf } from '../../support/dates.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { LIMITS } from '../../support/limits.js';
import { counted } from '../../support/words.js';
import type { ProvenPuzzle } from '../shared/proven.js';
import type { Calendar } from './calendar.js';
import { loadChosen } from './chosen.js';
import { type PassedOver, PicturePool } from './picture-pool.js';
import { type DateRange, pastLimit } from './range.js';
import type { Extension } from './recipe.js';
import { isChosen, periodOn, type Schedule, slotsOn } from './schedule.js';

const LONGEST_PAUSE_DAYS = 366;

/** How the pool stands after a run. */
export interface PoolSummary extends Readonly<PassedOver> {
  /** Puzzles that this run took from it. */
  readonly used: number;
  /** Puzzles that no day has used. */
  readonly left: number;
  /** The first date of this run that found it empty. */
  readonly dryOn?: string;
  /** The last date that those left will fill, if the schedule stays as it is. */
  readonly lastsUntil?: string;
}

/** What is settled before any drawing. */
export interface Allotment {
  /** The chosen and pool puzzles of each date that has any, by position. The other positions are drawn. */
  readonly given: ReadonlyMap<string, readonly (ProvenPuzzle | undefined)[]>;
  /** The repeat keys of those, and of puzzles chosen for dates past the range. */
  readonly reserved: ReadonlySet<number>;
  /** Puzzles that were meant for days which then could not be made go back to the pool. */
  poolAfter(missed: readonly string[]): PoolSummary;
}

/** The dates in the range that should have puzzles and have none. */
export function missingDates(range: DateRange, schedule: Schedule, calendar: Calendar): string[] {
  const puzzles = calendar.puzzleCount + puzzlesMissing(range, schedule, calendar);
  if (puzzles > LIMITS.puzzlesInPack) throw pastLimit(`${calendar.path}: a calendar of ${counted(puzzles, 'puzzle')}`);
  const dates = Array.from({ length: daysBetween(range.from, range.to) + 1 }, (_, day) => addDays(range.from, day));
  return dates.filter((date) => !calendar.dates.has(date) && slotsOn(schedule, date).length > 0);
}

/** Counts by the week where it can, so that a range of centuries is refused at once. */
function puzzlesMissing({ from, to }: DateRange, schedule: Schedule, calendar: Calendar): number {
  const usualOn = (date: string): number => (periodOn(schedule, date) ?? schedule).week[weekdayOf(date)].length;
  const last = daysBetween(from, to);
  let count = 0;
  const cycle = schedule.periods.length === 0 ? 7 : last + 1;
  for (let day = 0; day < Math.min(cycle, last + 1); day++) {
    count += usualOn(addDays(from, day)) * (Math.floor((last - day) / cycle) + 1);
  }
  for (const date of new Set([...calendar.dates.keys(), ...schedule.dates.keys()])) {
    if (date >= from && date <= to)
      count += (calendar.dates.has(date) ? 0 : slotsOn(schedule, date).length) - usualOn(date);
  }
  return count;
}

/** Days take from the pool in date order, so a calendar extended night by night equals one made at once. */
export async function allot(run: Extension, calendar: Calendar, job: JobOptions): Promise<Allotment> {
  const { schedule, tiers, dates, redo } = run;
  const chosen = await loadChosen(schedule, (date) => calendar.dates.has(date) && !redo.has(date), tiers, job);
  const reserved = new Set([...chosen.values()].map(({ repeatKey }) => repeatKey));
  const pool = new PicturePool(run);
  const wanted = dates.reduce((sum, date) => sum + poolSlotsOn(schedule, date), 0);
  const passedOver = await pool.stock([...calendar.pictures.keys(), ...reserved], wanted, job);

  const stocked = pool.left;
  const given = new Map<string, (ProvenPuzzle | undefined)[]>();
  let dryOn: string | undefined;
  for (const date of dates) {
    const puzzles = slotsOn(schedule, date).map((slot) => {
      if (isChosen(slot)) return chosen.get(slot);
      const taken = slot.pool ? pool.take(slot) : undefined;
      if (taken !== undefined) reserved.add(taken.repeatKey);
      else if (slot.pool) dryOn ??= date;
      return taken;
    });
    if (puzzles.some(Boolean)) given.set(date, puzzles);
  }
  const poolAfter = (missed: readonly string[]): PoolSummary => {
    const unspent = missed.flatMap((date) =>
      slotsOn(schedule, date).filter((slot, position) => !isChosen(slot) && given.get(date)?.[position]),
    );
    const left = pool.left + unspent.length;
    const lastsUntil = lastDateFilled(left, [...calendar.dates.keys(), ...dates].reduce(laterOf, ''), schedule);
    return { used: stocked - left, left, dryOn, ...passedOver, lastsUntil };
  };
  return { given, reserved, poolAfter };
}

function poolSlotsOn(schedule: Schedule, date: string): number {
  return slotsOn(schedule, date).filter((slot) => !isChosen(slot) && slot.pool).length;
}

function lastDateFilled(puzzles: number, after: string, schedule: Schedule): string | undefined {
  if (after === '' || !WEEKDAYS.some((weekday) => schedule.week[weekday].some(({ pool }) => pool))) return undefined;
  let filled: string | undefined;
  for (let date = after, left = puzzles; left > 0 && date < LAST_DATE; ) {
    // Periods may keep every day from the pool.
    if (daysBetween(filled ?? after, date) > LONGEST_PAUSE_DAYS) break;
    date = addDays(date, 1);
    left -= poolSlotsOn(schedule, date);
    if (left >= 0) filled = date;
  }
  return filled;
}
