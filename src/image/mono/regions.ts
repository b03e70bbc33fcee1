import { layoutOf, type Patchwork } from '../colour/patchwork.js';
import { clamp, type Field, fieldOf, ramp } from '../field.js';
import { colourDistance } from '../raster.js';

/** Every way to share the colours out is weighed, so they must be few. */
export const FOR_CARVING = { most: 7, apart: 0.06 };
/** An emptied colour on the outline needs a rim drawn round it, which takes room and is harder to solve. */
const COST_OF_RIM = 0.2;
const MARKING = { unseen: 0.03, clear: 0.35 };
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
  const { areas, borders } = layoutOf(patchwork, cell, true);
  // A dark line round a subject is its outline. That is never emptied, and is no marking where it runs along the edge.
  const lights = swatches.map(({ colour }) => colour[0]);
  const darkest = lights.indexOf(Math.min(...lights));
  const [edge, around] = [0, darkest + 1].map((label) => borders[label].reduce((sum, length) => sum + length));
  const isOutlined = borders[0][darkest + 1] > OUTLINE.ofEdge * edge && areas[darkest + 1] < OUTLINE.widest * edge;
  const marks = (filled: number): number =>
    isOutlined && filled === darkest ? Math.max(0, 1 - (2 * edge) / around) : 1;
  const worthOf = (filling: number): number => {
    let worth = 0;
    for (let empty = 0; empty < count; empty++) {
      if ((filling >> empty) & 1) continue;
      worth -= COST_OF_RIM * borders[0][empty + 1] + COST_OF_EMPTY_AREA * areas[empty + 1];
      for (let filled = 0; filled < count; filled++) {
        if (((filling >> filled) & 1) === 0) continue;
        const seen =
          marks(filled) *
          ramp(colourDistance(swatches[filled].colour, swatches[empty].colour), MARKING.unseen, MARKING.clear);
        worth += borders[filled + 1][empty + 1] * seen * (lights[filled] > lights[empty] ? WORTH_OF_NEGATIVE : 1);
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

const RIM_INK = 0.1;

/** Fills the cells on the shape's edge, so that carving never opens its outline. */
export function withRim(inner: Field, { width, height, values: shape }: Field): Field {
  return fieldOf(inner, (cell) => {
    const x = cell % width;
    const onFrame = x === 0 || x === width - 1 || cell < width || cell >= width * (height - 1);
    const onEdge =
      onFrame || Math.min(shape[cell - 1], shape[cell + 1], shape[cell - width], shape[cell + width]) < 0.5;
    if (shape[cell] < 0.5) return Math.min(shape[cell], inner.values[cell]);
    return onEdge ? clamp(shape[cell] + RIM_INK) : inner.values[cell];
  });
}
