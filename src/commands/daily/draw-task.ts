import { createHash } from 'node:crypto';
import { namesSubjects } from '../../art/search/choice.js';
import type { Hand } from '../../art/search/deck.js';
import { drawPuzzle } from '../../art/search/draw-puzzle.js';
import type { Order } from '../../art/search/order.js';
import { formatSize } from '../../core/puzzle/size.js';
import type { Task } from '../../support/jobs/pool.js';
import { seededRandom } from '../../support/random.js';
import type { ProvenPuzzle } from '../shared/proven.js';
import { CARDS_A_HAND } from './ring.js';
import type { Vacancy } from './schedule.js';

/** Everything that one drawn puzzle of a calendar depends on. */
export interface DrawRequest extends Omit<Vacancy, 'slot'> {
  readonly seed: string;
  readonly order: Order;
  readonly hand: Hand;
  /** Rises where the puzzle has to be drawn again. */
  readonly attempt: number;
}

/** By position: the hand that was tried, and its puzzle unless the search found none. */
export type DrawnDay = Map<number, { readonly hand: Hand; readonly proven?: ProvenPuzzle }>;

/** "hard mixed puzzles of 15x15". */
export function kindOf({ tier, style, subject = [], theme = [], size, colours }: Omit<Order, 'tiers'>): string {
  const what = [...subject, ...theme].join(', ') || style;
  return `${tier === undefined ? '' : `${tier} `}${what} puzzles of ${formatSize(size)}${colours > 1 ? ` in ${colours} colours` : ''}`;
}

/** Draws each of a day's requests. It stops at a failure, which may end the day. */
export function drawDay(requests: readonly DrawRequest[]): DrawnDay {
  const day: DrawnDay = new Map();
  for (const { seed, date, position, order, hand, attempt } of requests) {
    // The random generator's small state could be worked out from published pictures, so no two days share any of it.
    const secret = createHash('sha256')
      .update(JSON.stringify([seed, date, position, attempt]))
      .digest('hex');
    // Where a hand's usual pictures are taken and other hands are to be had, it is not worth a long search.
    const turns = order.varied && !namesSubjects(order) && hand.length <= CARDS_A_HAND ? CARDS_A_HAND : undefined;
    const drawn = drawPuzzle(order, hand, seededRandom(secret), turns);
    day.set(position, { hand, proven: drawn.found ? { puzzle: drawn.puzzle, repeatKey: drawn.repeatKey } : undefined });
    if (!drawn.found) break;
  }
  return day;
}

export const drawDayTask: Task<DrawRequest[], DrawnDay> = { module: import.meta.url, run: drawDay };
