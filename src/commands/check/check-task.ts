import { examine } from '../../core/forge/examine.js';
import { type Clues, sizeOfClues } from '../../core/puzzle/clues.js';
import { designOf } from '../../core/puzzle/design.js';
import type { Proof } from '../../core/solver/verdict.js';
import type { CheckEntry, PuzzlePlace } from '../shared/check-entry.js';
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

function entryOf(place: PuzzlePlace, clues: Clues, proof: Proof, problems: readonly string[]): CheckEntry {
  const { file, number, id, title, width, height } = place;
  if (proof.verdict === 'no-guess') {
    // Spelt out, since spreading is slow enough to show over a million puzzles.
    return { file, number, id, title, width, height, verdict: proof.verdict, passes: proof.passes, problems };
  }
  if (proof.verdict === 'impossible') return { ...place, ...proof, problems };
  const { grid: _, ...findings } = proof;
  const { palette, background } = designOf(clues);
  return { ...place, ...findings, ...(palette && proof.verdict !== 'unknown' && { palette, background }), problems };
}
