import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { forPlayers } from '../../core/puzzle/for-players.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { readPack } from '../../formats/pack/reader.js';
import { packText } from '../../formats/pack/writer.js';
import { isDate, LAST_DATE } from '../../support/dates.js';
import { NonoforgeError, refusalIn } from '../../support/errors.js';
import { AtomicFile, removeLeftovers, writeAtomically } from '../../support/files/atomic-file.js';
import { fileError, onFile } from '../../support/files/file-error.js';
import { type OutputContext, refuseReadOnly } from '../../support/files/output-guard.js';
import { giveWay } from '../../support/jobs/give-way.js';
import { askedIn, languageOf } from './asked.js';
import type { Day } from './calendar.js';
import type { Dates } from './range.js';

/** What a run did in the folder of day files. */
export interface SplitSummary {
  readonly folder: string;
  /** The last date that may be published. Absent where all may. */
  readonly until?: string;
  readonly written: number;
  /** Files that were right already, and were not touched. */
  readonly unchanged: number;
  /** Files of days after `until`, which the calendar still holds. */
  readonly removed: number;
  /** Files named for days after `until` that were left, since the calendar does not hold their puzzles. */
  readonly strays: readonly string[];
}

/** The folder of one pack a day. Show it every day with `review` before the calendar is written, and then `publish`. */
export class SplitFolder {
  private readonly names: ReadonlySet<string>;
  private readonly toWrite = new Set<string>();
  private readonly toRemove = new Set<string>();
  private unchanged = 0;
  private written = 0;

  constructor(
    private readonly folder: string,
    private readonly dates: Dates,
    /** For days that don't record their own. */
    private readonly language: string | undefined,
    private readonly options: OutputContext,
  ) {
    try {
      new AtomicFile(join(folder, 'trial')).discard();
      this.names = new Set(existsSync(folder) ? readdirSync(folder) : []);
    } catch (error) {
      throw fileError(folder, 'write', (error instanceof NonoforgeError && error.cause) || error);
    }
  }

  holds(date: string): boolean {
    return this.names.has(`${date}.json`);
  }

  /** Refuses where publishing the day would change a puzzle that players may have seen. */
  async review(day: Day): Promise<void> {
    const { date } = day;
    const { range, until, today, redo } = this.dates;
    const isRedone = redo.includes(date);
    await giveWay(this.options.signal);
    // Unless told how far to publish, a run adds no later day and takes none back, and a redo alone adds none at all.
    if (until === undefined && !(this.holds(date) ? range || isRedone : range && date <= today)) return;
    const holds = this.holds(date) ? await this.compare(day) : 'nothing';
    if (this.isLater(date)) {
      if (holds === 'the same' || holds === 'an older copy' || (isRedone && holds !== 'nothing'))
        this.toRemove.add(this.pathOf(date));
    } else if (holds === 'the same') {
      this.unchanged++;
    } else if (holds !== 'something else' || this.options.force) {
      refuseReadOnly(this.pathOf(date), '--split', this.options);
      this.toWrite.add(date);
    } else {
      throw new NonoforgeError(
        `${this.pathOf(date)}: it does not hold the calendar's puzzles for that day, and a published day must not change. ` +
          'Check --out and --split, or give --force to replace it',
      );
    }
  }

  async publish(days: AsyncIterable<Day>): Promise<void> {
    const { folder, toWrite, toRemove } = this;
    for (const path of toRemove) onFile(path, 'write', () => rmSync(path, { force: true }));
    for (const name of this.names) {
      const interrupted = /^\.(.{10}\.json)\..*\.tmp$/.exec(name);
      if (interrupted) removeLeftovers(join(folder, interrupted[1]));
    }
    for await (const day of toWrite.size > 0 ? days : []) {
      await giveWay(this.options.signal);
      if (!toWrite.has(day.date)) continue;
      // The calendar is the durable copy, and the next run mends a file that a power cut emptied.
      writeAtomically(this.pathOf(day.date), this.textOf(day), { durable: false });
      this.written++;
    }
  }

  summary(): SplitSummary {
    const { folder, written, unchanged, toRemove } = this;
    const { range, until = range && this.dates.today } = this.dates;
    const strays = [...this.names]
      .flatMap((name) => /^(.{10})\.json$/.exec(name)?.[1] ?? [])
      .filter((date) => isDate(date) && this.isLater(date) && !toRemove.has(this.pathOf(date)))
      .map((date) => this.pathOf(date))
      .sort();
    const last = until === LAST_DATE ? undefined : until;
    return { folder, until: last, written, unchanged, removed: toRemove.size, strays };
  }

  /** An older copy has the day's puzzles, with some detail such as a private field, or a title that was since edited. */
  private async compare(day: Day): Promise<'nothing' | 'the same' | 'an older copy' | 'something else'> {
    const path = this.pathOf(day.date);
    const text = onFile(path, 'read', () => readFileSync(path, 'utf8'));
    if (text === '') return 'nothing';
    if (withoutRecipe(text) === withoutRecipe(this.textOf(day))) return 'the same';
    const held = await readPack(path).catch(refusalIn);
    const ids = day.lines.map((line) => JSON.parse(line).id);
    const isOlder = typeof held !== 'string' && held.puzzles.map(({ id }) => id).join() === ids.join();
    return isOlder ? 'an older copy' : 'something else';
  }

  /** Of the calendar's recipe only the language goes in: its seed gives away later days, and its schedule the chosen ones. */
  private textOf({ date, lines }: Day): string {
    const puzzles: Puzzle[] = lines.map((line) => JSON.parse(line));
    const language = languageOf(askedIn(puzzles[0]), this.language);
    return packText({ command: 'daily', date, language }, puzzles.map(forPlayers));
  }

  private isLater(date: string): boolean {
    return date > (this.dates.until ?? LAST_DATE);
  }

  private pathOf(date: string): string {
    return join(this.folder, `${date}.json`);
  }
}

/** An upgrade or a change of settings alone is no reason to touch a published file. */
function withoutRecipe(text: string): string {
  return text.replace(/^ {2}"recipe": .*/m, '');
}
