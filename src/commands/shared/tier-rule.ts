import { scoreText } from '../../core/difficulty/scales.js';
import { gradeOf, scaleOf, type Tiers, tiersOfKind } from '../../core/difficulty/tiers.js';
import { tiersFromRecipe } from '../../core/difficulty/tiers-file.js';
import { hasSeveralColours } from '../../core/puzzle/design.js';
import type { AllMeasures, Puzzle } from '../../core/puzzle/puzzle.js';
import type { Recipe } from '../../formats/pack/format.js';
import { attempt, quote } from '../../support/errors.js';

/** How to judge the tiers that a pack states. */
export interface TierRule {
  /** A stated tier stands if any of these gives it. */
  readonly accepted: readonly Tiers[];
  /** False where a name that none of them has may be another program's, and is left alone. */
  readonly strict: boolean;
}

/** A day's file carries none of its calendar's settings, so nothing says which tiers it was made under. */
export function isDayFile(recipe: Recipe | undefined): boolean {
  return recipe?.command === 'daily' && recipe.date !== undefined;
}

/** By the tiers given, or else by every set that the recipe records: a calendar may have been made under several. */
export function tierRuleFor(given: Tiers | undefined, recipe: Recipe | undefined): TierRule {
  if (given !== undefined) return { accepted: [given], strict: true };
  if (isDayFile(recipe)) return { accepted: [], strict: false };
  const distinct = new Map(runsIn(recipe).map((run) => [JSON.stringify(run?.tiers), run]));
  // Another program may mean something else by `tiers`.
  const recorded = [...distinct.values()].map((run) => attempt(() => tiersFromRecipe(run)));
  return { accepted: recorded.filter((tiers) => tiers !== undefined), strict: false };
}

export function runsIn(recipe: Recipe | undefined): (Recipe | undefined)[] {
  return [recipe, ...(Array.isArray(recipe?.earlierRuns) ? recipe.earlierRuns : [])];
}

export function tierProblem(puzzle: Puzzle, measures: AllMeasures, { accepted, strict }: TierRule): string | undefined {
  const { tier } = puzzle.difficulty;
  const coloured = hasSeveralColours(puzzle);
  const tierBy = (tiers: Tiers): string => gradeOf(measures, puzzle, tiers, coloured);
  if (accepted.some((tiers) => tierBy(tiers) === tier)) return undefined;
  const judge = accepted.find((tiers) => strict || tiers.some(({ name }) => name === tier));
  if (judge === undefined) return undefined;
  const scale = scaleOf(tiersOfKind(judge, coloured));
  return `the tier is given as ${quote(tier)}, but with ${scoreText(scale.score(measures), scale)} it is ${quote(tierBy(judge))}`;
}
