import { NonoforgeError, quote } from '../../../support/errors.js';
import { remembered } from '../../../support/group-by.js';
import { counted } from '../../../support/words.js';
import type { Measured } from '../measure-task.js';
import { type Play, type Plays, skippedText } from './read-plays.js';
import { type DateOrder, isAmbiguous, onlyOrder, type Readings, readingsOf } from './typed-dates.js';

/** A puzzle, or why a row names none. */
type Match = Measured | string;

/** About one id in a thousand is all digits, or digits round an `e`, and a spreadsheet makes a number of it. */
const LIKE_A_NUMBER = /^(\d+)(?:[.,](\d+))?(?:e\+?\d+)?$/;
/** A spreadsheet keeps no more digits than this. */
const DIGITS_KEPT = 15;
const FEWEST_DIGITS = 3;
/** Below this, a number is more likely some other kind of id than what is left of 16 digits. */
const LEAST_MANGLED_ID = 1e9;
const SOME_HINTS = /[1-9]|^[ytx]/i;

/** Joins plays to puzzles. It sees every puzzle go by, and keeps only those that a play may name. */
export class Matcher {
  private readonly wantedIds = new Set<string>();
  private readonly readings = new Map<string, Readings>();
  private readonly byId = new Map<string, Measured>();
  private readonly byDate = new Map<string, Set<Measured>>();
  private readonly numbered = new Set<Measured>();

  constructor(readonly file: Plays) {
    for (const { id, date } of file.plays) {
      if (id !== '') this.wantedIds.add(id.toLowerCase());
      else if (!this.readings.has(date)) this.readings.set(date, readingsOf(date));
    }
  }

  offer(offered: Measured): void {
    const id = offered.id.toLowerCase();
    const date = this.readings.size > 0 ? offered.date : undefined;
    const numeric = LIKE_A_NUMBER.test(id);
    if (!this.wantedIds.has(id) && date === undefined && !numeric) return;
    const puzzle = this.byId.get(id) ?? offered;
    if (numeric) this.numbered.add(puzzle);
    this.byId.set(id, puzzle);
    if (date !== undefined) remembered(this.byDate, date, () => new Set<Measured>()).add(puzzle);
  }

  /** Each played puzzle's plays. The file's skipped rows gain those that name no puzzle, and it counts the hinted. */
  playsByPuzzle(dateOrder: DateOrder | undefined): Map<Measured, Play[]> {
    const { name, plays, notes, skip, skippedByReason } = this.file;
    const order = dateOrder ?? this.orderOfDates();
    const typedIds = [...this.wantedIds].filter((id) => !this.byId.has(id));
    const guesses = new Map(typedIds.map((id) => [id, this.behindNumber(id)]));
    const played = new Map<Measured, Play[]>();
    for (const play of plays) {
      const id = play.id.toLowerCase();
      const match = this.byId.get(id) ?? guesses.get(id) ?? this.onDate(play.date, order);
      if (typeof match === 'string') skip(match, play.line, play.id || play.date);
      else if (SOME_HINTS.test(play.hints)) this.file.hinted++;
      else remembered(played, match, (): Play[] => []).push(play);
    }
    const mended = [...guesses].flatMap(([id, is]) => (typeof is === 'string' ? [] : `${quote(id)} is ${is.id}`));
    if (mended.length > 0) notes.push(`a spreadsheet made numbers of ${counted(mended.length, 'id')}: ${mended[0]}`);
    if (played.size > 0) return played;
    const reasons = skippedByReason().map(skippedText);
    if (this.file.hinted > 0) reasons.push(`${counted(this.file.hinted, 'play')} left out for using hints`);
    const cause = reasons[0] ? 'no row gives a time for one of these puzzles' : 'there are no rows under the header';
    throw new NonoforgeError([`${name}: ${cause}`, ...reasons].join('\n'));
  }

  /** The one puzzle whose id, read as a number, rounds to this one. */
  private behindNumber(typed: string): Match {
    const [, whole, fraction = ''] = LIKE_A_NUMBER.exec(typed) ?? [];
    const value = Number(typed.replace(',', '.'));
    if (whole === undefined || !Number.isFinite(value) || value < LEAST_MANGLED_ID) return 'no puzzle has this id';
    const digits = Math.min(DIGITS_KEPT, Math.max(FEWEST_DIGITS, (whole + fraction).replace(/^0+/, '').length));
    const lastPlace = 10 ** (Math.floor(Math.log10(value)) - digits + 1);
    // Past the digits that it keeps, a spreadsheet cuts off where it would otherwise round.
    const slack = digits === DIGITS_KEPT ? lastPlace : lastPlace / 2;
    const near = [...this.numbered].filter(({ id }) => Math.abs(Number(id) - value) <= slack);
    if (near.length === 1) return near[0];
    return `${near.length === 0 ? 'no puzzle has this id' : 'several puzzles fit this id'}, which a spreadsheet may have made a number of; format the column as text`;
  }

  private onDate(cell: string, order: DateOrder | undefined): Match {
    const readings = this.readings.get(cell);
    const date = order === undefined ? (readings?.dmy ?? readings?.mdy) : readings?.[order];
    if (date === undefined) return 'the date is not a date such as 2027-01-31';
    if (this.byDate.size === 0)
      return 'it has only a date, and the puzzles have none; give the calendar that "daily" wrote';
    const [puzzle, other] = this.byDate.get(date) ?? [];
    if (other !== undefined) return 'several puzzles have this date; add an id column';
    return puzzle ?? 'no puzzle has this date';
  }

  /** Undefined where no date depends on the order. */
  private orderOfDates(): DateOrder | undefined {
    const { name, plays, notes } = this.file;
    const doubtful = [...this.readings].find(([, readings]) => isAmbiguous(readings));
    if (doubtful === undefined || this.byDate.size === 0) return undefined;
    const [cell, readings] = doubtful;
    const column = [...this.readings.values()];
    const shown = onlyOrder(column, () => true);
    if (shown !== undefined) return shown;
    const fitting = onlyOrder(column, (date) => this.byDate.has(date));
    if (fitting !== undefined) {
      notes.push(`${quote(cell)} is read as ${readings[fitting]}, the only order in which every date has a puzzle`);
      return fitting;
    }
    const line = plays.find(({ id, date }) => id === '' && date === cell)?.line;
    const doubt = `${quote(cell)} may be ${readings.dmy} or ${readings.mdy}`;
    throw new NonoforgeError(`${name}: line ${line}: ${doubt}; give --date-order dmy or --date-order mdy`);
  }
}
