import { median } from 'simple-statistics';
import { SCALES } from '../../../core/difficulty/scales.js';
import { sideOf } from '../../../core/puzzle/size.js';
import { remembered } from '../../../support/group-by.js';
import type { Play } from '../plays/read-plays.js';
import { runningSums } from './cutoffs.js';
import type { Scored } from './groups.js';
import { groupMeans, minus, trendOf } from './trend.js';

/** An effect is shrunk as if it had this many more plays, all of them ordinary. */
const ORDINARY_PLAYS = 1;
const ROUNDS = 10;
/** Players are compared once this many plays, or half of them, are not their player's first. */
const FEWEST_RETURNS = 30;
/** Some measures may be 0, which has no logarithm. */
const STAND_IN_FOR_ZERO = 0.5;

/** The logarithm of a score against what is usual at its size. */
export function logScore({ size, by, score }: Scored): number {
  return Math.log((score || STAND_IN_FOR_ZERO) / SCALES[by].unit(sideOf(size)));
}

/**
 * Each puzzle's median log time, once each play is rid of its player's speed: log time = puzzle + player + noise.
 * `players` is present where they were compared, and `error` is what that adds to the doubt about the times' slope.
 */
export function evenTimes(puzzles: readonly (Scored & { readonly plays: readonly Play[] })[]) {
  const plays = puzzles.flatMap((puzzle) => puzzle.plays);
  const puzzle = puzzles.flatMap((each, at) => each.plays.map(() => at));
  const numbers = new Map<string | number, number>();
  // A play without a name is the only play of its player.
  const player = plays.map(({ player }, at) => remembered(numbers, player || at, () => numbers.size));
  const y = plays.map(({ seconds }) => Math.log(seconds));
  const starts = runningSums(puzzles.map((each) => each.plays.length));
  const medians = (times: number[]): number[] =>
    puzzles.map((_, at) => median(times.slice(starts[at], starts[at + 1])));
  if (plays.length - numbers.size < Math.min(FEWEST_RETURNS, plays.length / 2)) return { logs: medians(y), error: 0 };

  const [scores, sides] = [puzzles.map(logScore), puzzles.map(({ size }) => Math.log(sideOf(size)))];
  const [x, side, all] = [puzzle.map((at) => scores[at]), puzzle.map((at) => sides[at]), puzzle.map(() => 0)];
  // Only a player's own plays show what harder puzzles cost, whoever chooses them.
  const own = trendOf({ x, y, side, group: player });
  // A player is shrunk toward those who choose equally hard puzzles. Shrinking toward everyone would bring the bias back.
  const choice = minus(groupMeans(player, x), groupMeans(all, x));
  const alike = trendOf({ x: choice, y: y.map((time, at) => time - own.slope * x[at]), side, group: all });
  let speed = all;
  for (let round = 0; round < ROUNDS; round++) {
    const quirk = groupMeans(puzzle, minus(alike.residuals, speed), ORDINARY_PLAYS);
    speed = groupMeans(player, minus(alike.residuals, quirk), ORDINARY_PLAYS);
  }
  const logs = medians(y.map((time, at) => time - alike.slope * choice[at] - speed[at]));
  return { logs, error: own.error, players: [...numbers.keys()].filter((key) => typeof key === 'string').length };
}
