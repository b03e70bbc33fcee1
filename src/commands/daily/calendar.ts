import { DEFAULT_TIERS } from '../../core/difficulty/tiers.js';
import type { PackHeader } from '../../formats/pack/format.js';
import { holdsPack } from '../../formats/pack/overwrite-guard.js';
import { oneLine, PackReader } from '../../formats/pack/reader.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import { NonoforgeError, refusalIn } from '../../support/errors.js';
import { giveWay } from '../../support/jobs/give-way.js';
import { proveAgain } from '../shared/proven.js';
import { type Asked, askedIn } from './asked.js';
import { subjectsOf } from './subject-log.js';

/** One date of a calendar. */
export interface Day {
  readonly date: string;
  /** Each puzzle as one line of JSON. */
  readonly lines: readonly string[];
}

/** What a calendar file holds, but for the puzzles themselves, which `days` streams. */
export class Calendar {
  header: PackHeader | undefined;
  /** For each date, the subjects of each of its puzzles. */
  readonly dates = new Map<string, string[][]>();
  /** For each date that records it, what its puzzles were asked to be. */
  readonly asked = new Map<string, Asked[]>();
  /** The date of each picture, by the key that it shares with its mirror images. */
  readonly pictures = new Map<number, string>();
  private inOrder = true;

  private constructor(readonly path: string) {}

  /** Reads and proves every day. Where `path` holds no calendar, the result is empty. */
  static async read(path: string, signal: AbortSignal | undefined): Promise<Calendar> {
    const calendar = new Calendar(path);
    if (!(await holdsPack(path))) return calendar;
    await calendar.scan(signal).catch((error) => {
      const advice =
        'The file is left as it is, since daily never replaces a calendar. Mend it, restore it or move it away.';
      throw new NonoforgeError(`${refusalIn(error)}\n${advice}`);
    });
    return calendar;
  }

  /** The days in date order, each puzzle's text as the file has it. */
  async *days(): AsyncGenerator<Day> {
    if (this.dates.size === 0) return;
    if (this.inOrder) return yield* readDays(this.path);
    const linesOn = new Map([...this.dates.keys()].sort().map((date): [string, string[]] => [date, []]));
    for await (const { date, lines } of readDays(this.path)) linesOn.get(date)?.push(...lines);
    for (const [date, lines] of linesOn) yield { date, lines };
  }

  private async scan(signal: AbortSignal | undefined): Promise<void> {
    const reader = await PackReader.open(this.path);
    let undated: string | undefined;
    let latest = '';
    let index = 0;
    for await (const puzzle of reader.puzzles()) {
      await giveWay(signal);
      const { date } = puzzle;
      const place = `${this.path}: ${puzzleName(index++, puzzle)}`;
      if (date === undefined) {
        undated ??= place;
        continue;
      }
      const proven = proveAgain(puzzle, this.path, DEFAULT_TIERS);
      if (typeof proven === 'string') throw new NonoforgeError(`${place}, on ${date}: ${proven}`);
      this.pictures.set(proven.repeatKey, date);
      this.dates.set(date, [...(this.dates.get(date) ?? []), subjectsOf(puzzle)]);
      const asked = askedIn(puzzle);
      if (asked !== undefined) this.asked.set(date, [...(this.asked.get(date) ?? []), asked]);
      this.inOrder &&= date >= latest;
      latest = date;
    }
    // Only `force` gets this far with an ordinary pack, and replaces it.
    if (this.dates.size === 0 && reader.header.recipe?.command !== 'daily') return;
    if (undated !== undefined) throw new NonoforgeError(`${undated}: date: every puzzle in a calendar needs one`);
    this.header = reader.header;
  }
}

/** Groups consecutive puzzles of one date. */
export async function* readDays(path: string): AsyncGenerator<Day> {
  let day: { date: string; lines: string[] } | undefined;
  for await (const [{ date = '' }, text] of (await PackReader.open(path)).records()) {
    if (day?.date !== date) {
      if (day !== undefined) yield day;
      day = { date, lines: [] };
    }
    day.lines.push(oneLine(text));
  }
  if (day !== undefined) yield day;
}

/** Joins two lists of days that are each in date order. Where both have a date, the added day replaces the kept one. */
export async function* inDateOrder(kept: AsyncGenerator<Day>, added: AsyncIterable<Day>): AsyncGenerator<Day> {
  try {
    let next = await kept.next();
    for await (const day of added) {
      for (; !next.done && next.value.date < day.date; next = await kept.next()) yield next.value;
      if (!next.done && next.value.date === day.date) next = await kept.next();
      yield day;
    }
    for (; !next.done; next = await kept.next()) yield next.value;
  } finally {
    await kept.return(undefined);
  }
}
