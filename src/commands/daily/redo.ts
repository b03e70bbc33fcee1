import { resolveRetitler } from '../../formats/pack/language-option.js';
import { weekdayOf } from '../../support/dates.js';
import { NonoforgeError, quote } from '../../support/errors.js';
import { builtInTag } from '../../support/language/built-in.js';
import { askedOf, isMadeAsScheduled, languageOf } from './asked.js';
import type { Calendar } from './calendar.js';
import type { CalendarOptions } from './options.js';
import type { Dates } from './range.js';
import type { DayLanguage, Extension } from './recipe.js';
import { ANY_TIER, defaultSlot, isChosen, type Schedule, type Slot, slotsOn, type WantedSlot } from './schedule.js';
import { namesPuzzle, parseWanted } from './schedule-entry.js';
import type { SplitFolder } from './split.js';
import { subjectsOf } from './subject-log.js';

/** Why players may have seen a day, if they may. */
export function whySeen(date: string, today: string, folder?: SplitFolder): string | false {
  return folder?.holds(date) ? 'already published' : date < today ? 'past' : date === today && 'today';
}

export const mayBeSeen = (day: string, why: string, advice: string): NonoforgeError =>
  new NonoforgeError(`${day} is ${why}, so players may have seen it; ${advice}`);

/** Refuses a day that is not there, and without `force` one that players may have seen. */
export function checkRedo(dates: Dates, calendar: Calendar, schedule: Schedule, folder?: SplitFolder, force?: boolean) {
  for (const date of dates.redo) {
    if (!calendar.dates.has(date)) {
      const isOff = slotsOn(schedule, date).length === 0;
      const first = isOff ? `, a day off in the schedule; give it an entry under the schedule's "dates", then` : ';';
      const advice = `add the day with --from ${date} --days 1`;
      throw new NonoforgeError(`--redo: ${calendar.path} has no puzzle on ${date}${first} ${advice}`);
    }
    const seen = whySeen(date, dates.today, folder);
    if (seen && !force) throw mayBeSeen(`--redo: ${date}`, seen, 'give --force to replace it anyway');
  }
}

/** The run with these days added to it, each as it was asked to be but for what is `given`. */
export async function withRedo(
  run: Extension,
  dates: readonly string[],
  calendar: Calendar,
  given: CalendarOptions,
): Promise<Extension> {
  if (dates.length === 0) return run;
  const overrides = new Map(run.schedule.dates);
  const redo = new Map<string, DayLanguage>();
  const discards = [...run.discards];
  for await (const { date, lines } of calendar.days()) {
    if (!dates.includes(date)) continue;
    const slots = slotsAgain(date, run, calendar, given);
    if (slots.length === 0) throw new NonoforgeError(`--redo: the schedule has no puzzle on ${date}`);
    overrides.set(date, slots);
    redo.set(date, given.language === undefined ? await languageAgain(date, run.language, calendar) : run.language);
    for (const puzzle of lines.map((line) => JSON.parse(line)))
      discards.push({ date, id: puzzle.id, subject: subjectsOf(puzzle)[0] });
  }
  const schedule = { ...run.schedule, dates: overrides };
  return { ...run, schedule, redo, discards, dates: [...run.dates, ...dates].sort() };
}

/** An override that the schedule has gained since holds too. A chosen puzzle gives way to its weekday's usual kind. */
function slotsAgain(date: string, run: Extension, calendar: Calendar, given: CalendarOptions): readonly Slot[] {
  const { schedule, tiers, colours } = run;
  const slots = slotsOn(schedule, date);
  const asked = calendar.asked.get(date) ?? slots.map((slot) => askedOf(slot));
  const plain = {
    ...defaultSlot(weekdayOf(date), tiers),
    except: slots.find((slot): slot is WantedSlot => !isChosen(slot))?.except,
  };
  const usual = schedule.week[weekdayOf(date)];
  const graded = <Entry extends object>(entry: Entry): Entry => {
    const { tier = ANY_TIER } = Object(entry);
    return tier === ANY_TIER || tiers.some(({ name }) => name === tier) ? entry : { ...entry, tier: plain.tier };
  };
  if (given.schedule !== undefined || !isMadeAsScheduled(date, schedule, calendar)) return slots.map(graded);
  return asked.map(({ language: _, ...entry }, position) => {
    if (namesPuzzle(entry)) return graded({ ...(usual[position] ?? usual[0] ?? plain), insteadOf: entry });
    if ((given.colours ?? given.colors) !== undefined) entry.colours = colours;
    if (given.except !== undefined) entry.except = undefined;
    return parseWanted(graded(entry), `${calendar.path}: ${date}: asked`, plain, tiers);
  });
}

async function languageAgain(date: string, language: DayLanguage, calendar: Calendar): Promise<DayLanguage> {
  const name = languageOf(calendar.asked.get(date)?.[0], language.name);
  if (name === language.name) return language;
  // A day has only the name of the user's own catalogue.
  if (name !== undefined && builtInTag(name) === undefined)
    throw new NonoforgeError(`--redo: ${date} was made with --language ${quote(name)}; give that again`);
  return { name, retitler: await resolveRetitler({ language: name }) };
}
