import { clamp, type Field, fieldOf, sumOf } from '../../field.js';
import { cellLength, evenGrid, fitInside, type Grid, Sampler } from '../../grid.js';
import { cellsOver } from '../../photo/cells.js';
import { solid as solidPhoto } from '../../photo/ink.js';
import { borderPixels } from '../../raster.js';
import { embolden, keepStrokes, keepStrokesAndGaps, LEAST_STROKE, leastInkFor, strokeWidth } from '../../strokes.js';
import type { Inking, Method } from '../method.js';
import { bestFillings, carve, regionsOf } from '../regions.js';

const FILLINGS = 3;
const LEAST_GAP = 0.42;
/** In cells. A subject with thinner strokes than this is a line drawing. */
const THIN = 1.4;
const HANDICAP = { nextFilling: 0.03, bold: 0.04, heavy: 0.06, boldAndHeavy: 0.08, filledIn: 0.13, solid: 0.16 };
/** Raised to this power, a cover of a fifth reaches the cut. */
const HEAVIER_POWER = 0.43;
/** A photo's bulk is its strokes' width over its side, 0.5 for a disc. Past `even`, a solid shape loses merit. A
 * pale subject's does so sooner, since filling it hides its dark eyes and nose. */
const BULK = { even: 0.24, evenIfPale: 0.16, pale: 0.42, cost: 1.5 };
const RIM_INK = 0.1;

/** The subject's shape, with the colours that stand out inside it carved back. */
export const silhouette: Method = {
  suits({ foreground, cutout, raster, planes: [light] }) {
    if (foreground === undefined || raster.photo?.faces.length) return undefined;
    if (!cutout) return 0;
    // A heron or a pair of scissors is told by its shape alone, and a cat's head or a truck by what is inside it.
    const { mask, box } = foreground;
    const tone = sumOf(light.values.map((own, pixel) => own * mask.values[pixel])) / sumOf(mask.values);
    const even = tone > BULK.pale ? BULK.evenIfPale : BULK.even;
    return BULK.cost * (even - strokeWidth(mask) / Math.sqrt(box.width * box.height));
  },

  inkings(scene, { size }) {
    const { foreground, raster } = scene;
    if (foreground === undefined) return [];
    if (scene.cutout) return [{ draw: (grid) => solidPhoto(cellsOver(scene)(grid)) }];
    const { mask, box } = foreground;
    const cell = cellLength(evenGrid(box, fitInside(box, size)));
    const stroke = strokeWidth(mask) / cell;
    const leastInk = leastInkFor(stroke);
    const coverOver = (grid: Grid): Field => scene.coverOver(grid) as Field;
    const solid = (grid: Grid): Field => keepStrokesAndGaps(coverOver(grid), leastInk, LEAST_GAP);
    const regions = regionsOf(raster, mask);
    // A line drawing has no inside to carve.
    const fillings = stroke < THIN ? [] : bestFillings(regions, mask, cell, FILLINGS);
    const carvings = fillings.map((filling) => {
      if (filling >= 2 ** regions.swatches.length - 1) return solid;
      const sampler = new Sampler(carve(mask, regions, filling));
      return (grid: Grid): Field => {
        const inner = keepStrokesAndGaps(sampler.over(grid), LEAST_STROKE, LEAST_GAP);
        return withRim(inner, keepStrokes(coverOver(grid), leastInk));
      };
    });
    const best = carvings[0] ?? solid;
    const standIns: Inking[] = [
      ...(carvings.length === 0 || carvings.includes(solid) ? [] : [{ draw: solid, handicap: HANDICAP.solid }]),
      { draw: (grid) => embolden(best(grid)), handicap: HANDICAP.bold },
      { draw: (grid) => heavier(best(grid)), handicap: HANDICAP.heavy },
      { draw: (grid) => embolden(heavier(best(grid))), handicap: HANDICAP.boldAndHeavy },
      ...(stroke < THIN ? [{ draw: (grid: Grid) => filledIn(solid(grid)), handicap: HANDICAP.filledIn }] : []),
    ];
    return [
      { draw: best },
      ...carvings.slice(1).map((draw, rank) => ({ draw, handicap: HANDICAP.nextFilling * (rank + 1) })),
      ...standIns,
    ];
  },
};

function heavier(ink: Field): Field {
  return fieldOf(ink, (cell) => Math.max(0, ink.values[cell]) ** HEAVIER_POWER);
}

/** Fills what a line drawing's outline encloses, and leaves its inner lines empty. */
function filledIn(lines: Field): Field {
  const { width, values } = lines;
  const outside = new Set(borderPixels(lines).filter((cell) => values[cell] < 0.5));
  for (const cell of outside) {
    const x = cell % width;
    const beside = [cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1];
    for (const next of beside) if (values[next] < 0.5) outside.add(next);
  }
  const shape = fieldOf(lines, (cell) => (outside.has(cell) ? values[cell] : 1));
  const inner = fieldOf(lines, (cell) => (outside.has(cell) ? 0 : 1 - values[cell]));
  return withRim(inner, shape);
}

/** Fills the cells on the shape's edge, so that carving never opens its outline. */
function withRim(inner: Field, { width, height, values: shape }: Field): Field {
  return fieldOf(inner, (cell) => {
    const x = cell % width;
    const onFrame = x === 0 || x === width - 1 || cell < width || cell >= width * (height - 1);
    const onEdge =
      onFrame || Math.min(shape[cell - 1], shape[cell + 1], shape[cell - width], shape[cell + width]) < 0.5;
    if (shape[cell] < 0.5) return Math.min(shape[cell], inner.values[cell]);
    return onEdge ? clamp(shape[cell] + RIM_INK) : inner.values[cell];
  });
}
