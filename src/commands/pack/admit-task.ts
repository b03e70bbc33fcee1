import { type AdmissionRules, admit } from '../../core/forge/admit.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { oneLine } from '../../formats/pack/reader.js';
import { kinOf } from '../../formats/pack/schema.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import { NonoforgeError } from '../../support/errors.js';
import { type Tile, tileOf } from '../shared/mosaics.js';
import { prover } from '../shared/prove-files.js';
import { repeatKeyOf } from '../shared/proven.js';
import { type TierRule, tierProblem } from '../shared/tier-rule.js';
import { SORT_KEYS, type SortKey } from './sort-keys.js';

export interface Rules extends AdmissionRules {
  readonly keepTiers?: readonly string[];
  readonly sortKeys: readonly SortKey[];
  /** Where the result is a calendar: how to judge the tiers of its days. */
  readonly calendar?: TierRule;
}

/** `index` is the puzzle's place in its file. */
type Read = { readonly puzzle: Puzzle; readonly index: number; readonly mendedCells: number };

/** A puzzle whose fate is that of its mosaic. It is proven, unless it has a `flaw`. */
export type ReadTile = Read & Tile & { readonly flaw?: string };

/** A proven puzzle, ready for writing. */
export type Admitted = ReturnType<typeof admitted>;

export type Refused = { readonly reason: string; readonly message: string };

/** A sound puzzle that `--tier` leaves out is not rejected. */
export const FILTERED = 'filtered';

export type Outcome = Admitted | ReadTile | Refused | typeof FILTERED;

export const prove = prover(import.meta.url, (reading, rules: Rules & { file: string }): Outcome => {
  const { stated, examined, name, index } = reading;
  const { stored } = stated;
  const about = (cause: string): string => `${puzzleName(index, stored ?? stated)}: ${cause}`;
  if (rules.calendar) {
    const undated = "it has no date, so it can't be part of a calendar; give it one, or gather it apart";
    if (stored?.date === undefined) throw new NonoforgeError(`${name}: ${about(undated)}`);
    const { measures, discrepancies } = examined;
    if (measures && Object.keys(discrepancies).length === 0 && !tierProblem(stored, measures, rules.calendar)) {
      // A sound day may be published already, so it stays as it is.
      const line = reading.json && oneLine(reading.json);
      return isWanted(stored, rules) ? admitted({ puzzle: stored, index, mendedCells: 0 }, rules, line) : FILTERED;
    }
  }
  const result = admit(stated, rules.file, rules, examined);
  // A tile that is a day of a calendar stands alone.
  const tile = stored?.date === undefined ? tileOf(result.kept ? result.puzzle : stored) : undefined;
  if (!result.kept) {
    const message = about(result.message);
    if (stored && tile) return { ...tile, puzzle: stored, index, mendedCells: 0, flaw: message };
    return { reason: result.reason, message };
  }
  const read = { puzzle: result.puzzle, index, mendedCells: result.mendedCells };
  if (tile) return { ...tile, ...read };
  return isWanted(read.puzzle, rules) ? admitted(read, rules) : FILTERED;
});

export function isWanted({ difficulty }: Puzzle, { keepTiers }: Rules): boolean {
  return keepTiers?.includes(difficulty.tier) ?? true;
}

export function admitted({ puzzle, index, mendedCells }: Read, rules: Rules, json = JSON.stringify(puzzle)) {
  const kin = rules.sortKeys.includes('progression') ? kinOf(puzzle) : undefined;
  return {
    json,
    index,
    id: puzzle.id,
    // The mirror image of a generated puzzle counts as a repeat, unless a calendar has it already.
    mirrorKey: puzzle.source.kind === 'generated' && !rules.calendar ? repeatKeyOf(puzzle) : undefined,
    tier: puzzle.difficulty.tier,
    mendedCells,
    sortValues: rules.sortKeys.map((key) => SORT_KEYS[key](puzzle, rules.tiers)),
    likeness: kin && { subject: kin.mosaic?.name ?? kin.subject ?? puzzle.title, mosaic: kin.mosaic?.name },
  };
}
