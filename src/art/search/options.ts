import type { SizeOption } from '../../core/puzzle/size.js';

export const DEFAULT_SIDE = 15;

/** One name, several with commas between them, or a list. */
export type Names = string | readonly string[];

export interface ChoiceOptions {
  readonly style?: string;
  /** Draw only these subjects, by id, and those of `theme`. */
  readonly subject?: Names;
  /** Draw only the subjects of these themes, and those of `subject`. */
  readonly theme?: Names;
}

export interface ColoursOption {
  /** The most colours besides the background, from 1 (black and white, the default) to 8. */
  readonly colours?: number | string;
  /** Another spelling of `colours`. */
  readonly colors?: number | string;
}

/** What to draw, as a caller gives it. */
export interface DrawOptions extends ChoiceOptions, ColoursOption {
  /** The grid: `15` (the default), `"20x15"` or `{ width, height }`. */
  readonly size?: SizeOption;
  /** The most cells that repair and steering may flip: a count, or a share such as `"3%"`. */
  readonly maxChanges?: number | string;
}

export interface SeedRunOptions extends DrawOptions {
  /** How many puzzles, over all shards. The default is 10. */
  readonly count?: number | string;
  /** A tier, or a mix such as `"easy:40,medium:40,hard:20"`. */
  readonly tier?: string;
  /** The same seed and options give the same pack. Without one, a random seed is used and recorded. */
  readonly seed?: string;
  /** `"2/8"` makes the second eighth of the run. */
  readonly shard?: string;
  /** Where to write an HTML contact sheet of the puzzles. */
  readonly report?: string;
}
