import type { Tiers } from '../../core/difficulty/tiers.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { naturalOrder } from '../../support/natural-order.js';
import { chooseName } from '../../support/options.js';
import { type Likeness, levelOrder } from '../shared/progression.js';

/** Undefined sorts last. */
type SortValue = number | string | undefined;

export const SORT_KEYS = {
  // `levelOrder` then parts equal subjects.
  progression: ({ difficulty }) => difficulty.work,
  work: ({ difficulty }) => difficulty.work,
  effort: ({ difficulty }) => difficulty.effort,
  passes: ({ difficulty }) => difficulty.passes,
  tier: ({ difficulty }, tiers) => tiers.findIndex(({ name }) => name === difficulty.tier),
  opening: ({ difficulty }) => difficulty.opening,
  steps: ({ difficulty }) => difficulty.steps,
  bottlenecks: ({ difficulty }) => difficulty.bottlenecks,
  deepSteps: ({ difficulty }) => difficulty.deepSteps,
  size: ({ width, height }) => width * height,
  title: ({ title }) => title,
  date: ({ date }) => (date === undefined ? undefined : Number(date.replaceAll('-', ''))),
  // Thirteen hex digits fit a number exactly, and the order is a shuffle that is the same every time.
  id: ({ id }) => Number.parseInt(id.slice(0, 13), 16),
} satisfies Record<string, (puzzle: Puzzle, tiers: Tiers) => SortValue>;

export type SortKey = keyof typeof SORT_KEYS;
export const SORT_KEY_NAMES = Object.keys(SORT_KEYS) as SortKey[];

/** Reads `effort`, or `size,effort` where later keys break ties. */
export function parseSortKeys(text: string): SortKey[] {
  return `${text}`.split(',').map((key) => chooseName('--sort', key, SORT_KEY_NAMES));
}

/** The keys of some puzzles, in one list a key since a million small lists would take several times the memory. */
export class Order {
  private readonly columns: SortValue[][] = [];
  private readonly arrivals: number[] = [];
  private readonly likenesses: Likeness[] = [];

  add(values: readonly SortValue[], arrival: number, likeness?: Likeness): void {
    this.arrivals.push(arrival);
    if (likeness !== undefined) this.likenesses.push(likeness);
    for (const [key, value] of values.entries()) {
      this.columns[key] ??= [];
      this.columns[key].push(value);
    }
  }

  /** The puzzles, each by the count of those added before it. Ties go by arrival. */
  sorted(descending: boolean): number[] {
    const { columns, arrivals, likenesses } = this;
    const order = [...arrivals.keys()].sort(
      (a, b) =>
        columns.reduce((found, column) => found || compare(column[a], column[b], descending), 0) ||
        arrivals[a] - arrivals[b],
    );
    return likenesses.length > 0 ? levelOrder(order, likenesses) : order;
  }
}

function compare(a: SortValue, b: SortValue, descending: boolean): number {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  const order = typeof a === 'number' && typeof b === 'number' ? a - b : naturalOrder(String(a), String(b));
  return descending ? -order : order;
}
