import { type Hand, handForRedraw, REDRAWS_A_SUBJECT } from '../../art/search/deck.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { Tally } from '../../formats/pack/summary.js';
import { daysBetween } from '../../support/dates.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { mapInOrder, runTask } from '../../support/jobs/pool.js';
import type { ProvenPuzzle } from '../shared/proven.js';
import type { Allotment, Places } from './allotment.js';
import { type Asked, askedOf } from './asked.js';
import type { Calendar, Day } from './calendar.js';
import { Deal } from './deal.js';
import { type DrawnDay, type DrawRequest, drawDayTask, kindOf } from './draw-task.js';
import { GAP_DAYS } from './gap.js';
import type { Extension } from './recipe.js';
import { CARDS_A_HAND } from './ring.js';
import { isChosen, slotsOn, type Vacancy } from './schedule.js';
import { SubjectLog, subjectsOf } from './subject-log.js';

/** A date that a run left out. */
export interface MissedDay {
  readonly date: string;
  readonly reason: string;
}

/** For one puzzle: how many attempts may be repeats, and how many may find nothing, which takes far longer. */
const MOST_REPEATS = 200;
const MOST_FAILURES = 3;
/** Days in a row that may fail for one kind of puzzle before the run stops trying that kind. */
const PATIENCE = 3;

/** Makes a run's days in date order. It redraws repeats, and leaves out whole any day that lacks a puzzle. */
export class DayMaker {
  readonly tally: Tally;
  readonly missed: MissedDay[] = [];
  daysMade = 0;
  private readonly drawn = new Set<number>();
  private readonly log: SubjectLog;
  private readonly failing = new Map<string, { readonly days: number; readonly reason: string }>();

  constructor(
    readonly extension: Extension,
    private readonly allotment: Allotment,
    readonly calendar: Calendar,
    readonly job: JobOptions,
  ) {
    this.tally = new Tally(extension.tiers);
    this.log = new SubjectLog(new Deal(extension.seed, extension.schedule, extension.tiers));
  }

  async *days(): AsyncGenerator<Day> {
    const { dates } = this.extension;
    for (const [date, subjects] of this.calendar.dates) {
      const isNear = daysBetween(date, dates[0]) <= GAP_DAYS && daysBetween(dates[dates.length - 1], date) <= GAP_DAYS;
      if (isNear) this.log.note(date, subjects);
    }
    let done = 0;
    for await (const drawnAhead of mapInOrder(drawDayTask, this.workAhead(), this.job)) {
      const date = dates[done++];
      const made = this.obstacleOn(date) ?? (await this.makeDay(date, drawnAhead));
      this.job.onProgress?.({ done, total: dates.length });
      if (typeof made === 'string') this.missed.push({ date, reason: made });
      else yield this.keep(date, made);
    }
  }

  /** Workers only save time: a day that they skip would have been left out anyway, and a hand that changes is drawn again. */
  private *workAhead(): Generator<DrawRequest[]> {
    for (const date of this.extension.dates) {
      const vacancies = this.obstacleOn(date) === undefined ? this.vacanciesOn(date) : [];
      yield vacancies.map((vacancy) => this.requestFor(vacancy, this.handsFor(vacancy, []).next().value));
    }
  }

  private vacanciesOn(date: string): Vacancy[] {
    return slotsOn(this.extension.schedule, date).flatMap((slot, position) =>
      isChosen(slot) || this.allotment.given.get(date)?.[position] !== undefined ? [] : [{ date, position, slot }],
    );
  }

  private handsFor(vacancy: Vacancy, sameDay: Places): Generator<Hand, never, number> {
    const discarded = this.extension.discards.flatMap(({ date, subject }) => (date === vacancy.date && subject) || []);
    const taken = sameDay.flatMap((proven) => (proven ? subjectsOf(proven.puzzle) : []));
    return this.log.hands(vacancy, new Set([...discarded, ...taken]));
  }

  private requestFor({ date, position, slot }: Vacancy, hand: Hand, repeats = 0, failures = 0): DrawRequest {
    const { seed, tiers } = this.extension;
    const order = { ...slot, tiers, varied: repeats > 0 };
    return { seed, date, position, order, hand: handForRedraw(order, hand, repeats), attempt: repeats + failures };
  }

  /** Why a day is not worth trying, if it isn't. */
  private obstacleOn(date: string): string | undefined {
    const given = this.allotment.given.get(date) ?? [];
    const vacancies = this.vacanciesOn(date);
    const usedOn = given.map((proven) => proven && this.calendar.pictures.get(proven.repeatKey));
    const elsewhere = usedOn.find((other) => other !== undefined && other !== date);
    if (elsewhere) return `the chosen puzzle, or its mirror image, is already in the calendar on ${elsewhere}`;
    if (vacancies.length === 0 && usedOn.every((other) => other === date)) {
      return 'the schedule chooses the puzzle that it has already; choose another there';
    }
    const records = vacancies.map(({ slot }) => this.failing.get(kindOf(slot)));
    return records.find((record) => record !== undefined && record.days >= PATIENCE)?.reason;
  }

  /** The day's puzzles, or why there are none. */
  private async makeDay(date: string, drawnAhead: DrawnDay): Promise<ProvenPuzzle[] | string> {
    const day = [...(this.allotment.given.get(date) ?? [])];
    for (const vacancy of this.vacanciesOn(date)) {
      const kind = kindOf(vacancy.slot);
      const made = await this.drawNew(vacancy, drawnAhead, day);
      if (typeof made === 'string') {
        this.failing.set(kind, { days: (this.failing.get(kind)?.days ?? 0) + 1, reason: made });
        return made;
      }
      this.failing.delete(kind);
      day[vacancy.position] = made;
    }
    return day.filter((proven) => proven !== undefined);
  }

  private async drawNew(vacancy: Vacancy, drawnAhead: DrawnDay, sameDay: Places): Promise<ProvenPuzzle | string> {
    const isRepeat = ({ puzzle, repeatKey }: ProvenPuzzle): boolean =>
      [this.calendar.pictures, this.drawn, this.allotment.reserved].some((keys) => keys.has(repeatKey)) ||
      sameDay.some((other) => other?.repeatKey === repeatKey) ||
      this.extension.discards.some(({ id }) => id === puzzle.id);
    const { position, slot } = vacancy;
    const hands = this.handsFor(vacancy, sameDay);
    let hand = hands.next().value;
    for (let repeats = 0, failures = 0; repeats <= MOST_REPEATS; ) {
      const request = this.requestFor(vacancy, hand, repeats, failures);
      const isAhead = request.attempt === 0 && `${drawnAhead.get(position)?.hand}` === `${request.hand}`;
      const day = isAhead ? drawnAhead : await runTask(drawDayTask, [request], this.job.signal);
      const drawn = day.get(position)?.proven;
      if (drawn === undefined) {
        if (++failures === MOST_FAILURES)
          return `${kindOf(slot)} were out of reach; schedule another tier, size or style`;
        hand = hands.next(hand.length).value;
      } else if (isRepeat(drawn)) {
        // On a small grid, a whole hand may have shown all of its pictures.
        if (++repeats % (CARDS_A_HAND * REDRAWS_A_SUBJECT) === 0) hand = hands.next(CARDS_A_HAND).value;
      } else return drawn;
    }
    return `${kindOf(slot)} ran out: further ones only repeat other days; schedule a larger size`;
  }

  private keep(date: string, puzzles: readonly ProvenPuzzle[]): Day {
    for (const { puzzle, repeatKey } of puzzles) {
      this.drawn.add(repeatKey);
      this.tally.keep(puzzle.difficulty.tier, puzzle.source.changedCells);
    }
    const subjects = puzzles.map(({ puzzle }) => subjectsOf(puzzle));
    this.log.note(date, subjects);
    this.daysMade++;
    const { schedule, redo, language } = this.extension;
    const { name, retitler } = redo.get(date) ?? language;
    const lines = slotsOn(schedule, date).map((slot, position) => {
      const { puzzle } = puzzles[position];
      return JSON.stringify(dated(retitler?.retitled(puzzle) ?? puzzle, date, askedOf(slot, name)));
    });
    return { date, lines };
  }
}

/** The date goes near the start of the line, where a reader of the file looks for it. */
function dated({ id, date: _earlier, ...rest }: Puzzle, date: string, asked: Asked): Puzzle & { asked: Asked } {
  return { id, date, ...rest, asked };
}
