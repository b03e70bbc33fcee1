import type { Size } from '../../core/puzzle/size.js';
import { HEAVY_LINE_EVERY, type Layout } from '../layout.js';

/** A stretch of the artwork, in cells, and where it starts on its page. */
type Span = { readonly start: number; readonly length: number; readonly at: number };

/** What one page shows of a puzzle. */
export interface Part extends Size {
  /** False where the clues are too long to repeat, and so are cut like the grid. */
  readonly clued: boolean;
  /** The clues, and then some of the grid. */
  readonly columns: readonly Span[];
  readonly rows: readonly Span[];
  /** Its place among the parts, from 0. */
  readonly row: number;
  readonly column: number;
  readonly across: number;
  readonly down: number;
}

/** Clues are repeated only if they leave room for this share of the grid, or a huge puzzle would fill a book. */
const LEAST_SHARE = 0.1;

/** Cuts a puzzle along its heavy lines into the fewest parts that each fit `room`, as even as they can be. */
export function splitOverPages(layout: Layout, room: Size, smallestCell: number): Part[] {
  const sideways = evenCuts(layout.left, layout.width, room.width / smallestCell);
  const downwards = evenCuts(layout.top, layout.height, room.height / smallestCell);
  const [across, down] = [sideways.length, downwards.length];
  const reach = (spans: readonly Span[]): number => Math.max(...spans.map(({ at, length }) => at + length));
  const clued = sideways[0].length > 1 && downwards[0].length > 1;
  return downwards.flatMap((rows, row) =>
    sideways.map((columns, column) => {
      return { clued, columns, rows, width: reach(columns), height: reach(rows), row, column, across, down };
    }),
  );
}

/** `most` is at least the distance between heavy lines. */
function evenCuts(clues: number, end: number, most: number): Span[][] {
  const repeats = most + 1e-9 >= Math.min(end, clues + Math.max(HEAVY_LINE_EVERY, (end - clues) * LEAST_SHARE));
  const at = repeats ? clues : 0;
  const cutsUpTo = (limit: number): Span[][] => {
    const cuts: Span[][] = [];
    for (let start = at, cut = at; start < end; start = cut) {
      const blocks = Math.floor((start + limit - clues) / HEAVY_LINE_EVERY + 1e-9);
      cut = end - start <= limit + 1e-9 ? end : clues + HEAVY_LINE_EVERY * blocks;
      cuts.push([...(repeats ? [{ start: 0, length: clues, at: 0 }] : []), { start, length: cut - start, at }]);
    }
    return cuts;
  };
  const fewest = cutsUpTo(most - at).length;
  let limit = Math.max(HEAVY_LINE_EVERY, Math.floor((end - at) / fewest));
  while (cutsUpTo(limit).length > fewest) limit++;
  return cutsUpTo(Math.min(limit, most - at));
}
