import { createHash } from 'node:crypto';
import { NOISE_STYLE, namesSubjects, suits } from '../../art/search/choice.js';
import { cardsAt, type Hand, shuffledSubjects } from '../../art/search/deck.js';
import type { Subject } from '../../art/subject.js';
import type { Tiers } from '../../core/difficulty/tiers.js';
import { addDays, isDate, weekdayOf } from '../../support/dates.js';
import { remembered } from '../../support/group-by.js';
import { seededRandom } from '../../support/random.js';
import { dayOf, GAP_DAYS, Sightings } from './gap.js';
import { dateIn, daysIn, includes, yearOf } from './period.js';
import { CARDS_A_HAND, isDue, Ring } from './ring.js';
import { hasDates, isChosen, type Schedule, slotsOn, type Vacancy } from './schedule.js';

/** A holiday subject comes this early in its season at the latest, which keeps the gap until its next one. */
const LATEST_DAY_OF_SEASON = 365 - GAP_DAYS - 1;
const TRIES_FOR_A_FREE_DAY = 10;

/** The subjects of any day, from the seed, the schedule and the date alone: the ring's, but for holidays and bookings. */
export class Deal {
  private readonly secret: string;
  private readonly deck: readonly Subject[];
  private readonly ring: Ring;
  private readonly holidaysByYear = new Map<number, Map<string, Subject>>();
  /** Whether a booking within the gap starts with this subject. */
  readonly isBookedNear = this.bookings((vacancy) => this.inTurn(vacancy, 1)[0]?.id);
  /** The same for bookings of a single subject, which those of a theme or a list make way for. */
  private readonly isNamedNear = this.bookings(({ slot: { subject, theme } }) =>
    subject?.length === 1 && !theme ? subject[0] : undefined,
  );

  constructor(
    seed: string,
    readonly schedule: Schedule,
    tiers: Tiers,
  ) {
    // The order of the subjects is there for all to see, and must not lead back to the seed.
    this.secret = createHash('sha256').update(`deal ${seed}`).digest('hex');
    this.deck = shuffledSubjects(this.secret);
    this.ring = new Ring(this.deck, Object.values(schedule.week).flat(), tiers, seededRandom(this.secret, 'piles'));
  }

  /** The cards that are this puzzle's own. Empty where none of them suits it. */
  hand(vacancy: Vacancy): Hand {
    const { date, position, slot } = vacancy;
    if (slot.style === NOISE_STYLE) return [];
    const usual = this.schedule.week[weekdayOf(date)][position];
    const dealt = this.isUsual(vacancy) ? this.ring.hand(usual, Math.floor(dayOf(date) / 7)) : undefined;
    if (dealt === undefined) return this.inTurn(vacancy, CARDS_A_HAND).map(({ id }) => id);
    const holidays = [0, 1].flatMap((back) => this.holidaysFrom(yearOf(date) - back).get(`${date} ${position}`) ?? []);
    return [...holidays, ...dealt].filter((subject) => suits(slot, subject)).map(({ id }) => id);
  }

  /** For a puzzle with no cards: all that suit it take turns, day by day. A theme that is out of season is still drawn. */
  inTurn({ date, position, slot }: Vacancy, count = this.deck.length): Subject[] {
    const suiting = this.deck.filter((subject) => suits(slot, subject));
    const due = suiting.filter((subject) => isDue(slot, subject, date));
    const unnamed = due.filter(({ id }) => !this.isNamedNear(id, date));
    const cards = [unnamed, due].find(({ length }) => length > 0) ?? (namesSubjects(slot) ? suiting : []);
    // A weekly puzzle would otherwise meet only every seventh card of a deck whose length is a multiple of seven.
    const drift = cards.length % 7 === 0 ? Math.floor(dayOf(date) / (7 * cards.length)) : 0;
    return cardsAt(cards, (dayOf(date) + drift) * slotsOn(this.schedule, date).length + position, count);
  }

  /** Whether the schedule gives this date subjects of its own, which it then gets whatever other days have. */
  isBooking(vacancy: Vacancy): boolean {
    return namesSubjects(vacancy.slot) && !this.isUsual(vacancy);
  }

  /** Whether it chooses its subjects as the puzzle of its weekday does. */
  private isUsual({ date, position, slot }: Vacancy): boolean {
    const usual = this.schedule.week[weekdayOf(date)].at(position);
    return usual?.style === slot.style && `${usual.subject};${usual.theme}` === `${slot.subject};${slot.theme}`;
  }

  /** A test of whether a booking within the gap claims a subject. It reads the schedule a year at a time. */
  private bookings(claimOf: (booking: Vacancy) => string | undefined): (id: string, date: string) => boolean {
    const years = new Map<number, Sightings>();
    const claimsIn = (year: number): Sightings => {
      const claims = new Sightings();
      for (let date = dateIn(year); isDate(date) && yearOf(date) === year; date = addDays(date, 1)) {
        for (const [position, slot] of slotsOn(this.schedule, date).entries()) {
          const id = !isChosen(slot) && this.isBooking({ date, position, slot }) && claimOf({ date, position, slot });
          if (id) claims.add(id, date);
        }
      }
      return claims;
    };
    return (id, date) =>
      hasDates(this.schedule) &&
      [-1, 0, 1]
        .map((away) => yearOf(date) + away)
        .some((year) => remembered(years, year, () => claimsIn(year)).isWithinGap(id, date));
  }

  /** A date and position for each holiday subject, in the season that begins in this year. */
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
            (slot, at) => suits(slot, subject) && !isDue(slot, subject) && !holidays.has(`${date} ${at}`),
          );
          if (position < 0) continue;
          holidays.set(`${date} ${position}`, subject);
          break;
        }
      }
      return holidays;
    });
  }
}
