import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { daily, generate } from '../../src/index.js';
import { WEEKDAYS } from '../../src/support/dates.js';
import { readJson, scratchFolder } from './command.js';

export function scheduleOf(fields) {
  return { format: 'nonoforge-schedule', version: 1, ...fields };
}

/** The same entry on every weekday. The default is quick to draw. */
export function everyDay(entry = { size: 10, tier: 'any', style: 'blob' }, fields = {}) {
  return scheduleOf({ week: Object.fromEntries(WEEKDAYS.map((weekday) => [weekday, entry])), ...fields });
}

/** A scratch folder, with `run` to extend the calendar in it. The calendar starts on Monday 4 January 2027. */
export function calendarFolder() {
  const folder = scratchFolder();
  const at = (...path) => join(folder, ...path);
  const out = at('calendar.json');
  return {
    folder,
    at,
    out,
    run: (options) =>
      daily({ from: '2027-01-04', seed: 'secret-seed', schedule: everyDay(), jobs: 1, out, ...options }),
    read: (name = 'calendar.json') => readJson(folder, name),
    /** Saves a file as another program would lay it out. */
    save(name, value) {
      writeFileSync(at(name), JSON.stringify(value, null, 2));
      return at(name);
    },
    async blobs(count, size, tier = undefined) {
      const pack = at(`blobs-${size}-${tier}.json`);
      await generate({ count, size, tier, style: 'blob', seed: 'pool', jobs: 1, out: pack });
      return readJson(pack).puzzles;
    },
  };
}

export function packOf(puzzles) {
  return { format: 'nonoforge-pack', version: 1, puzzles };
}

/** The left-to-right mirror image, with the id and the colours left as they were. */
export function mirrored(puzzle) {
  return {
    ...puzzle,
    rows: puzzle.rows.map((clue) => clue.toReversed()),
    columns: puzzle.columns.toReversed(),
    solution: puzzle.solution.map((row) => [...row].reverse().join('')),
  };
}

export const TWO_SOLUTIONS = {
  id: 'diagonal',
  width: 2,
  height: 2,
  rows: [[1], [1]],
  columns: [[1], [1]],
  solution: ['#.', '.#'],
  difficulty: { tier: 'easy', passes: 2 },
  source: { kind: 'imported' },
};

export const idsOf = (puzzles) => puzzles.map(({ id }) => id);
export const datesOf = (puzzles) => puzzles.map(({ date }) => date);

/** A drawn day as its file has it. */
export const published = ({ asked: _, ...puzzle }) => puzzle;
