import type { Entry } from './data.js';
import { isSolved, loadProgress } from './progress.js';
import { dateText, say } from './text.js';

/** The date where the player is. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Dates as a player wants them: from `last` back to the first, and only then those after it. */
export function latestFirst(last: string): (one: string, other: string) => number {
  return (one, other) => (one <= last && other <= last ? other.localeCompare(one) : one.localeCompare(other));
}

function nearestDay(entries: readonly Entry[]): Entry | undefined {
  const compare = latestFirst(today());
  const dated = entries.filter(({ puzzle }) => puzzle.date !== undefined);
  return dated.sort((a, b) => compare(a.puzzle.date ?? '', b.puzzle.date ?? ''))[0];
}

/** Today's puzzle, or else one that is under way, or else the latest unsolved day, or else the first easy puzzle. */
export function suggestion(entries: readonly Entry[], easiest: string): { label: string; entry: Entry } | undefined {
  const open = entries.filter((entry) => !isSolved(entry));
  const day = nearestDay(open);
  if (day?.puzzle.date === today()) return { label: say('playToday'), entry: day };
  const started = open.filter(({ puzzle }) => loadProgress(puzzle.id).marks !== '');
  if (started.length > 0) return { label: say('continue'), entry: nearestDay(started) ?? started[0] };
  if (day?.puzzle.date !== undefined)
    return { label: say('playDay', { date: dateText(day.puzzle.date, 'day') }), entry: day };
  const entry = open.find(({ puzzle }) => puzzle.tier === easiest) ?? open[0];
  return entry && { label: say('play'), entry };
}

/** The next unsolved puzzle in the file. In a calendar it goes no further than today while earlier days are open. */
export function nextAfter({ puzzle, number }: Entry, entries: readonly Entry[]): Entry | undefined {
  const open = (some: readonly Entry[]): Entry[] =>
    some.filter((entry) => entry.puzzle.id !== puzzle.id && !isSolved(entry));
  const [later, earlier] = [open(entries.slice(number)), open(entries.slice(0, number))];
  const now = today();
  const due = later.find((entry) => (entry.puzzle.date ?? now) <= now);
  return (
    due ??
    nearestDay([...earlier, ...later].filter(({ puzzle: { date = '' } }) => date <= now)) ??
    later[0] ??
    earlier[0]
  );
}
