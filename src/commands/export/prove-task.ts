import { gradeOf, type Tiers } from '../../core/difficulty/tiers.js';
import { examine, hasEditedClues } from '../../core/forge/examine.js';
import { isColoured, sizeOfClues } from '../../core/puzzle/clues.js';
import { type Design, designOf } from '../../core/puzzle/design.js';
import { forPlayers } from '../../core/puzzle/for-players.js';
import { mosaicKey } from '../../core/puzzle/mosaic.js';
import type { AllMeasures, Source, StatedPuzzle } from '../../core/puzzle/puzzle.js';
import { formatLineName } from '../../core/solver/board.js';
import type { Proof } from '../../core/solver/verdict.js';
import { kinOf } from '../../formats/pack/schema.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import { type PuzzleBatch, puzzlesIn } from '../../formats/read-puzzles.js';
import type { Particulars, Published } from '../../render/published.js';
import type { Task } from '../../support/jobs/pool.js';
import { counted } from '../../support/words.js';
import type { DateRange } from './date-range.js';

export interface Rules extends DateRange {
  readonly tiers: Tiers;
  /** Assign every tier afresh, rather than keep those that a pack states. */
  readonly regrade: boolean;
}

/** A puzzle as proving it again left it. It has no field of the file's but those named here. */
export interface Examined {
  /** Its position in the file, from 0. */
  readonly index: number;
  /** With a solution only where one is known that fits the clues, and with a tier only where it is no-guess. */
  readonly puzzle: Design & Omit<Particulars, 'solution' | 'tier'> & Partial<Particulars>;
  /** For retitling. */
  readonly source?: Source;
  /** For telling a tile's mosaic from others. It may hold a path, so it is never written. */
  readonly origin?: { readonly mosaic: string; readonly file?: string };
  /** Why players must not get it. */
  readonly flaw?: string;
  /** What the pack said of a sound puzzle that was not true. */
  readonly correction?: string;
}

/** A puzzle fit for players. */
export type SoundPuzzle = Examined & { readonly puzzle: Published };

export type BatchToExamine = { readonly batch: PuzzleBatch; readonly rules: Rules };

export interface ExaminedBatch {
  readonly examined: readonly Examined[];
  /** How many are dated after `until`. */
  readonly later: number;
  /** How many are dated before `from`. */
  readonly earlier: number;
}

export function examineBatch({ batch, rules }: BatchToExamine): ExaminedBatch {
  const { from, until } = rules;
  const examined: Examined[] = [];
  let [earlier, later] = [0, 0];
  for (const [offset, puzzle] of puzzlesIn(batch).entries()) {
    const date = puzzle.stored?.date;
    if (date !== undefined && until !== undefined && date > until) later++;
    else if (date !== undefined && from !== undefined && date < from) earlier++;
    else examined.push(examineOne(puzzle, batch.first + offset, rules));
  }
  return { examined, earlier, later };
}

export const EXAMINE: Task<BatchToExamine, ExaminedBatch> = { module: import.meta.url, run: examineBatch };

export function nameOf({ index, puzzle }: Examined): string {
  return puzzleName(index, puzzle);
}

/** Other files state only clues, a picture and credits. Of a pack's record, only what players may get goes on. */
function examineOne(stated: StatedPuzzle, index: number, rules: Rules): Examined {
  if (stated.stored === undefined) return forPublishing(stated, index, rules);
  const stored = forPlayers(stated.stored);
  const origin = stored.mosaic && { mosaic: mosaicKey(stated.stored), file: stated.stored.source.file };
  return { ...forPublishing({ ...stored, stored }, index, rules), source: stored.source, origin };
}

function forPublishing(stated: StatedPuzzle, index: number, { tiers, regrade }: Rules): Examined {
  const { title, author, copyright, license, stored } = stated;
  const { id, proof, measures, discrepancies } = examine(stated);
  const known = { id, date: stored?.date, ...designOf(stated), title, author, copyright, license };
  if (proof.verdict !== 'no-guess') {
    const solution = discrepancies.solution ? undefined : stated.solution;
    return { index, puzzle: { ...known, solution }, flaw: whyUnsolved(proof) };
  }
  const { solution, passes } = proof;
  if (discrepancies.solution) {
    // Either the clues or the picture was changed, and the title and the colours may belong to either.
    return { index, puzzle: { ...known, solution }, flaw: 'its stored solution is not the one that its clues give' };
  }
  const keepsTier = !regrade && stored !== undefined && !discrepancies.passes;
  const tier = keepsTier
    ? stored.difficulty.tier
    : gradeOf(measures as AllMeasures, sizeOfClues(stated), tiers, isColoured(stated));
  const corrections = stored && [
    discrepancies.id && `its clues give this id, not the pack's`,
    discrepancies.passes && `it takes ${passes} passes, not ${stored.difficulty.passes}, so it is ${tier}`,
  ];
  const correction = corrections?.filter(Boolean).join('; ') || undefined;
  const extras = stored && {
    reveal: hasEditedClues(stored, id) ? undefined : stored.reveal,
    mosaic: kinOf(stored).mosaic,
  };
  return { index, puzzle: { ...known, solution, tier, ...extras }, correction };
}

function whyUnsolved(proof: Exclude<Proof, { verdict: 'no-guess' }>): string {
  if (proof.verdict !== 'impossible')
    return `it is not no-guess: line logic leaves ${counted(proof.undecided, 'cell')} undecided`;
  const { line, message } = proof.fault;
  return `it has no solution: ${line === undefined ? message : `${formatLineName(line)} cannot be met`}`;
}
