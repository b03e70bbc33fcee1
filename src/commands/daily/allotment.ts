import { basename } from 'node:path';
import type { Tiers } from '../../core/difficulty/tiers.js';
import { puzzleId } from '../../core/puzzle/id.js';
import { tooManyPuzzles } from '../../formats/pack/format.js';
import { readPuzzles } from '../../formats/read-puzzles.js';
import { addDays, daysBetween, LAST_DATE, laterOf, WEEKDAYS } from '../../support/dates.js';
import { NonoforgeError, quote, refusalIn } from '../../support/errors.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { LIMITS } from '../../support/limits.js';
import { counted } from '../../support/words.js';
import type { ProvenPuzzle } from '../shared/proven.js';
import { proveAgain } from '../shared/proven.js';
import type { Calendar } from './calendar.js';
import type { Period } from './period.js';
import { type PassedOver, PicturePool } from './picture-pool.js';
import type { Extension } from './recipe.js';
import { type ChosenSlot, isChosen, type Schedule, slotsOn } from './schedule.js';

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

/** A day's puzzles by position, as far as it has them. */
export type Places = readonly (ProvenPuzzle | undefined)[];

/** What is settled before any drawing. */
export interface Allotment {
  /** The chosen and pool puzzles of each date that has any, by position. The other positions are drawn. */
  readonly given: ReadonlyMap<string, Places>;
  /** The repeat keys of those, and of puzzles chosen for dates past the range. */
  readonly reserved: ReadonlySet<number>;
  /** Puzzles that were meant for days which then could not be made go back to the pool. */
  poolAfter(missed: readonly string[]): PoolSummary;
}

/** The dates in the range that should have puzzles and have none. */
export function missingDates({ from, to }: Period, schedule: Schedule, calendar: Calendar): string[] {
  const missing: string[] = [];
  let puzzles = [...calendar.dates.values()].flat().length;
  for (let day = 0, last = daysBetween(from, to); day <= last; day++) {
    const date = addDays(from, day);
    const wanted = calendar.dates.has(date) ? 0 : slotsOn(schedule, date).length;
    if (wanted > 0) missing.push(date);
    puzzles += wanted;
  }
  if (puzzles <= LIMITS.puzzlesInPack) return missing;
  throw tooManyPuzzles(`${calendar.path}: a calendar of ${counted(puzzles, 'puzzle')} is`, '');
}

/** Days take from the pool in date order, so a calendar extended night by night equals one made at once. */
export async function allot(run: Extension, calendar: Calendar, job: JobOptions): Promise<Allotment> {
  const { schedule, dates } = run;
  const chosen = await loadChosen(run, calendar, job);
  const reserved = new Set([...chosen.values()].map(({ repeatKey }) => repeatKey));
  const pool = new PicturePool(run);
  const wanted = dates.reduce((sum, date) => sum + poolSlotsOn(schedule, date), 0);
  const passedOver = await pool.stock([...calendar.pictures.keys(), ...reserved], wanted, job);

  const stocked = pool.left;
  const given = new Map<string, Places>();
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

/**
 * Proves the puzzles that the schedule names for dates not yet made. Dates past the range count too,
 * or the pool could spend their puzzles first.
 */
async function loadChosen({ schedule, redo, tiers }: Extension, calendar: Calendar, job: JobOptions) {
  const chosen = new Map<ChosenSlot, ProvenPuzzle>();
  const dateOf = new Map<number, string>();
  for (const [date, slots] of schedule.dates) {
    for (const slot of calendar.dates.has(date) && !redo.has(date) ? [] : slots.filter(isChosen)) {
      const proven = await findChosen(slot, tiers, job).catch((error: unknown) => {
        throw new NonoforgeError(`${slot.place}: ${refusalIn(error)}`);
      });
      const other = dateOf.get(proven.repeatKey);
      if (other !== undefined) {
        throw new NonoforgeError(`${slot.place}: this puzzle, or its mirror image, is already chosen for ${other}`);
      }
      dateOf.set(proven.repeatKey, date);
      chosen.set(slot, proven);
    }
  }
  return chosen;
}

async function findChosen({ file, id }: ChosenSlot, tiers: Tiers, reading: JobOptions): Promise<ProvenPuzzle> {
  let found: ProvenPuzzle | string | undefined;
  for await (const stated of readPuzzles(file, reading)) {
    if (id !== undefined && id !== stated.stored?.id && id !== puzzleId(stated)) continue;
    if (found !== undefined) throw new NonoforgeError(`${file} holds several puzzles; name one with "id"`);
    found = proveAgain(stated, basename(file), tiers);
    if (id !== undefined) break;
  }
  if (found === undefined) {
    throw new NonoforgeError(`${file} holds no puzzle${id === undefined ? '' : ` with the id ${quote(id)}`}`);
  }
  if (typeof found === 'string') throw new NonoforgeError(`${file}: ${found}`);
  return found;
}
