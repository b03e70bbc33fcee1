import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { PackHeader } from '../../formats/pack/format.js';
import { formatPeriod } from './period.js';
import { asJson } from './recipe.js';
import { entryOf, isChosen, periodOn, type Schedule, type Slot, slotsOn } from './schedule.js';

const askedSchema = z.looseObject({ language: z.string().optional() }).refine(({ size, file }) => size ?? file);

/** A day's field `asked`: the puzzle's entry as a schedule would spell it out, and the language of its title. */
export type Asked = z.infer<typeof askedSchema>;

export function askedOf(slot: Slot, language?: string): Asked {
  return { ...((!isChosen(slot) && slot.insteadOf) || entryOf(slot, false)), language };
}

/** Undefined for a puzzle that was added by hand, or by a release up to 0.2.0. The calendar's settings stand for it. */
export function askedIn(puzzle: Puzzle): Asked | undefined {
  return askedSchema.safeParse(Object(puzzle).asked).data;
}

export function languageOf(asked: Asked | undefined, usual: string | undefined): string | undefined {
  return asked === undefined ? usual : asked.language;
}

/** False where the schedule has an override for a stored day, and the day was not made from it. */
export function isMadeAsScheduled(
  date: string,
  schedule: Schedule,
  { asked, header }: { readonly asked: ReadonlyMap<string, Asked[]>; readonly header?: PackHeader },
): boolean {
  const period = periodOn(schedule, date);
  const key = schedule.dates.has(date) ? date : period && formatPeriod(period);
  if (key === undefined) return true;
  const day = asked.get(date);
  // Of a day with no record, all that is known is whether any run had the override.
  if (day === undefined)
    return [header?.recipe?.earlierRuns, header?.recipe].flat().some((run) => Object(run).schedule?.dates?.[key]);
  const wanted = slotsOn(schedule, date).map((slot, position) => askedOf(slot, day[position]?.language));
  return isDeepStrictEqual(asJson(wanted), day);
}
