import { gradeOf, type Tiers } from '../../core/difficulty/tiers.js';
import { type Examination, hasEditedClues } from '../../core/forge/examine.js';
import { isColoured, sizeOfClues } from '../../core/puzzle/clues.js';
import { type Design, designOf } from '../../core/puzzle/design.js';
import { forPlayers } from '../../core/puzzle/for-players.js';
import type { AllMeasures, Source, StatedPuzzle } from '../../core/puzzle/puzzle.js';
import { formatLineName } from '../../core/solver/board.js';
import type { Proof } from '../../core/solver/verdict.js';
import type { Particulars, Published } from '../../render/published.js';
import { counted } from '../../support/words.js';
import { type Tile, tileOf } from '../shared/mosaics.js';
import { prover } from '../shared/prove-files.js';
import type { DateRange } from './settings.js';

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
  readonly tile?: Tile;
  /** Why players must not get it. */
  readonly flaw?: string;
  /** What the pack said of a sound puzzle that was not true. */
  readonly correction?: string;
}

/** A puzzle fit for players. */
export type SoundPuzzle = Examined & { readonly puzzle: Published };

/** Of a day outside the range, all that comes back is the count that it belongs to. */
export const prove = prover(import.meta.url, (reading, rules: Rules): Examined | 'heldBack' | 'earlier' => {
  const { stated, examined, index } = reading;
  const date = stated.stored?.date;
  if (date !== undefined && date > rules.until) return 'heldBack';
  if (date !== undefined && date < (rules.from ?? date)) return 'earlier';
  // Other files state only clues, a picture and credits. Of a pack's record, only what players may get goes on.
  const stored = stated.stored && forPlayers(stated.stored);
  const published = forPublishing(stored ? { ...stored, stored } : stated, examined, rules);
  return { ...published, index, source: stored?.source, tile: tileOf(stated.stored) };
});

function forPublishing(stated: StatedPuzzle, examined: Examination, rules: Rules): Omit<Examined, 'index'> {
  const { title, author, copyright, license, stored } = stated;
  const { id, proof, measures, discrepancies } = examined;
  const known = { id, date: stored?.date, ...designOf(stated), title, author, copyright, license };
  if (proof.verdict !== 'no-guess') {
    const solution = discrepancies.solution ? undefined : stated.solution;
    return { puzzle: { ...known, solution }, flaw: whyUnsolved(proof) };
  }
  const { solution, passes } = proof;
  if (discrepancies.solution) {
    // Either the clues or the picture was changed, and the title and the colours may belong to either.
    return { puzzle: { ...known, solution }, flaw: 'its stored solution is not the one that its clues give' };
  }
  const grade = gradeOf(measures as AllMeasures, sizeOfClues(stated), rules.tiers, isColoured(stated));
  if (stored === undefined) return { puzzle: { ...known, solution, tier: grade } };
  const tier = rules.regrade || discrepancies.passes ? grade : stored.difficulty.tier;
  const corrections = [
    discrepancies.id && `its clues give this id, not the pack's`,
    discrepancies.passes && `it takes ${passes} passes, not ${stored.difficulty.passes}, so it is ${tier}`,
  ];
  const reveal = hasEditedClues(stored, id) ? undefined : stored.reveal;
  const puzzle = { ...known, solution, tier, reveal, mosaic: tileOf(stored)?.mosaic };
  return { puzzle, correction: corrections.filter(Boolean).join('; ') };
}

function whyUnsolved(proof: Exclude<Proof, { verdict: 'no-guess' }>): string {
  if (proof.verdict !== 'impossible')
    return `it is not no-guess: line logic leaves ${counted(proof.undecided, 'cell')} undecided`;
  const { line, message } = proof.fault;
  return `it has no solution: ${line === undefined ? message : `${formatLineName(line)} cannot be met`}`;
}
