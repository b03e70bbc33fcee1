import { DEFAULT_TIERS, type Tiers, tiersOfKind } from '../../core/difficulty/tiers.js';
import { type ChangeBudget, parseChangeBudget } from '../../core/forge/change-budget.js';
import { parseSize, type Size } from '../../core/puzzle/size.js';
import { badOption } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { wholeNumber } from '../../support/options.js';
import { type Choice, checkRoom, parseChoice } from './choice.js';
import { type ColoursOption, DEFAULT_SIDE, type DrawOptions } from './options.js';

/** What to draw, validated. It is plain data, so it can be sent to a worker. */
export interface Order extends Choice {
  readonly size: Size;
  /** The most colours besides the background. 1 is black and white. */
  readonly colours: number;
  readonly tiers: Tiers;
  readonly tier?: string;
  readonly maxChanges?: ChangeBudget;
  /** The subject's usual pictures are taken, so it gets other proportions. */
  readonly varied?: boolean;
}

export function parseOrder(options: DrawOptions, tiers: Tiers = DEFAULT_TIERS): Order {
  const size = parseSize(options.size ?? DEFAULT_SIDE);
  const choice = parseChoice(options);
  checkRoom(choice, size);
  const maxChanges = options.maxChanges === undefined ? undefined : parseChangeBudget(options.maxChanges);
  return { size, ...choice, colours: coloursGiven(options) ?? 1, tiers, maxChanges };
}

export function coloursGiven({ colors, colours = colors }: ColoursOption, option = '--colours'): number | undefined {
  return colours === undefined ? undefined : wholeNumber(option, colours, 1, LIMITS.coloursMade);
}

/** The tiers that grade the order's kind of puzzle. */
export function tiersOfOrder({ tiers, colours }: Order): Tiers {
  return tiersOfKind(tiers, colours > 1);
}

/** An empty seed is refused, since that is what an unset shell variable gives. */
export function parseSeed(seed: unknown): string {
  if ((typeof seed === 'string' && seed !== '') || Number.isFinite(seed)) return String(seed);
  throw badOption('--seed', 'some text', seed);
}
