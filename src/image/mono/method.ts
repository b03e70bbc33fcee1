import type { Field } from '../field.js';
import type { Grid } from '../grid.js';
import type { Scene } from '../scene/scene.js';

/** A way to draw an image on a grid: how strongly each cell wants to be filled, from 0 to 1, with the cut at 0.5. */
export interface Inking {
  draw(grid: Grid): Field;
  /** Taken off its pictures' scores. A method knows things of its inkings that the score doesn't. */
  readonly handicap?: number;
}

export interface Method {
  /**
   * What `auto` adds to the score of this method's pictures of such an image: 0 for its first choice, and less for a
   * stand-in. Undefined where `auto` should leave the method out.
   */
  suits(scene: Scene): number | undefined;
  /** Its inkings of an image, best first, if any. `cell` is in pixels, and `level` is the user's lightness to cut at. */
  inkings(scene: Scene, options: { readonly cell: number; readonly level?: number }): Inking[];
}
