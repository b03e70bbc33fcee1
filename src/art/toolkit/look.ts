import { between } from '../../support/random.js';
import type { Brief } from '../brief.js';
import { LIGHTNESS } from './colours.js';

/** How a sketch is inked. It is the main dial for a picture's tier: outlines take more passes than solid shapes. */
export interface Look {
  /** By paint code: whether shapes of that paint are outlined, and not solid. */
  readonly outlined: readonly boolean[];
  /** The width of outlines, in cells. */
  readonly weight: number;
  /** What the widths of lines are multiplied by. */
  readonly boldness: number;
  /** Outlines are joined side to side at their diagonal steps, which line logic can follow. */
  readonly bridged: boolean;
  /** How much thicker a large outline is underneath and on one side, as a shadow. */
  readonly shadow: number;
  /** That side: -1 for the left and 1 for the right. */
  readonly shadowSide: number;
}

/** Black and night are darker than this, and always solid, so that eyes and tyres stay dark. */
const DARKEST_OUTLINED = 0.35;
/** The lightness from which paints are outlined, at no intricacy and at full intricacy. None is as light as the first. */
const OUTLINED_FROM = [1.3, 0.3] as const;
/** Each paint's lightness counts as up to this much more or less, so that one intricacy gives many looks. */
const LIGHTNESS_LUCK = 0.16;
const SIDE_A_CELL_OF_OUTLINE = 24;
/** In cells, before rounding down. A plain picture may have heavier outlines than its size gives. */
const MOST_ADDED_WEIGHT = 0.75;
const SIDE_A_CELL_OF_SHADOW = 22;
const CHANCE_OF_THIN_OUTLINES = 0.25;

export function randomLook({ size, random, intricacy }: Brief): Look {
  const side = Math.min(size.width, size.height);
  const from = OUTLINED_FROM[0] + intricacy * (OUTLINED_FROM[1] - OUTLINED_FROM[0]);
  return {
    outlined: LIGHTNESS.map((own) => own > DARKEST_OUTLINED && own + LIGHTNESS_LUCK * (2 * random() - 1) > from),
    weight: Math.max(1, Math.floor(side / SIDE_A_CELL_OF_OUTLINE + random() * (1 - intricacy) * MOST_ADDED_WEIGHT)),
    boldness: 1 + Math.max(0, -intricacy) * random(),
    bridged: random() >= CHANCE_OF_THIN_OUTLINES * intricacy,
    shadow: between(random, 0, Math.round(side / SIDE_A_CELL_OF_SHADOW)),
    shadowSide: random() < 0.5 ? -1 : 1,
  };
}
