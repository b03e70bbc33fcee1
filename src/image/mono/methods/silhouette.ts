import { patchworkOf } from '../../colour/patchwork.js';
import { blur, type Field, fieldOf, negative, sumOf } from '../../field.js';
import { type Grid, Sampler } from '../../grid.js';
import { besides } from '../../patches.js';
import { cellsOver } from '../../photo/cells.js';
import { solid as solidPhoto } from '../../photo/ink.js';
import { borderPixels } from '../../raster.js';
import { embolden, keepStrokes, keepStrokesAndGaps, LEAST_STROKE, leastInkFor, strokeWidth } from '../../strokes.js';
import type { Inking, Method } from '../method.js';
import { bestFillings, carve, FOR_CARVING, withRim } from '../regions.js';

const FILLINGS = 3;
const LEAST_GAP = 0.42;
/** In cells. A subject with thinner strokes than this is a line drawing. */
const THIN = 1.4;
/** Lines thinner than this were drawn to be coloured in. A cell wide they look coarse, so a filled shape is preferred. */
const HAIRLINE = 0.7;
const HANDICAP = {
  nextFilling: 0.03,
  bold: 0.04,
  heavy: 0.06,
  boldAndHeavy: 0.08,
  filledHairlines: -0.15,
  filledIn: 0.13,
  solid: 0.16,
};
/** Lines are blurred by these shares of a cell, to close the gaps that a hand leaves. A wall is where `least` is left. */
const WALL = { blur: 0.25, wideBlur: 0.7, least: 0.1 };
/** A wall is wider than its line, so it counts for half. */
const INK_BY_DEPTH = [0, 0.5, 1, 0.4];
/** Raised to this power, a cover of a fifth reaches the cut. */
const HEAVIER_POWER = 0.43;
/** A photo's bulk is its strokes' width over its side, 0.5 for a disc. Past `even`, a solid shape loses merit. A
 * pale subject's does so sooner, since filling it hides its dark eyes and nose. */
const BULK = { even: 0.24, evenIfPale: 0.16, pale: 0.42, cost: 1.5 };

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

  inkings(scene, { cell }) {
    const { foreground, raster } = scene;
    if (foreground === undefined) return [];
    if (scene.cutout) return [{ draw: (grid) => solidPhoto(cellsOver(scene)(grid)) }];
    const { mask } = foreground;
    const stroke = strokeWidth(mask) / cell;
    const leastInk = leastInkFor(stroke);
    const coverOver = (grid: Grid): Field => scene.coverOver(grid) as Field;
    const solid = (grid: Grid): Field => keepStrokesAndGaps(coverOver(grid), leastInk, LEAST_GAP);
    const regions = patchworkOf(raster, mask, FOR_CARVING);
    // A line drawing has no inside to carve.
    const fillings = stroke < THIN ? [] : bestFillings(regions, cell, FILLINGS);
    const carvings = fillings.map((filling) => {
      if (filling >= 2 ** regions.swatches.length - 1) return solid;
      const sampler = new Sampler(carve(mask, regions, filling));
      return (grid: Grid): Field => {
        const inner = keepStrokesAndGaps(sampler.over(grid), LEAST_STROKE, LEAST_GAP);
        return withRim(inner, keepStrokes(coverOver(grid), leastInk));
      };
    });
    const best = carvings[0] ?? solid;
    const forFilling = stroke < HAIRLINE ? HANDICAP.filledHairlines : HANDICAP.filledIn;
    const standIns: Inking[] = [
      ...(carvings.length === 0 || carvings.includes(solid) ? [] : [{ draw: solid, handicap: HANDICAP.solid }]),
      { draw: (grid) => embolden(best(grid)), handicap: HANDICAP.bold },
      { draw: (grid) => heavier(best(grid)), handicap: HANDICAP.heavy },
      { draw: (grid) => embolden(heavier(best(grid))), handicap: HANDICAP.boldAndHeavy },
      ...(stroke < THIN ? filledIn(enclosedBy(mask, stroke, cell, WALL.blur), solid, forFilling) : []),
      ...(stroke < HAIRLINE ? filledIn(enclosedBy(mask, stroke, cell, WALL.wideBlur), solid, HANDICAP.bold) : []),
    ];
    return [
      { draw: best },
      ...carvings.slice(1).map((draw, rank) => ({ draw, handicap: HANDICAP.nextFilling * (rank + 1) })),
      ...standIns,
    ];
  },
};

/** A line drawing with its closed parts filled: first with its inner lines left empty, and then without them. */
function filledIn(enclosed: Sampler, linesOver: Inking['draw'], handicap: number): Inking[] {
  const shapeOver = (grid: Grid): Field => {
    const [inside, lines] = [enclosed.over(grid).values, linesOver(grid).values];
    return fieldOf(grid, (cell) => Math.max(inside[cell], lines[cell]));
  };
  return [
    { draw: (grid) => withRim(negative(linesOver(grid)), shapeOver(grid)), handicap },
    { draw: shapeOver, handicap: HANDICAP.solid },
  ];
}

function heavier(ink: Field): Field {
  return fieldOf(ink, (cell) => Math.max(0, ink.values[cell]) ** HEAVIER_POWER);
}

/** What a drawing's lines enclose, less the islands inside that, such as eyes and windows. `cell` is in pixels. */
function enclosedBy(mask: Field, stroke: number, cell: number, reach: number): Sampler {
  const spread = blur(mask, reach * cell).values;
  const isWall = (pixel: number): number => Number(reach * spread[pixel] > WALL.least * Math.min(stroke, 0.5));
  // Going inward, walls and rooms take turns: 0 is outside, 1 the outline, 2 what it holds, and 3 an island's outline.
  const depths = new Int32Array(spread.length).fill(-1);
  const fronts: number[][] = [];
  const enter = (pixel: number, from: number): void => {
    if (depths[pixel] >= 0) return;
    depths[pixel] = from + ((from + isWall(pixel)) % 2);
    fronts[depths[pixel]] ??= [];
    fronts[depths[pixel]].push(pixel);
  };
  for (const pixel of borderPixels(mask)) enter(pixel, 0);
  for (const [depth, front = []] of fronts.entries()) {
    for (const pixel of front) for (const next of besides(mask, pixel)) enter(next, depth);
  }
  return new Sampler(fieldOf(mask, (pixel) => INK_BY_DEPTH[depths[pixel] % INK_BY_DEPTH.length]));
}
