import type { Area } from './canvas.js';
import type { Cover } from './cover.js';
import type { Path } from './path.js';

/** The cells nearest to a rectangle, at least one each way. Rounding the size first keeps equal parts equal. */
export function snap(left: number, top: number, right: number, bottom: number): Area {
  const width = Math.max(1, Math.round(Math.abs(right - left)));
  const height = Math.max(1, Math.round(Math.abs(bottom - top)));
  const x = Math.round((left + right - width) / 2);
  const y = Math.round((top + bottom - height) / 2);
  // Rounding can give -0, and one such area would make V8 hold every area's edges as fractions.
  return { left: x | 0, top: y | 0, right: (x + width) | 0, bottom: (y + height) | 0 };
}

export function plotArea({ left, top, right, bottom }: Area, cover: Cover): void {
  for (let y = top; y < bottom; y++) cover.addRun(y, left, right);
}

export function plotOval(area: Area, cover: Cover): void {
  for (let y = area.top; y < area.bottom; y++)
    cover.addRun(y, area.left + insetOf(area, y), area.right - insetOf(area, y));
}

/** An oval less the one that is `width` cells inside it. */
export function plotRing(area: Area, width: number, cover: Cover): void {
  const { left, top, right, bottom } = area;
  const hole = { left: left + width, top: top + width, right: right - width, bottom: bottom - width };
  for (let y = top; y < bottom; y++) {
    const outer = insetOf(area, y);
    // Reaching the rows above and below keeps a thin ring unbroken.
    const inner =
      y < hole.top || y >= hole.bottom
        ? (right - left + 1) >> 1
        : Math.max(width + insetOf(hole, y), outer + 1, insetOf(area, y - 1), insetOf(area, y + 1));
    cover.addRun(y, left + outer, left + inner);
    cover.addRun(y, right - inner, right - outer);
  }
}

/** How many cells an oval leaves at each end of a row. */
function insetOf({ left, top, right, bottom }: Area, y: number): number {
  const down = (2 * (y - top) + 1) / (bottom - top) - 1;
  return Math.ceil(((right - left) * (1 - Math.sqrt(Math.max(0, 1 - down * down))) - 1) / 2 - TIE);
}

/** Equal panes a cell apart, as many as fit, centred in the area. */
export function plotPanes(area: Area, paneWidth: number, paneHeight: number, cover: Cover): void {
  const starts = (from: number, to: number, pane: number): number[] => {
    const pitch = pane + (pane > 2 ? 2 : 1);
    const count = Math.max(1, Math.floor((to - from - pane) / pitch) + 1);
    const first = from + ((to - from - (count - 1) * pitch - pane) >> 1);
    return Array.from({ length: count }, (_, at) => first + at * pitch);
  };
  const lefts = starts(area.left, area.right, paneWidth);
  for (const top of starts(area.top, area.bottom, paneHeight)) {
    for (const left of lefts) plotArea({ left, top, right: left + paneWidth, bottom: top + paneHeight }, cover);
  }
}

/** Scans by rows and by columns, so that a tip thinner than a cell survives whichever way it points. */
export function plotPolygon(path: Path, cover: Cover): void {
  scan(path, 0, cover);
  scan(path, 1, cover);
}

/** A tip that is narrower than this share of a cell is dropped. */
const THINNEST_TIP = 0.3;
/** A cell whose middle lies on an edge is inside, or two mirrored halves would both leave out the axis. */
const TIE = 1e-6;

/** `along` is 0 to scan rows and 1 to scan columns. Columns add only the tips that the rows missed. */
function scan(path: Path, along: 0 | 1, cover: Cover): void {
  const other = 1 - along;
  let least = Number.POSITIVE_INFINITY;
  let most = Number.NEGATIVE_INFINITY;
  for (let at = other; at < path.length; at += 2) {
    least = Math.min(least, path[at]);
    most = Math.max(most, path[at]);
  }
  const crossings: number[] = [];
  for (let line = Math.round(least); line + 0.5 < most; line++) {
    let count = 0;
    for (let at = 0, last = path.length - 2; at < path.length; last = at, at += 2) {
      const from = path[last + other] - line - 0.5;
      const to = path[at + other] - line - 0.5;
      if (from > 0 === to > 0) continue;
      const crossing = path[last + along] + ((path[at + along] - path[last + along]) * from) / (from - to);
      let slot = count++;
      for (; slot > 0 && crossings[slot - 1] > crossing; slot--) crossings[slot] = crossings[slot - 1];
      crossings[slot] = crossing;
    }
    for (let pair = 0; pair < count; pair += 2) {
      const first = Math.round(crossings[pair] - TIE);
      const end = Math.round(crossings[pair + 1] + TIE);
      if (along === 0) cover.addRun(line, first, end);
      if (first < end || crossings[pair + 1] - crossings[pair] < THINNEST_TIP) continue;
      const middle = Math.floor((crossings[pair] + crossings[pair + 1]) / 2);
      if (along === 0) cover.add(middle, line);
      else cover.add(line, middle);
    }
  }
}

const LEAST_BRIDGED_WIDTH = 1.08;

/** A line through the points whose width, in cells, runs from `width` to `endWidth`. It is never under one cell. */
export function plotStroke(path: Path, width: number, endWidth: number, cover: Cover): void {
  const segments = path.length / 2 - 1;
  const trail: number[] = [];
  for (let segment = 0; segment < segments; segment++) {
    const x = path[2 * segment];
    const y = path[2 * segment + 1];
    const across = path[2 * segment + 2] - x;
    const down = path[2 * segment + 3] - y;
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(across), Math.abs(down))));
    for (let step = segment === 0 ? 0 : 1; step <= steps; step++) {
      const along = step / steps;
      const nib = Math.max(1, Math.round(width + ((endWidth - width) * (segment + along)) / segments));
      extendTrail(trail, Math.round(x + across * along - nib / 2), Math.round(y + down * along - nib / 2), nib);
    }
  }
  for (let at = 0; at < trail.length; at += 3) {
    const nib = trail[at + 2];
    // A line of more than a cell is bridged at its diagonal steps: it looks its width, and line logic can follow it.
    if (nib === 1 && at > 0 && Math.max(width, endWidth) >= LEAST_BRIDGED_WIDTH)
      cover.add(trail[at - 3], trail[at + 1]);
    if (nib === 1) cover.add(trail[at], trail[at + 1]);
    else plotOval({ left: trail[at], top: trail[at + 1], right: trail[at] + nib, bottom: trail[at + 1] + nib }, cover);
  }
}

/** Adds a stamp of the nib. One that only squares off a diagonal step is dropped, or slants would be lumpy. */
function extendTrail(trail: number[], x: number, y: number, nib: number): void {
  const end = trail.length;
  if (end >= 3 && trail[end - 3] === x && trail[end - 2] === y && trail[end - 1] === nib) return;
  if (end >= 6 && trail[end - 4] === nib && Math.abs(trail[end - 6] - x) === 1 && Math.abs(trail[end - 5] - y) === 1) {
    trail.length -= 3;
  }
  trail.push(x | 0, y | 0, nib | 0);
}
