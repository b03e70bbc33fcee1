import { NonoforgeError, quote } from '../../../support/errors.js';
import { counted } from '../../../support/words.js';
import type { Measured } from '../measure-task.js';
import type { Play, Plays } from './read-plays.js';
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

/** Joins plays to puzzles. It sees every puzzle go by, and keeps only those that a play may name. */
export class Matcher {
  private readonly wantedIds = new Set<string>();
  private readonly readings = new Map<string, Readings>();
  private readonly byId = new Map<string, Measured>();
  private readonly byDate = new Map<string, Set<Measured>>();
  private readonly numericIds: { readonly value: number; readonly puzzle: Measured }[] = [];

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
    if (numeric && puzzle === offered) this.numericIds.push({ value: Number(id), puzzle });
    this.byId.set(id, puzzle);
    if (date !== undefined) this.byDate.set(date, (this.byDate.get(date) ?? new Set<Measured>()).add(puzzle));
  }

  /** Each played puzzle's times. Rows that name no puzzle join the file's skipped rows. */
  timesByPuzzle(dateOrder: DateOrder | undefined): Map<Measured, number[]> {
    const { plays, skipped, notes } = this.file;
    const order = dateOrder ?? this.orderOfDates();
    const mangled = new Map<string, Match>();
    const matchOf = ({ id, date }: Play): Match => {
      if (id === '') return this.onDate(date, order);
      const exact = this.byId.get(id.toLowerCase());
      if (exact !== undefined) return exact;
      const match = mangled.get(id) ?? this.behindNumber(id);
      mangled.set(id, match);
      return match;
    };
    const times = new Map<Measured, number[]>();
    for (const play of plays) {
      const match = matchOf(play);
      if (typeof match === 'string') skipped.add(match, play.line, play.id || play.date);
      else if (times.get(match)?.push(play.seconds) === undefined) times.set(match, [play.seconds]);
    }
    const mended = [...mangled].flatMap(([typed, match]) => (typeof match === 'string' ? [] : [[typed, match.id]]));
    if (mended.length > 0) {
      const [typed, id] = mended[0];
      notes.push(`a spreadsheet made numbers of ${counted(mended.length, 'id')}: ${quote(typed)} is read as ${id}`);
    }
    return times;
  }

  /** The one puzzle whose id, read as a number, rounds to this one. */
  private behindNumber(typed: string): Match {
    const [, whole, fraction = ''] = LIKE_A_NUMBER.exec(typed.toLowerCase()) ?? [];
    const value = Number(typed.replace(',', '.'));
    if (whole === undefined || !Number.isFinite(value) || value < LEAST_MANGLED_ID) return 'no puzzle has this id';
    const digits = Math.min(DIGITS_KEPT, Math.max(FEWEST_DIGITS, (whole + fraction).replace(/^0+/, '').length));
    const lastPlace = 10 ** (Math.floor(Math.log10(value)) - digits + 1);
    // Past the digits that it keeps, a spreadsheet cuts off where it would otherwise round.
    const slack = digits === DIGITS_KEPT ? lastPlace : lastPlace / 2;
    const near = this.numericIds.filter((id) => Math.abs(id.value - value) <= slack);
    if (near.length === 1) return near[0].puzzle;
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
    throw new NonoforgeError(
      `${name}: line ${line}: ${quote(cell)} may be ${readings.dmy} or ${readings.mdy}; give --date-order dmy or --date-order mdy`,
    );
  }
}
