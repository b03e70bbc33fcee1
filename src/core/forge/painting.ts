import { badOption } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { counted } from '../../support/words.js';
import { gradeOf, type Tiers } from '../difficulty/tiers.js';
import { cluesOf } from '../puzzle/clues.js';
import { letterOf, WHITE } from '../puzzle/palette.js';
import { type AnyPicture, pictureOfSolution, usesSeveralColours } from '../puzzle/picture.js';
import type { Puzzle, Rejection } from '../puzzle/puzzle.js';
import { dullness } from './dullness.js';
import { examine } from './examine.js';
import { repainted } from './repaint.js';
import { toPuzzle } from './to-puzzle.js';

/** A picture that a person painted, spelt as in a pack. Its letters may come in any order, and some may be unused. */
export type Painting = Pick<Puzzle, 'solution' | 'palette' | 'background'>;

/** Why a painting is no puzzle. `grid` is how far line logic gets. */
export type Flaw = Omit<Rejection, 'file'> & { readonly grid?: readonly string[] };

export function parsePainting(value: Painting, option: string): Painting {
  const { solution, palette, background = WHITE } = value;
  const isHue = (hue: unknown): boolean => typeof hue === 'string' && /^#[0-9a-f]{6}$/i.test(hue);
  const hasHues = Array.isArray(palette) && palette.length > 0 && palette.length <= LIMITS.coloursRead;
  if (palette !== undefined && !(hasHues && [background, ...palette].every(isHue)))
    throw badOption(option, 'a palette and a background of colours such as #1a2b3c', [palette, background]);
  const marks = palette === undefined ? '#' : `a-${letterOf(palette.length)}`;
  const rows: unknown[] = Array.isArray(solution) ? solution : [];
  const shape = new RegExp(`^[.${marks}]{${String(rows[0]).length}}$`);
  const sides = [rows.length, String(rows[0]).length];
  if (!rows.every((row) => typeof row === 'string' && shape.test(row)) || sides.includes(0))
    throw badOption(option, `a "solution" with rows of one length, made of "." and "${marks}"`, solution);
  if (Math.max(...sides) > LIMITS.largestSideRead)
    throw badOption(option, `at most ${LIMITS.largestSideRead} cells a side`, Math.max(...sides));
  return paintingOf(value);
}

/** A black-and-white record may have a field of the user's own that is named `palette`, so the cells decide. */
export function paintingOf({ solution, palette, background = WHITE }: Painting): Painting {
  return palette === undefined || solution.some((row) => row.includes('#'))
    ? { solution }
    : { solution, palette, background };
}

export function pictureOfPainting(painting: Painting): AnyPicture {
  const { solution, palette, background = WHITE } = paintingOf(painting);
  return pictureOfSolution(solution, palette === undefined ? { palette } : { palette, background });
}

/** The proven puzzle that a painting gives. It keeps whatever else `base` holds, and a person has settled any doubt. */
export function paintOver(
  base: Partial<Puzzle> & Pick<Puzzle, 'source'>,
  painting: Painting,
  tiers: Tiers,
): Puzzle | Flaw {
  const picture = pictureOfPainting(painting);
  const dull = dullness(picture, base.mosaic !== undefined);
  if (dull !== undefined) return dull;
  const { measures, grid } = examine(cluesOf(picture));
  if (measures === undefined) {
    const undecided = grid.join('').split('?').length - 1;
    return { reason: 'unproven', message: `line logic leaves ${counted(undecided, 'cell')} undecided`, grid };
  }
  const difficulty = { tier: gradeOf(measures, picture, tiers, usesSeveralColours(picture)), ...measures };
  const source = { ...base.source, doubtful: undefined, variantOf: undefined };
  const before = base.solution && pictureOfPainting({ ...base, solution: base.solution });
  const reveal =
    base.reveal && before && isAlike(before, picture) ? repainted(base.reveal, before, picture) : undefined;
  return { ...base, ...toPuzzle({ picture, difficulty, changedCells: 0 }, source, { ...base, reveal }) };
}

/** A reveal that was made for another size or other hues would hide the painting. */
function isAlike(before: AnyPicture, after: AnyPicture): boolean {
  const huesOf = (picture: AnyPicture): string =>
    picture.palette ? `${picture.background},${picture.palette}` : 'black';
  return before.width === after.width && before.height === after.height && huesOf(after).startsWith(huesOf(before));
}
