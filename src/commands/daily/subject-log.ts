import { subjectsTitled } from '../../art/catalogue.js';
import { NOISE_STYLE } from '../../art/search/choice.js';
import type { Hand } from '../../art/search/deck.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { daysBetween } from '../../support/dates.js';
import { GAP_DAYS } from './bookings.js';
import { CARDS_A_HAND, type Deal } from './deal.js';
import { remembered } from './remembered.js';
import { isChosen, type Place, type Schedule, slotsOn, type WantedSlot } from './schedule.js';

interface Sighting {
  readonly day: number;
  /** It came from its day's own hand, so the deal has allowed for it already. */
  readonly dealt: boolean;
}

/** The subjects that a puzzle shows. Those of the first release are known only by their titles. */
export function subjectsOf({ source, title }: Puzzle): string[] {
  if (typeof source.subject === 'string') return [source.subject];
  return source.kind === 'generated' && title !== undefined ? subjectsTitled(title).map(({ id }) => id) : [];
}

/**
 * Fits the deal to what a calendar really holds. A day gives up a card of its own only for a subject that the deal did
 * not foresee, such as one of another seed or release, so days that were all dealt alike never depend on one another.
 */
export class SubjectLog {
  private readonly sightings = new Map<string, Sighting[]>();

  constructor(
    private readonly deal: Deal,
    private readonly schedule: Schedule,
  ) {}

  /** Notes a day's subjects, given by position. */
  note(date: string, subjects: readonly (readonly string[])[]): void {
    const slots = slotsOn(this.schedule, date);
    for (const [position, ids] of subjects.entries()) {
      const slot = slots.at(position);
      const own = slot === undefined || isChosen(slot) ? [] : this.deal.hand({ date, position }, slot);
      for (const id of ids) {
        remembered(this.sightings, id, () => []).push({ day: dayOf(date), dealt: own.includes(id) });
      }
    }
  }

  /** Days are made in order, so what lies further back than the gap can go. */
  forgetBefore(date: string): void {
    const earliest = dayOf(date) - GAP_DAYS;
    for (const [id, sightings] of this.sightings) {
      this.sightings.set(
        id,
        sightings.filter(({ day }) => day >= earliest),
      );
    }
  }

  /** The hands that a puzzle tries, one after each failure. `shunned` are subjects that it takes only if it must. */
  *hands(place: Place, slot: WantedSlot, shunned: ReadonlySet<string>): Generator<Hand, never> {
    const { deal } = this;
    while (slot.style === NOISE_STYLE) yield [];
    const today = dayOf(place.date);
    const isBooking = deal.isBooking(place, slot);
    const isFree = (id: string, counts: (sighting: Sighting) => boolean): boolean =>
      !shunned.has(id) &&
      (isBooking ||
        !(
          deal.isBookedNear(id, place.date) ||
          this.sightings.get(id)?.some((seen) => Math.abs(seen.day - today) <= GAP_DAYS && counts(seen))
        ));
    const own = deal.hand(place, slot).filter((id) => isFree(id, ({ dealt }) => !dealt));
    if (own.length > 0) yield own;

    const all = deal.reserve(place, slot);
    const free = all.filter((id) => !own.includes(id) && isFree(id, () => true));
    for (let first = 0; first < free.length; first += CARDS_A_HAND) yield free.slice(first, first + CARDS_A_HAND);
    const unshunned = all.filter((id) => !shunned.has(id));
    for (;;) yield unshunned.length > 0 ? unshunned : all;
  }
}

function dayOf(date: string): number {
  return daysBetween('2000-01-01', date);
}
