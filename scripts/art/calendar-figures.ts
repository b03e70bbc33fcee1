// Prints what a calendar's pictures owe to filler, and how varied its subjects are. It fails where a target is missed.
import { cluesOf } from '../../src/core/puzzle/clues.js';
import { parsePicture } from '../../src/core/puzzle/picture.js';
import { DEFAULT_TIERS, type Puzzle, readPack, scorePuzzle } from '../../src/index.js';
import { daysBetween, weekdayOf } from '../../src/support/dates.js';
import { looseCells } from './filler.js';

const MOST_FALLING = 0.12;
const LEAST_SUNDAY_SUBJECTS = 95;
const LEAST_GAP_DAYS = 121;

const { puzzles } = await readPack(process.argv[2]);
const rankOf = (tier: string): number => DEFAULT_TIERS.findIndex(({ name }) => name === tier);
const subjectsIn = (days: readonly Puzzle[]): number => new Set(days.map(({ source }) => source.subject)).size;

function report(figure: string, holds = true): void {
  console.log(`${figure}${holds ? '' : ': MISSED'}`);
  if (!holds) process.exitCode = 1;
}

/** A picture that line logic no longer solves has not become easier. */
function falls({ solution, difficulty }: Puzzle): boolean {
  const picture = parsePicture(solution);
  for (const cell of looseCells(picture)) picture.cells[cell] = 0;
  const bare = scorePuzzle(cluesOf(picture));
  return bare !== undefined && rankOf(bare.tier) < rankOf(difficulty.tier);
}

for (const tier of ['hard', 'expert']) {
  const days = puzzles.filter(({ difficulty }) => difficulty.tier === tier);
  const fallen = days.filter(falls).length;
  report(
    `${fallen} of ${days.length} ${tier} days fall a tier without their loose pieces`,
    fallen / days.length <= MOST_FALLING,
  );
}
const sundays = puzzles.filter(({ date = '' }) => weekdayOf(date) === 'sunday');
report(`${sundays.length} Sundays have ${subjectsIn(sundays)} subjects`, subjectsIn(sundays) >= LEAST_SUNDAY_SUBJECTS);
const lastSeen = new Map<string | undefined, string>();
const gaps = puzzles.flatMap(({ source, date = '' }) => {
  const before = lastSeen.get(source.subject);
  lastSeen.set(source.subject, date);
  return before === undefined ? [] : daysBetween(before, date);
});
report(`The least gap before a subject returns is ${Math.min(...gaps)} days`, Math.min(...gaps) >= LEAST_GAP_DAYS);
report(`The first year has ${subjectsIn(puzzles.slice(0, 365))} subjects`);
const flips = puzzles.map(({ source }) => source.changedCells ?? 0);
report(`${flips.filter(Boolean).length} of ${puzzles.length} days have flipped cells, ${Math.max(...flips)} at most`);
