import { Deck, type Hand, handForRedraw } from '../../art/search/deck.js';
import { drawPuzzle, drawWithWork, isQuickToDraw, type Shortfall } from '../../art/search/draw-puzzle.js';
import type { Order } from '../../art/search/order.js';
import type { AnyPicture } from '../../core/puzzle/picture.js';
import type { Task } from '../../support/jobs/pool.js';
import { seededRandom } from '../../support/random.js';

/** What every puzzle of a run is drawn from. */
export interface SeedRun {
  readonly order: Order;
  readonly seed: string;
  /** The tiers that the puzzles take in turn. Empty where any tier will do. */
  readonly cycle: readonly string[];
  /** Send back the pictures as drawn too, for a report. */
  readonly withOriginals: boolean;
  /** In a campaign, what each puzzle is dealt in place of the deck's next cards. */
  readonly deals?: readonly { readonly hand: Hand; readonly work: number }[];
}

export interface Made {
  readonly found: true;
  readonly json: string;
  readonly repeatKey: number;
  readonly tier: string;
  readonly work: number;
  readonly subject?: string;
  readonly changedCells: number;
  readonly original?: AnyPicture;
}

export type Attempt = Made | ({ readonly found: false } & Shortfall);

export function tierAt({ cycle }: SeedRun, index: number): string | undefined {
  return cycle.length === 0 ? undefined : cycle[index % cycle.length];
}

/** Puzzle `index` of a run. `redraw` rises only where it would repeat an earlier puzzle. */
function drawNumbered(run: SeedRun, order: Order, deck: Deck, index: number, redraw: number): Attempt {
  const wanted = deck.hasGoneRound(index) ? { ...order, varied: true } : order;
  const random = seededRandom(run.seed, index, redraw);
  const deal = run.deals?.[index];
  const drawn = deal
    ? drawWithWork(wanted, handForRedraw(order, deal.hand, redraw), random, deal.work)
    : drawPuzzle(wanted, deck.handAt(index, redraw), random);
  if (!drawn.found) return drawn;
  const { json, repeatKey, proven, source } = drawn;
  const original = run.withOriginals ? drawn.original : undefined;
  const [{ changedCells }, { tier, work }] = [proven, proven.difficulty];
  return { found: true, json, repeatKey, tier, work, subject: source.subject, changedCells, original };
}

export interface Stretch {
  readonly run: SeedRun;
  readonly first: number;
  readonly end: number;
  /** Tiers that the run has given up on. */
  readonly skip: readonly (string | undefined)[];
  readonly redraw: number;
}

/** A failure is slow, so after one the rest of its tier is left undefined, for the caller to draw if it still wants them. */
export function drawStretch({ run, first, end, skip, redraw }: Stretch): (Attempt | undefined)[] {
  const tiers = run.cycle.length === 0 ? [undefined] : run.cycle;
  const orders = new Map([...new Set(tiers)].map((tier) => [tier, { ...run.order, tier, varied: redraw > 0 }]));
  // A mix of tiers shares one deck, so that no subject comes in two of them while others wait.
  const deck = new Deck({ ...run.order, tier: orders.size === 1 ? tiers[0] : undefined }, run.seed);
  for (const tier of skip) orders.delete(tier);
  const attempts: (Attempt | undefined)[] = [];
  for (let index = first; index < end; index++) {
    const tier = tierAt(run, index);
    const order = orders.get(tier);
    const attempt = order && drawNumbered(run, order, deck, index, redraw);
    if (attempt?.found === false) orders.delete(tier);
    attempts.push(attempt);
  }
  return attempts;
}

export const drawTask: Task<Stretch, (Attempt | undefined)[]> = {
  module: import.meta.url,
  run: drawStretch,
  isQuick: ({ run }) => isQuickToDraw({ ...run.order, tier: run.cycle[0] }),
};
