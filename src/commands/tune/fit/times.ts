import { MEASURE_NAMES, type MeasureName, SCALES } from '../../../core/difficulty/scales.js';
import { sideOf } from '../../../core/puzzle/size.js';
import { counted } from '../../../support/words.js';
import type { Measured } from '../measure-task.js';
import type { Play } from '../plays/read-plays.js';
import { type Group, groupsOf, type Scored } from './groups.js';
import { evenTimes, logScore } from './players.js';
import { fewestTimed } from './timed-cutoffs.js';
import { trendOf } from './trend.js';

export type Played = Measured & Scored & { readonly plays: readonly Play[] };

/** Chance gives a slope this many standard errors from the truth once in 100 times. */
const SURE = 2.576;
/** And this many once in 10. Once the whole shows a rise, that is evidence enough for one group of sizes. */
const LIKELY = 1.645;
/** Another measure is pointed out where it correlates better by this much. */
const CLEARLY_BETTER = 0.1;

/** Larger grids take more passes and more time whatever their logic, so only puzzles of like size are compared. */
function trendIn(groups: readonly Group<Played & { log: number }>[], by: MeasureName) {
  const puzzles = groups.flatMap(({ members }) => members);
  return trendOf({
    x: puzzles.map((puzzle) => logScore({ size: puzzle.size, by, score: SCALES[by].score(puzzle) })),
    y: puzzles.map(({ log }) => log),
    side: puzzles.map(({ size }) => Math.log(sideOf(size))),
    group: groups.flatMap(({ members }, at) => members.map(() => at)),
  });
}

/** What the plays say of the puzzles, and their groups of sizes, some of them `telling` enough to place cut-offs. */
export function studyTimes(played: readonly Played[], tierCount: number) {
  const [{ by }] = played;
  const { logs, error: playersError, players } = evenTimes(played);
  const timed = played.map((puzzle, at) => ({ ...puzzle, log: logs[at] }));
  const groups = groupsOf(timed, tierCount);
  const { slope, error, correlation } = trendIn(groups, by);
  const doubt = SURE * Math.hypot(error, playersError);
  const verdict = played.length < fewestTimed(tierCount) ? 'too-few' : slope > doubt ? 'related' : 'no-relation';

  const name = SCALES[by].nouns[1];
  const [factor, least, most] = [slope, slope - doubt, slope + doubt].map((power) => (2 ** power).toFixed(1));
  const range = Number.isFinite(doubt) ? ` Allowing for chance, that is ${least} to ${most} times.` : '';
  const conclusion = {
    'too-few': `Too few data: times for ${counted(played.length, 'puzzle')}, and a fit needs ${fewestTimed(tierCount)}.`,
    'no-relation': `No relation that tiers can use: twice the ${name} take ${factor} times as long.${range}`,
    related: `Times rise with ${name}: at one size, twice the ${name} take ${factor} times as long.${range}`,
  }[verdict];
  const [best] = MEASURE_NAMES.map((measure) => ({ measure, ...trendIn(groups, measure) }))
    .filter((each) => each.slope > SURE * each.error && each.correlation >= Math.max(0, correlation) + CLEARLY_BETTER)
    .sort((a, b) => b.correlation - a.correlation);
  const advice = best ? ` The measure ${best.measure} follows these times better: try --by ${best.measure}.` : '';

  const evened = groups.map((group) => {
    const own = trendIn([group], by);
    const members = group.members.map((puzzle, at) => {
      const toSize = own.sideSlope * Math.log(sideOf(group.size) / sideOf(puzzle.size));
      return { ...puzzle, log: puzzle.log + toSize, held: own.held[at] + toSize };
    });
    return { ...group, members, telling: verdict === 'related' && own.slope > LIKELY * own.error };
  });
  const findings = {
    plays: played.reduce((sum, { plays }) => sum + plays.length, 0),
    puzzles: played.length,
    players,
    verdict,
    conclusion: verdict === 'too-few' ? conclusion : conclusion + advice,
    power: verdict === 'related' ? slope : undefined,
  } as const;
  return { findings, groups: evened };
}
