import type { Size } from '../../core/puzzle/size.js';
import type { Box } from '../artwork.js';
import { HEAVY_LINE_EVERY, type Layout } from '../layout.js';

/** What one page shows of a puzzle. */
export interface Part {
  /** Of the artwork, in cells. */
  readonly window: Box;
  /** Its place among the parts, from 0. */
  readonly row: number;
  readonly column: number;
  readonly across: number;
  readonly down: number;
}

/** Cuts a puzzle along its heavy lines into the fewest parts that each fit `room`, as even as they can be. */
export function splitOverPages(layout: Layout, room: Size, smallestCell: number): Part[] {
  const columns = evenSpans(layout.left, layout.width, room.width / smallestCell);
  const rows = evenSpans(layout.top, layout.height, room.height / smallestCell);
  const [across, down] = [columns.length, rows.length];
  return rows.flatMap(([y, height], row) =>
    columns.map(([x, width], column) => ({ window: { x, y, width, height }, row, column, across, down })),
  );
}

type Span = readonly [start: number, length: number];

function evenSpans(gridStart: number, end: number, most: number): Span[] {
  const fewest = spansUpTo(gridStart, end, most);
  for (let limit = Math.max(HEAVY_LINE_EVERY, Math.ceil(end / fewest.length)); limit < most; limit++) {
    const spans = spansUpTo(gridStart, end, limit);
    if (spans.length === fewest.length) return spans;
  }
  return fewest;
}

/** `most` is at least the distance between heavy lines. */
function spansUpTo(gridStart: number, end: number, most: number): Span[] {
  const spans: Span[] = [];
  let start = 0;
  while (end - start > most) {
    const cut = gridStart + HEAVY_LINE_EVERY * Math.floor((start + most - gridStart) / HEAVY_LINE_EVERY + 1e-9);
    spans.push([start, cut - start]);
    start = cut;
  }
  return [...spans, [start, end - start]];
}
