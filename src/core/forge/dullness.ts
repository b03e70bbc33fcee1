import { type AnyPicture, countByColour, countFilled } from '../puzzle/picture.js';

export interface Dullness {
  readonly reason: 'blank' | 'too-sparse' | 'too-dense';
  readonly message: string;
}

const LEAST_FILLED = 0.08;
const MOST_FILLED = 0.92;

/** Why a picture is not worth solving, or undefined where it is. */
export function dullness(picture: AnyPicture, tile = false): Dullness | undefined {
  const share = countFilled(picture) / picture.cells.length;
  // Several colours may well fill the whole grid.
  const largest =
    picture.palette === undefined ? share : Math.max(...countByColour(picture).slice(1)) / picture.cells.length;
  if (share >= LEAST_FILLED && largest <= MOST_FILLED) return undefined;
  if (share === 0) return { reason: 'blank', message: 'the picture is blank' };
  if (tile) return undefined;
  const filled = `${Math.round(share * 100)}% of its cells are filled`;
  return share < LEAST_FILLED
    ? { reason: 'too-sparse', message: `the picture is nearly blank: ${filled}` }
    : { reason: 'too-dense', message: `the picture is nearly full: ${filled}` };
}
