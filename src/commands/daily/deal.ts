import { createHash } from 'node:crypto';
import { NOISE_STYLE, namesSubjects, suits } from '../../art/search/choice.js';
import { cardsAt, type Hand, shuffledSubjects } from '../../art/search/deck.js';
import type { Subject } from '../../art/subject.js';
import { addDays, daysBetween, isDate, WEEKDAYS, weekdayOf } from '../../support/dates.js';
import { seededRandom } from '../../support/random.js';
import { Bookings, GAP_DAYS } from './bookings.js';
import { dateIn, daysIn, includes, yearOf } from './period.js';
import { remembered } from './remembered.js';
import { type Place, type Schedule, slotsOn, type WantedSlot } from './schedule.js';

const GAP_WEEKS = Math.floor(GAP_DAYS / 7) + 1;
/** A pile with fewer subjects can't hold a spare for each week of the gap. */
const LEAST_SPLIT_PILE = 2 * GAP_WEEKS;
export const CARDS_A_HAND = 3;
/**
 * How many days back the hands lie whose spares a day may borrow. A hand comes round `GAP_WEEKS` later, so up to five
 * days keep the gap. In the rising week, four days before a hard day is an easy one, which seldom needs its spares.
 */
const LENDING_DAYS = [4, 5, 3, 2, 1];
/** A holiday subject comes this early in its season at the latest, which keeps the gap until its next one. */
const LATEST_DAY_OF_SEASON = 365 - GAP_DAYS - 1;
const TRIES_FOR_A_FREE_DAY = 10;
const A_MONDAY = '2001-01-01';

/**
 * The subjects of any day, from the seed, the schedule and the date alone.
 *
 * The catalogue is shared out among the week's puzzles, a pile each, and each pile is split into a hand for every week
 * of the gap. So no two days within the gap hold the same card, whichever of them turns out to reach its tier.
 */
export class Deal {
  private readonly secret: string;
  private readonly deck: readonly Subject[];
  private readonly piles = new Map<WantedSlot, Subject[]>();
  private readonly holidaysByYear = new Map<number, Map<string, Subject>>();
  private readonly bookings: Bookings;
  /** The bookings that leave no choice of subject, which those of a theme or a list make way for. */
  private readonly named: Bookings;

  constructor(
    seed: string,
    private readonly schedule: Schedule,
  ) {
    // The order of the subjects is there for all to see, and must not lead back to the seed.
    this.secret = createHash('sha256').update(`deal ${seed}`).digest('hex');
    this.deck = shuffledSubjects(this.secret);
    this.bookings = new Bookings(schedule, (place, slot) =>
      this.isBooking(place, slot) ? this.hand(place, slot)[0] : undefined,
    );
    this.named = new Bookings(schedule, (place, slot) =>
      this.isBooking(place, slot) && slot.subject?.length === 1 && !slot.theme ? slot.subject[0] : undefined,
    );
    this.shareOut(WEEKDAYS.flatMap((weekday) => schedule.week[weekday]));
  }

  /** The cards that are this puzzle's own. Empty where none of them suits it. */
  hand(place: Place, slot: WantedSlot): Hand {
    if (slot.style === NOISE_STYLE) return [];
    const usual = this.usualSlot(place);
    const pile = usual !== undefined && choosesAlike(slot, usual) ? this.piles.get(usual) : undefined;
    if (pile === undefined || pile.length === 0) return idsOf(this.inTurn(place, slot, CARDS_A_HAND));
    const cards = [this.holidayAt(place) ?? [], handOf(pile, place.date)].flat();
    return idsOf(cards.filter((subject) => suits(slot, subject)));
  }

  /** Every subject that the puzzle could take, starting with those that other days are least likely to need. */
  reserve(place: Place, slot: WantedSlot): Hand {
    const spares = LENDING_DAYS.flatMap((days) => {
      const date = addDays(place.date, -days);
      const lender = this.usualSlot({ date, position: place.position });
      return handOf((lender && this.piles.get(lender)) ?? [], date)
        .slice(1)
        .reverse();
    });
    const cards = [...spares.filter((subject) => suits(slot, subject)), ...this.inTurn(place, slot, this.deck.length)];
    return idsOf([...new Set(cards)]);
  }

  /** Whether the schedule gives this date subjects of its own, which it then gets whatever other days have. */
  isBooking(place: Place, slot: WantedSlot): boolean {
    const usual = this.usualSlot(place);
    return namesSubjects(slot) && (usual === undefined || !choosesAlike(slot, usual));
  }

  /** Whether such a date lies within the gap, and has this subject first in its hand. */
  isBookedNear(id: string, date: string): boolean {
    return this.bookings.isNear(id, date);
  }

  /** Each subject goes to the smallest pile that it suits, and those that suit fewest go first. */
  private shareOut(slots: readonly WantedSlot[]): void {
    for (const slot of slots) this.piles.set(slot, []);
    const takers = (subject: Subject): Subject[][] =>
      [...this.piles].flatMap(([slot, pile]) => (suits(slot, subject) && isDue(slot, subject) ? [pile] : []));
    const offers = this.deck.map((subject) => ({ subject, piles: takers(subject) })).filter(({ piles }) => piles[0]);
    for (const { subject, piles } of offers.sort((a, b) => a.piles.length - b.piles.length)) {
      piles.reduce((smallest, pile) => (pile.length < smallest.length ? pile : smallest)).push(subject);
    }
    for (const pile of this.piles.values()) pile.sort((a, b) => this.deck.indexOf(a) - this.deck.indexOf(b));
  }

  private usualSlot({ date, position }: Place): WantedSlot | undefined {
    return this.schedule.week[weekdayOf(date)][position];
  }

  /** For a puzzle with no pile: all that suit it take turns, day by day. A theme that is out of season is still drawn. */
  private inTurn({ date, position }: Place, slot: WantedSlot, count: number): Subject[] {
    const suiting = this.deck.filter((subject) => suits(slot, subject));
    const due = suiting.filter((subject) => isDue(slot, subject, date));
    const day = daysBetween(A_MONDAY, date);
    const unnamed = due.filter(({ id }) => !this.named.isNear(id, date));
    const cards = [unnamed, due].find(({ length }) => length > 0) ?? (namesSubjects(slot) ? suiting : []);
    // A weekly puzzle would otherwise meet only every seventh card of a deck whose length is a multiple of seven.
    const drift = cards.length % 7 === 0 ? Math.floor(day / (7 * cards.length)) : 0;
    return cardsAt(cards, (day + drift) * slotsOn(this.schedule, date).length + position, count);
  }

  private holidayAt(place: Place): Subject | undefined {
    const year = yearOf(place.date);
    return this.holidaysFrom(year).get(keyOf(place)) ?? this.holidaysFrom(year - 1).get(keyOf(place));
  }

  /** A day for each holiday subject, in the season that begins in this year. */
  private holidaysFrom(year: number): Map<string, Subject> {
    return remembered(this.holidaysByYear, year, () => {
      const holidays = new Map<string, Subject>();
      const random = seededRandom(this.secret, year);
      for (const subject of isDate(dateIn(year)) ? this.deck : []) {
        const { season } = subject;
        for (let tries = 0; season !== undefined && tries < TRIES_FOR_A_FREE_DAY; tries++) {
          const day = Math.floor(random() * Math.min(daysIn(season), LATEST_DAY_OF_SEASON));
          const date = addDays(dateIn(year, season.from), day);
          if (!isDate(date) || !includes(season, date)) continue;
          const position = this.schedule.week[weekdayOf(date)].findIndex(
            (slot, at) => suits(slot, subject) && !isDue(slot, subject) && !holidays.has(keyOf({ date, position: at })),
          );
          if (position < 0) continue;
          holidays.set(keyOf({ date, position }), subject);
          break;
        }
      }
      return holidays;
    });
  }
}

/** Each time that a hand comes round, its next card leads. */
function handOf(pile: readonly Subject[], date: string): Subject[] {
  const week = Math.floor(daysBetween(A_MONDAY, date) / 7);
  if (pile.length < LEAST_SPLIT_PILE) return cardsAt(pile, week, CARDS_A_HAND);
  const round = Math.floor(week / GAP_WEEKS);
  const hand = pile.filter((_, at) => at % GAP_WEEKS === week - round * GAP_WEEKS);
  const lead = round % hand.length;
  return [...hand.slice(lead), ...hand.slice(0, lead)];
}

/** Whether a subject may come on a date, or on every date where none is given. Naming one lifts its season. */
function isDue(slot: WantedSlot, { id, season }: Subject, date?: string): boolean {
  return season === undefined || Boolean(slot.subject?.includes(id)) || (date !== undefined && includes(season, date));
}

function choosesAlike(one: WantedSlot, other: WantedSlot): boolean {
  return one.style === other.style && `${one.subject};${one.theme}` === `${other.subject};${other.theme}`;
}

const idsOf = (subjects: readonly Subject[]): Hand => subjects.map(({ id }) => id);
const keyOf = ({ date, position }: Place): string => `${date} ${position}`;
