import { daysBetween } from '../../support/dates.js';
import { remembered } from '../../support/group-by.js';

/** A subject does not come twice within this many days, where the catalogue has enough that suit the schedule. */
export const GAP_DAYS = 120;
const A_MONDAY = '2001-01-01';

/** Day 0 is a Monday. */
export function dayOf(date: string): number {
  return daysBetween(A_MONDAY, date);
}

/** The days on which subjects come. */
export class Sightings {
  private readonly days = new Map<string, number[]>();

  add(id: string, date: string): void {
    remembered(this.days, id, () => []).push(dayOf(date));
  }

  isWithinGap(id: string, date: string): boolean {
    const today = dayOf(date);
    return this.days.get(id)?.findLast((day) => Math.abs(day - today) <= GAP_DAYS) !== undefined;
  }
}
