import { basename } from 'node:path';
import { sizeOfClues } from '../../core/puzzle/clues.js';
import { inStandardForm } from '../../core/puzzle/design.js';
import type { Hues } from '../../core/puzzle/palette.js';
import type { AllMeasures } from '../../core/puzzle/puzzle.js';
import type { Size } from '../../core/puzzle/size.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import { prover } from '../shared/prove-files.js';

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

/** 52 bits, which a number holds exactly. */
const FINGERPRINT_DIGITS = 13;

/** The measures are taken afresh, since a file may lack them or have been edited. A puzzle that stalls gives its name. */
export const prove = prover(
  import.meta.url,
  ({ stated, examined, name, index }, withSolution: boolean): Measured | string => {
    const { stored, title } = stated;
    const { id: hash, grid, measures } = examined;
    if (measures === undefined) return `${basename(name)}: ${puzzleName(index, { title, id: stored?.id })}`;
    const size = sizeOfClues(stated);
    const fingerprint = Number.parseInt(hash.slice(0, FINGERPRINT_DIGITS), 16);
    const { palette, background, solution } = inStandardForm(stated, withSolution ? grid : undefined);
    const hues = palette && { palette, background };
    return { id: stored?.id ?? hash, fingerprint, title, date: stored?.date, size, hues, solution, ...measures };
  },
);
