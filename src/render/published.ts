import type { Clues } from '../core/puzzle/clues.js';
import type { Design } from '../core/puzzle/design.js';
import type { Credits, Mosaic, Reveal } from '../core/puzzle/puzzle.js';

/** What an export shows of a puzzle: the part of `forPlayers` that it has a use for, proven again. */
export type Published = Design & Particulars;

export interface Particulars extends Credits {
  readonly id: string;
  readonly tier: string;
  readonly date?: string;
  /** What line logic makes of the clues. */
  readonly solution: readonly string[];
  readonly reveal?: Reveal;
  readonly mosaic?: Mosaic;
}

/** The puzzles of a book or a page. */
export interface Edition {
  readonly title: string;
  /** The tiers that occur, from easiest to hardest. */
  readonly tiers: readonly string[];
  readonly puzzles: readonly Published[];
  /** Those of the puzzles that are tiles, mosaic by mosaic. */
  readonly mosaics: readonly (readonly Published[])[];
}

export function sizeText({ rows, columns }: Clues): string {
  return `${columns.length}×${rows.length}`;
}
