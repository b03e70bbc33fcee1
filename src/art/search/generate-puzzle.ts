import { type GivenTiers, tiersGiven } from '../../core/difficulty/tiers-file.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { checkOptions, type OptionTable, type WarningOption } from '../../support/option-table.js';
import { chooseName } from '../../support/options.js';
import { seededRandom } from '../../support/random.js';
import { DEFAULT_STYLE } from '../styles.js';
import { Deck } from './deck.js';
import { drawPuzzle } from './draw-puzzle.js';
import { DEFAULT_SIDE, type DrawOptions } from './options.js';
import { parseOrder, parseSeed } from './order.js';

export interface GeneratePuzzleOptions extends DrawOptions, GivenTiers, WarningOption {
  /** The same seed and options give the same puzzle: the first that `generate` makes of them. */
  readonly seed: string;
  readonly tier?: string;
}

const OPTIONS: OptionTable<GeneratePuzzleOptions> = {
  seed: { kind: 'text', required: true },
  size: { kind: 'size', default: DEFAULT_SIDE },
  style: { kind: 'text', default: DEFAULT_STYLE },
  subject: { kind: 'list' },
  theme: { kind: 'list' },
  colours: { kind: 'number' },
  colors: { kind: 'number' },
  tier: { kind: 'text' },
  tiers: { kind: 'content' },
  maxChanges: { kind: 'number' },
  onWarning: { kind: 'callback' },
};

/** One proven puzzle, or undefined where a bounded search finds none, as for an expert puzzle of 3×3. */
export function generatePuzzle(given: GeneratePuzzleOptions): Puzzle | undefined {
  const options = checkOptions(OPTIONS, given);
  const seed = parseSeed(options.seed);
  const tiers = tiersGiven(options);
  const names = tiers.map(({ name }) => name);
  const tier = options.tier === undefined ? undefined : chooseName('--tier', options.tier, names);
  const order = { ...parseOrder(options, tiers), tier };
  const drawn = drawPuzzle(order, new Deck(order, seed).handAt(0, 0), seededRandom(seed, 0, 0));
  // As a pack would give it back, with no undefined fields.
  return drawn.found ? JSON.parse(JSON.stringify(drawn.puzzle)) : undefined;
}
