import { examine } from '../../core/forge/examine.js';
import { sizeOfClues } from '../../core/puzzle/clues.js';
import { entryOf } from '../shared/check-entry.js';
import { tileOf } from '../shared/mosaics.js';
import { prover } from '../shared/prove-files.js';
import { type TierRule, tierProblem } from '../shared/tier-rule.js';

export interface Rules {
  readonly file: string;
  readonly tierRule: TierRule;
  readonly seconds: number;
}

/** With a pack's entry come the hash of its clues, whatever id the pack gives it, and its tile unless it is a day. */
export const prove = prover(import.meta.url, ({ stated: puzzle, examined, index }, rules: Rules) => {
  const { file, tierRule, seconds } = rules;
  const { stored, title } = puzzle;
  const { id, proof, measures, discrepancies } =
    examined.proof.verdict === 'unknown' ? examine(puzzle, seconds) : examined;
  const place = { file, number: index + 1, id: stored?.id ?? id, title, ...sizeOfClues(puzzle) };
  const wrongTier = stored && measures && tierProblem(stored, measures, tierRule);
  const entry = entryOf(place, puzzle, proof, Object.values(discrepancies).concat(wrongTier ?? []));
  return { entry, hash: stored && id, tile: stored?.date === undefined ? tileOf(stored) : undefined };
});
