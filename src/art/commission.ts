import type { Size } from '../core/puzzle/size.js';
import type { Random } from '../support/random.js';

/** What one picture is drawn for. */
export interface Commission {
  readonly size: Size;
  readonly random: Random;
  /** From 0 (solid shapes, which solve in few passes) to 1 (thin parts, slants and texture). */
  readonly intricacy: number;
  /** The most colours besides the background. The default is 1. */
  readonly colours?: number;
}
