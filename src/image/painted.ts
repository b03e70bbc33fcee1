import type { Hues } from '../core/puzzle/palette.js';
import { WHITE } from '../core/puzzle/palette.js';
import { type AnyPicture, pictureOfSolution } from '../core/puzzle/picture.js';
import { badOption } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';

/** A picture that a person painted, in the fields that a pack holds it in. */
export interface Painted extends Partial<Hues> {
  readonly solution: readonly string[];
}

const isHue = (value: unknown): boolean => typeof value === 'string' && /^#[\da-f]{6}$/.test(value);

export function parsePainted(value: Painted, option: string): AnyPicture {
  const { solution, palette, background = WHITE } = value;
  const hasHues = Array.isArray(palette) && palette.length <= LIMITS.coloursRead && palette.every(isHue);
  if (!isHue(background) || !(palette === undefined || hasHues))
    throw badOption(option, 'a "palette" and a "background" of colours such as "#c62828"', value);
  const marks = `.${palette ? 'abcdefghijklmnopqrstuvwxyz'.slice(0, palette.length) : '#'}`;
  const isRow = (row: unknown): boolean =>
    typeof row === 'string' && row.length === solution[0].length && [...row].every((mark) => marks.includes(mark));
  const sides = Array.isArray(solution) && solution.every(isRow) ? [solution.length, solution[0]?.length] : [0];
  if (!sides.every((side) => side >= LIMITS.smallestSideMade && side <= LIMITS.largestSideMade)) {
    const rows = `${LIMITS.smallestSideMade} to ${LIMITS.largestSideMade} cells a side`;
    throw badOption(option, `a "solution" of equal rows of the marks ${marks}, ${rows}`, value);
  }
  return pictureOfSolution(solution, palette ? { palette, background } : { palette });
}
