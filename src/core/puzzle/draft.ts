import type { AnyPicture, Picture } from './picture.js';
import type { Reveal } from './puzzle.js';

/** A picture on its way to becoming a puzzle. Both styles and image methods make these. */
export interface Draft<Kind extends AnyPicture = Picture> {
  readonly picture: Kind;
  /** What changing each cell costs the picture, from 0 (near the threshold) to 1 (an eye). */
  readonly cost: Float32Array;
  readonly title?: string;
  readonly reveal?: Reveal;
}

/** Cells that cost more than this carry the picture: an eye, an opening, a thin tail. Steering never flips them. */
export const DEAREST_PLAIN_CELL = 0.75;
