import { type GivenTiers, tiersGiven } from '../../core/difficulty/tiers-file.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { callback, checkOptions, contentOf, type OptionsOf, text } from '../../support/option-table.js';
import { chooseName } from '../../support/options.js';
import { seededRandom } from '../../support/random.js';
import { Deck } from './deck.js';
import { drawPuzzle } from './draw-puzzle.js';
import { DRAW_OPTIONS } from './options.js';
import { parseOrder, parseSeed } from './order.js';

const OPTIONS = {
  ...DRAW_OPTIONS,
  /** The same seed and options give the same puzzle: the first that `generate` makes of them. */
  seed: text(undefined, { required: true, read: parseSeed }),
  tier: text(),
  /** Replaces the default tiers: a tiers file's content, or a list like `DEFAULT_TIERS`. */
  tiers: contentOf<NonNullable<GivenTiers['tiers']>>()(),
  onWarning: callback<[message: string]>(),
};

export interface GeneratePuzzleOptions extends OptionsOf<typeof OPTIONS> {}

/** One proven puzzle, or undefined where a bounded search finds none, as for an expert puzzle of 3×3. */
export function generatePuzzle(given: GeneratePuzzleOptions): Puzzle | undefined {
  const { seed, ...options } = checkOptions(OPTIONS, given);
  const tiers = tiersGiven(options);
  const names = tiers.map(({ name }) => name);
  const tier = options.tier === undefined ? undefined : chooseName('--tier', options.tier, names);
  const order = { ...parseOrder(options, tiers), tier };
  const drawn = drawPuzzle(order, new Deck(order, seed).handAt(0, 0), seededRandom(seed, 0, 0));
  // As a pack would give it back, with no undefined fields.
  return drawn.found ? JSON.parse(JSON.stringify(drawn.puzzle)) : undefined;
}
