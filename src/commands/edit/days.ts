// A calendar's rules, which are those of `daily --redo`.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Recipe } from '../../formats/pack/format.js';
import { readPack } from '../../formats/pack/reader.js';
import { packText } from '../../formats/pack/writer.js';
import { NonoforgeError, refusalIn } from '../../support/errors.js';
import { groupBy } from '../../support/group-by.js';
import type { Work } from '../../web/editor/work.js';
import { daily } from '../daily/daily.js';
import { parseDates } from '../daily/range.js';
import { asJson, discardsIn } from '../daily/recipe.js';
import { mayBeSeen, whySeen } from '../daily/redo.js';
import { daysOffIn } from '../daily/schedule.js';
import { loadSettings, settingsIn } from '../daily/settings.js';
import { SplitFolder } from '../daily/split.js';
import { subjectsOf } from '../daily/subject-log.js';
import { movedSettings, NONE } from '../shared/calendar-settings.js';
import { type Outcome, outcomesOf, puzzlesIn } from './outcome.js';
import type { Options, Stored } from './stored.js';

/** The days that players may have seen, each with why. */
export function closedDays({ items, recipe }: Stored, options: Options): Record<string, string> {
  if (options.force) return {};
  const dates = parseDates({ redo: 'today', timeZone: settingsIn(recipe, options.pack).timeZone });
  const folder = options.split === undefined ? undefined : new SplitFolder(options.split, dates, undefined, options);
  const days = items.flatMap(({ puzzle }) => puzzle?.date ?? []);
  return Object.fromEntries(days.map((date) => [date, whySeen(date, dates.today, folder)]).filter(([, why]) => why));
}

/** The dates that the schedule leaves empty. A calendar whose schedule can't be read still opens, with none. */
export async function daysOff({ items, recipe }: Stored, { pack, onWarning }: Options): Promise<string[]> {
  const dates = items.flatMap(({ puzzle }) => puzzle?.date ?? []).sort();
  const loaded = await loadSettings({ out: pack, pool: NONE, language: NONE }, settingsIn(recipe, pack)).catch(
    (error) => void onWarning(`Days off are shown as missing: ${refusalIn(error)}`),
  );
  return loaded && dates[0] ? daysOffIn({ from: dates[0], to: dates[dates.length - 1] }, loaded.made.schedule) : [];
}

/** The page keeps these days from changing too, but midnight may have passed since it was opened. */
export function refuseClosedDays(stored: Stored, puzzles: readonly Puzzle[], options: Options): void {
  const byDate = (list: readonly Puzzle[]) => groupBy(list, ({ date }) => date);
  const [before, after] = [byDate(stored.items.flatMap(({ puzzle }) => puzzle ?? [])), byDate(puzzles)];
  for (const [date, why] of Object.entries(closedDays(stored, options))) {
    if (isDeepStrictEqual(asJson(before.get(date)), asJson(after.get(date)))) continue;
    throw mayBeSeen(date, why, 'undo that change, or start edit again with --force');
  }
}

/** The recipe with the skipped puzzles on record, so that no later run brings one back. */
export function withDiscards(recipe: Recipe, outcomes: readonly Outcome[]): Recipe {
  const skipped = outcomes.flatMap(({ item: { skipped, puzzle } }) =>
    skipped && puzzle?.date ? { date: puzzle.date, id: puzzle.id, subject: subjectsOf(puzzle)[0] } : [],
  );
  const discards = new Map([...discardsIn(recipe), ...skipped].map((discard) => [discard.id, discard]));
  for (const { id } of puzzlesIn(outcomes)) discards.delete(id);
  return { ...recipe, redone: discards.size > 0 ? [...discards.values()] : undefined };
}

/** Other puzzles for a day, or those of a missing one. `daily` makes them in a copy, so the calendar waits for a save. */
export async function makeDay(date: string, stored: Stored, work: Work, { pack, signal }: Options, scratch: string) {
  const outcomes = outcomesOf(stored, work);
  const out = join(scratch, 'calendar.json');
  const settings = movedSettings(settingsIn(stored.recipe, pack), pack, out);
  const puzzles = puzzlesIn(outcomes);
  await writeFile(out, packText({ ...withDiscards(stored.recipe, outcomes), settings }, puzzles));
  const run = { out, signal, force: true };
  const isThere = puzzles.some((puzzle) => puzzle.date === date);
  const { missed } = await (isThere ? daily({ ...run, redo: date }) : daily({ ...run, from: date, days: 1 }));
  const made = (await readPack(out)).puzzles.filter((puzzle) => puzzle.date === date);
  if (missed.length === 0 && made.length > 0) return made;
  throw new NonoforgeError(`${date}: ${missed[0]?.reason ?? 'the schedule has no puzzle on this day'}`);
}
