import { NOISE_STYLE } from '../../art/search/choice.js';
import { CARDS_A_LONG_HAND, type Hand } from '../../art/search/deck.js';
import { subjectsTitled } from '../../art/titled.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Deal } from './deal.js';
import { Sightings } from './gap.js';
import { isChosen, slotsOn, type Vacancy } from './schedule.js';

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
  private readonly shown = new Sightings();
  /** Subjects that were not in their own day's hand. */
  private readonly strays = new Sightings();

  constructor(private readonly deal: Deal) {}

  /** Notes a day's subjects, given by position. */
  note(date: string, subjects: readonly (readonly string[])[]): void {
    for (const [position, ids] of subjects.entries()) {
      const slot = slotsOn(this.deal.schedule, date).at(position);
      const own = slot === undefined || isChosen(slot) ? [] : this.deal.hand({ date, position, slot });
      for (const id of ids) {
        this.shown.add(id, date);
        if (!own.includes(id)) this.strays.add(id, date);
      }
    }
  }

  /** The hands that a puzzle tries in turn, each told how many of its cards were tried. It takes the `shunned` only if it must. */
  *hands(vacancy: Vacancy, shunned: ReadonlySet<string>): Generator<Hand, never, number> {
    const { deal } = this;
    while (vacancy.slot.style === NOISE_STYLE) yield [];
    const isBooking = deal.isBooking(vacancy);
    const isFree = (id: string, taken: Sightings): boolean =>
      !shunned.has(id) && (isBooking || !(deal.isBookedNear(id, vacancy.date) || taken.isWithinGap(id, vacancy.date)));
    const own = deal.hand(vacancy).filter((id) => isFree(id, this.strays));
    if (own.length > 0) yield own;

    const all = deal.inTurn(vacancy).map(({ id }) => id);
    const free = all.filter((id) => !own.includes(id) && isFree(id, this.shown));
    while (free.length > 0) free.splice(0, yield free.slice(0, CARDS_A_LONG_HAND));
    const unshunned = all.filter((id) => !shunned.has(id));
    for (;;) yield unshunned.length > 0 ? unshunned : all;
  }
}
