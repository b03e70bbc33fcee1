import { type Layout, layoutOf, type Patchwork } from '../colour/patchwork.js';
import { clamp, type Field, fieldOf, ramp } from '../field.js';
import { colourDistance } from '../raster.js';

/** Every way to share the colours out is weighed, so they must be few. */
export const FOR_CARVING = { most: 7, apart: 0.06 };
/** In cells. */
const LAYOUT = { samples: 3, rim: 1.2, shortestBorder: 2 };

/** The layout of what lies `rim` cells or more inside a subject's outline. `cell` is in pixels. */
function layoutInside({ width, height, swatches, labels }: Patchwork, cell: number, rim: number): Layout {
  const [step, by] = [Math.max(1, Math.round(cell / LAYOUT.samples)), Math.round(cell * rim)];
  const size = { width: Math.ceil(width / step), height: Math.ceil(height / step) };
  const at = (x: number, y: number): number => (x >= 0 && x < width && labels[y * width + x]) || 0;
  const inner = new Uint8Array(size.width * size.height).map((_, sample) => {
    const [x, y] = [step * (sample % size.width), step * Math.floor(sample / size.width)];
    return at(x - by, y) && at(x + by, y) && at(x, y - by) && at(x, y + by) && at(x, y);
  });
  return layoutOf({ ...size, swatches, labels: inner }, cell / step, true);
}

/** An emptied colour on the outline needs a rim drawn round it, which takes room and is harder to solve. */
const COST_OF_RIM = 0.2;
const MARKING = { unseen: 0.03, faintest: 0.12, clear: 0.5 };
/** An outline holds this share of the subject's edge, and is at most so many cells wide. */
const OUTLINE = { ofEdge: 0.8, widest: 2 };
const COST_OF_EMPTY_AREA = 0.012;
/** Showing a border the wrong way round, with the lighter side filled, is worth this much of showing it rightly. */
const WORTH_OF_NEGATIVE = 0.72;

/**
 * The best ways to share a subject's colours between filled and empty, each as a bit set of the filled ones. The
 * best shows the most border between unlike colours, and keeps the subject solid.
 */
export function bestFillings(patchwork: Patchwork, cell: number, most: number): number[] {
  const { swatches } = patchwork;
  const count = swatches.length;
  if (count < 2) return [1];
  const [whole, inner] = [0, LAYOUT.rim].map((rim) => layoutInside(patchwork, cell, rim));
  const contrast = (one: number, other: number): number => colourDistance(swatches[one].colour, swatches[other].colour);
  const shared = (one: number, other: number): number => inner.borders[one + 1][other + 1];
  // Faint markings count in full where they are all that the subject has.
  const contrasts = swatches.flatMap((_, one) =>
    swatches.map((_, other) => (shared(one, other) > LAYOUT.shortestBorder ? contrast(one, other) : 0)),
  );
  const strongest = clamp(Math.max(...contrasts), MARKING.faintest, MARKING.clear);
  // A dark line round a subject is its outline, which is never emptied.
  const lights = swatches.map(({ colour }) => colour[0]);
  const darkest = lights.indexOf(Math.min(...lights));
  const edge = whole.borders[0].reduce((sum, length) => sum + length);
  const isOutlined =
    whole.borders[0][darkest + 1] > OUTLINE.ofEdge * edge && whole.areas[darkest + 1] < OUTLINE.widest * edge;
  const worthOf = (filling: number): number => {
    let worth = 0;
    for (let empty = 0; empty < count; empty++) {
      if ((filling >> empty) & 1) continue;
      worth -= COST_OF_RIM * whole.borders[0][empty + 1] + COST_OF_EMPTY_AREA * whole.areas[empty + 1];
      for (let filled = 0; filled < count; filled++) {
        if (((filling >> filled) & 1) === 0) continue;
        const isNegative = swatches[filled].colour[0] > swatches[empty].colour[0];
        const seen = ramp(contrast(filled, empty), MARKING.unseen, strongest);
        worth += shared(filled, empty) * seen * (isNegative ? WORTH_OF_NEGATIVE : 1);
      }
    }
    return worth;
  };
  return Array.from({ length: 2 ** count - 1 }, (_, index) => ({ filling: index + 1, worth: worthOf(index + 1) }))
    .filter(({ filling }) => !isOutlined || (filling >> darkest) & 1)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, most)
    .map(({ filling }) => filling);
}

/** The mask without the colours that a filling leaves empty. */
export function carve(mask: Field, { labels }: Patchwork, filling: number): Field {
  return fieldOf(mask, (pixel) => mask.values[pixel] * (((2 * filling + 1) >> labels[pixel]) & 1));
}
