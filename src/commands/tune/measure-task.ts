import { basename } from 'node:path';
import { examineWithoutSearch } from '../../core/forge/examine.js';
import { sizeOfClues } from '../../core/puzzle/clues.js';
import { inStandardForm } from '../../core/puzzle/design.js';
import type { Hues } from '../../core/puzzle/palette.js';
import type { AllMeasures } from '../../core/puzzle/puzzle.js';
import type { Size } from '../../core/puzzle/size.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import { type PuzzleBatch, puzzlesIn } from '../../formats/read-puzzles.js';
import type { Task } from '../../support/jobs/pool.js';

export interface Measured extends AllMeasures {
  /** As the file gives it, since that is what players' rows carry. */
  readonly id: string;
  /** The same for the same clues, whatever the file says. */
  readonly fingerprint: number;
  readonly title?: string;
  readonly date?: string;
  readonly size: Size;
  /** Present for a puzzle of several colours. */
  readonly hues?: Hues;
  /** Present where a report was asked for. */
  readonly solution?: readonly string[];
}

export interface MeasureRequest {
  readonly batch: PuzzleBatch;
  readonly withSolutions: boolean;
}

export interface MeasuredBatch {
  readonly puzzles: readonly Measured[];
  /** The puzzles that line logic doesn't solve, as messages name them. */
  readonly unsolved: readonly string[];
}

/** 52 bits, which a number holds exactly. */
const FINGERPRINT_DIGITS = 13;

/** Solves each puzzle again: a file may lack the measures, or have been edited. */
export function measureBatch({ batch, withSolutions }: MeasureRequest): MeasuredBatch {
  const puzzles: Measured[] = [];
  const unsolved: string[] = [];
  for (const [offset, stated] of puzzlesIn(batch).entries()) {
    const { stored, title } = stated;
    const { id: hash, grid, measures } = examineWithoutSearch(stated);
    if (measures === undefined) {
      unsolved.push(`${basename(batch.name)}: ${puzzleName(batch.first + offset, { title, id: stored?.id })}`);
      continue;
    }
    const size = sizeOfClues(stated);
    const fingerprint = Number.parseInt(hash.slice(0, FINGERPRINT_DIGITS), 16);
    const { palette, background, solution: rows } = inStandardForm(stated, withSolutions ? grid : undefined);
    const shown = { hues: palette && { palette, background }, solution: rows };
    puzzles.push({ id: stored?.id ?? hash, fingerprint, title, date: stored?.date, size, ...shown, ...measures });
  }
  return { puzzles, unsolved };
}

export const measureTask: Task<MeasureRequest, MeasuredBatch> = { module: import.meta.url, run: measureBatch };
