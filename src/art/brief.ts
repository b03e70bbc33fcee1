import type { Size } from '../core/puzzle/size.js';
import type { Random } from '../support/random.js';

/** What one picture is drawn for. */
export interface Brief {
  readonly size: Size;
  readonly random: Random;
  /** From 0 (solid shapes, which solve in few passes) to 1 (outlines and a more distant view). Below 0, lines are bolder. */
  readonly intricacy: number;
  /** The most colours besides the background. The default is 1. */
  readonly colours?: number;
  /** The subject has been drawn before in this run, so it takes other proportions. */
  readonly varied?: boolean;
  /** Sprites seldom reach an upper tier, so a drawing may be tried on a grid that is too small for it. */
  readonly strained?: boolean;
}
