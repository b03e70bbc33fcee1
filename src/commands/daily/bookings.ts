import { addDays, daysBetween, isDate } from '../../support/dates.js';
import { dateIn, yearOf } from './period.js';
import { remembered } from './remembered.js';
import { isChosen, type Place, type Schedule, slotsOn, type WantedSlot } from './schedule.js';

/** A subject does not come twice within this many days, where the catalogue has enough that suit the schedule. */
export const GAP_DAYS = 120;

export function isWithinGap(one: string, other: string): boolean {
  return Math.abs(daysBetween(one, other)) <= GAP_DAYS;
}

/** The subjects that a schedule's dates lay claim to, worked out a year at a time. */
export class Bookings {
  private readonly years = new Map<number, Map<string, string[]>>();

  constructor(
    private readonly schedule: Schedule,
    private readonly subjectAt: (place: Place, slot: WantedSlot) => string | undefined,
  ) {}

  isNear(id: string, date: string): boolean {
    if (this.schedule.dates.size + this.schedule.periods.length === 0) return false;
    const booked = [-1, 0, 1].flatMap((years) => this.datesIn(yearOf(date) + years).get(id) ?? []);
    return booked.some((other) => isWithinGap(other, date));
  }

  /** By subject. */
  private datesIn(year: number): Map<string, string[]> {
    return remembered(this.years, year, () => {
      const dates = new Map<string, string[]>();
      for (let date = dateIn(year); isDate(date) && yearOf(date) === year; date = addDays(date, 1)) {
        for (const [position, slot] of slotsOn(this.schedule, date).entries()) {
          const id = isChosen(slot) ? undefined : this.subjectAt({ date, position }, slot);
          if (id !== undefined) remembered(dates, id, () => []).push(date);
        }
      }
      return dates;
    });
  }
}
