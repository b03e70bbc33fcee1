import { isDeepStrictEqual } from 'node:util';
import type { Tiers } from '../../core/difficulty/tiers.js';
import { admit } from '../../core/forge/admit.js';
import type { ChangeBudget } from '../../core/forge/change-budget.js';
import { designOf } from '../../core/puzzle/design.js';
import { pictureOfSolution } from '../../core/puzzle/picture.js';
import type { AllMeasures, Mosaic, Puzzle, Rejection, StatedPuzzle } from '../../core/puzzle/puzzle.js';
import { mirrorKey } from '../../core/puzzle/symmetry.js';
import { boundMosaic, kinOf } from '../../formats/pack/schema.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import { type PuzzleBatch, puzzlesIn } from '../../formats/read-puzzles.js';
import { NonoforgeError } from '../../support/errors.js';
import type { Task } from '../../support/jobs/pool.js';
import { type TierRule, tierProblem } from '../shared/tier-rule.js';
import type { Likeness } from './progression.js';
import { type SortKey, type SortValue, sortValues } from './sort-keys.js';

export interface Rules {
  readonly tiers: Tiers;
  readonly keepTiers?: readonly string[];
  readonly sortKeys: readonly SortKey[];
  readonly repair?: ChangeBudget;
  readonly timeout: number;
  /** Where the result is a calendar: how to judge the tiers of its days. */
  readonly calendar?: TierRule;
}

/** Where a puzzle was read. */
export interface Origin {
  readonly file: string;
  /** The file's place among the inputs, counted from 0. Two of them may have one name. */
  readonly input: number;
  /** The puzzle's place in the file, counted from 0. */
  readonly index: number;
}

export interface Admission extends Omit<Origin, 'index'> {
  readonly batch: PuzzleBatch;
  readonly rules: Rules;
}

/** A puzzle whose fate is that of its mosaic. */
export interface Tile extends Origin {
  readonly kind: 'tile';
  /** Proven, unless it has a `flaw`. */
  readonly puzzle: Puzzle;
  readonly mosaic: Mosaic;
  readonly mendedCells: number;
  readonly flaw?: string;
}

export interface Admitted extends Origin {
  readonly kind: 'admitted';
  readonly json: string;
  readonly id: string;
  /** For generated puzzles, whose mirror images count as repeats, unless a calendar has them already. */
  readonly mirrorKey?: number;
  readonly tier: string;
  readonly mendedCells: number;
  readonly sortValues: readonly SortValue[];
  /** For `--sort progression`. */
  readonly likeness?: Likeness;
}

export type Outcome =
  | Admitted
  | Tile
  | { readonly kind: 'rejected'; readonly input: number; readonly rejection: Rejection }
  | { readonly kind: 'filtered'; readonly input: number };

/** Proves a batch of puzzles and readies those that pass for writing. */
export function admitBatch({ batch, file, input, rules }: Admission): Outcome[] {
  return puzzlesIn(batch).map((stated, offset) => {
    const index = batch.first + offset;
    if (rules.calendar && stated.stored?.date === undefined) {
      const name = `${batch.name}: ${puzzleName(index, stated.stored ?? stated)}`;
      throw new NonoforgeError(
        `${name}: it has no date, so it can't be part of a calendar; give it one, or gather it apart`,
      );
    }
    return outcomeOf(stated, 'texts' in batch ? batch.texts[offset].trim() : '', { file, input, index }, rules);
  });
}

/** `text` is the puzzle's JSON, where it comes from a pack. */
function outcomeOf(stated: StatedPuzzle, text: string, origin: Origin, rules: Rules): Outcome {
  const { file, input, index } = origin;
  const { stored } = stated;
  const result = admit(stated, file, rules);
  const mosaic = boundMosaic(stored);
  if (!result.kept) {
    const message = `${puzzleName(index, stored ?? stated)}: ${result.message}`;
    if (stored && mosaic) return { kind: 'tile', ...origin, puzzle: stored, mosaic, mendedCells: 0, flaw: message };
    return { kind: 'rejected', input, rejection: { file, reason: result.reason, message } };
  }
  const { puzzle, mendedCells } = result;
  if (mosaic) return { kind: 'tile', ...origin, puzzle, mosaic, mendedCells };
  const day = stored && rules.calendar && isSound(stored, puzzle, rules.calendar) ? stored : undefined;
  if (rules.keepTiers?.includes((day ?? puzzle).difficulty.tier) === false) return { kind: 'filtered', input };
  const outcome = admitted(day ?? puzzle, mendedCells, origin, rules);
  // Parsing and writing again would round a long number in a field of the user's own.
  return day && !text.includes('\n') ? { ...outcome, json: text } : outcome;
}

/** Whether all that a day says is true. It may be published already, so then it stays exactly as it is. */
function isSound(day: Puzzle, proven: Puzzle, tierRule: TierRule): boolean {
  const asStored = { ...proven, difficulty: day.difficulty };
  const measures = Object.entries(proven.difficulty).filter(([name]) => name !== 'tier' && name in day.difficulty);
  return (
    JSON.stringify(asStored) === JSON.stringify(day) &&
    isDeepStrictEqual({ ...day.difficulty, ...Object.fromEntries(measures) }, day.difficulty) &&
    tierProblem(day, proven.difficulty as AllMeasures, tierRule) === undefined
  );
}

export function admitted(puzzle: Puzzle, mendedCells: number, { file, input, index }: Origin, rules: Rules): Admitted {
  const kin = rules.sortKeys.includes('progression') ? kinOf(puzzle) : undefined;
  return {
    kind: 'admitted',
    json: JSON.stringify(puzzle),
    id: puzzle.id,
    mirrorKey:
      puzzle.source.kind === 'generated' && !rules.calendar
        ? mirrorKey(pictureOfSolution(puzzle.solution, designOf(puzzle)))
        : undefined,
    tier: puzzle.difficulty.tier,
    mendedCells,
    sortValues: sortValues(puzzle, rules.sortKeys, rules.tiers),
    likeness: kin && { subject: kin.mosaic?.name ?? kin.subject ?? puzzle.title, mosaic: kin.mosaic?.name },
    file,
    input,
    index,
  };
}

export const admitTask: Task<Admission, Outcome[]> = { module: import.meta.url, run: admitBatch };
