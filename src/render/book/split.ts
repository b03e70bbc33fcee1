import type { Size } from '../../core/puzzle/size.js';
import type { Box } from '../artwork.js';
import { HEAVY_LINE_EVERY, type Layout } from '../layout.js';

export interface Split {
  /** Row by row, in cells. */
  readonly windows: readonly Box[];
  readonly across: number;
  readonly down: number;
  readonly cell: number;
}

/** Cuts a puzzle along its heavy lines into the fewest parts that each fit `room`, as even as they can be. */
export function splitOverPages(layout: Layout, room: Size, smallestCell: number): Split {
  const columns = evenSpans(layout.left, layout.width, room.width / smallestCell);
  const rows = evenSpans(layout.top, layout.height, room.height / smallestCell);
  const windows = rows.flatMap(([y, height]) => columns.map(([x, width]) => ({ x, y, width, height })));
  const longest = (spans: readonly Span[]): number => Math.max(...spans.map(([, length]) => length));
  const cell = Math.min(room.width / longest(columns), room.height / longest(rows));
  return { windows, across: columns.length, down: rows.length, cell };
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
