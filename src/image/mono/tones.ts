import { blankField, blur, clamp, type Field, fieldOf, quantile, sumOf } from '../field.js';
import { FINE, fineGridOf, type Grid } from '../grid.js';
import { lengthOf } from '../raster.js';
import type { Scene } from '../scene/scene.js';
import { spotsOf } from './spots.js';

/** What an artist would pick out of a photo, for each cell of a grid. Contrasts are logs of ratios. */
export interface Tones {
  /** From 0 to 1, where 1 is the photo's white. */
  readonly light: Float32Array;
  /** How much darker the cell is than its neighbours. Negative along a light line. */
  readonly lines: Float32Array;
  /** How much darker it is than its part of the subject, and than the whole. */
  readonly shade: Float32Array;
  /** The cells of the darkest round spots, which in an animal are its eyes and nose. */
  readonly spots: readonly number[];
}

/** In cells. */
const BLUR = { cell: 0.33, neighbours: 1, part: 3, direction: 1 };
const WEIGHT_OF_WHOLE = 0.3;
/** In fine steps to each side. */
const ALONG = 4;
/** Added before taking logs, or the noise in shadows would make the strongest lines. */
const FLARE = 0.15;
const WHITE = { quantile: 0.98, least: 0.5 };
const LEAST_WEIGHT = 1e-4;

export function greyTonesOf(scene: Scene, grid: Grid): Tones {
  const fine = fineGridOf(grid);
  const seen = scene.lightOver(fine).values;
  const white = Math.max(WHITE.least, quantile(scene.planes[0].values, WHITE.quantile));
  const [fineCover, cover] = [fine, grid].map((each) => scene.coverOver(each));
  const lit = fieldOf(fine, (at) => FLARE + clamp(seen[at] / white));
  const soft = blurWithin(lit, fineCover, FINE * BLUR.cell);
  const cells = alongEdges(soft, grid);
  const own = cells.values;
  const [near, far] = [BLUR.neighbours, BLUR.part].map((sigma) => blurWithin(cells, cover, sigma).values);
  const mean = cover
    ? sumOf(own.map((value, cell) => value * cover.values[cell])) / sumOf(cover.values)
    : sumOf(own) / own.length;
  return {
    light: own.map((value) => value - FLARE),
    lines: own.map((value, cell) => Math.log(near[cell] / value)),
    shade: own.map((value, cell) => Math.log(far[cell] / value) + WEIGHT_OF_WHOLE * Math.log(mean / value)),
    spots: fineCover ? spotsOf(soft, fineCover) : [],
  };
}

/** A blur that takes nothing from the background, whose edge would otherwise be drawn as a second outline. */
function blurWithin(field: Field, cover: Field | undefined, sigma: number): Field {
  if (cover === undefined) return blur(field, sigma);
  const weight = fieldOf(field, (at) => cover.values[at] ** 3 + LEAST_WEIGHT);
  const weighted = fieldOf(field, (at) => field.values[at] * weight.values[at]);
  const [sums, weights] = [blur(weighted, sigma).values, blur(weight, sigma).values];
  return fieldOf(field, (at) => sums[at] / weights[at]);
}

/** Each cell's mean along the edge that runs through it. That joins up a line, and evens out fur and grass. */
function alongEdges({ width, height, values }: Field, grid: Grid): Field {
  // An edge's direction with its angle doubled, so that the two sides of a line add up rather than cancel.
  const [level, slanted, strength] = [blankField(grid), blankField(grid), blankField(grid)];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, at = y * width + 1; x < width - 1; x++, at++) {
      const cell = Math.floor(y / FINE) * grid.width + Math.floor(x / FINE);
      const right = values[at + 1] - values[at - 1];
      const down = values[at + width] - values[at - width];
      level.values[cell] += down * down - right * right;
      slanted.values[cell] -= 2 * right * down;
      strength.values[cell] += down * down + right * right;
    }
  }
  const [cos, sin, full] = [level, slanted, strength].map((each) => blur(each, BLUR.direction).values);
  return fieldOf(grid, (cell) => {
    const angle = Math.atan2(sin[cell], cos[cell]) / 2;
    // Where edges run every way, as round an eye, the steps shrink to nothing.
    const step = lengthOf(cos[cell], sin[cell]) / (full[cell] || 1);
    const right = step * Math.cos(angle);
    const down = step * Math.sin(angle);
    const x = FINE * ((cell % grid.width) + 0.5);
    const y = FINE * (Math.floor(cell / grid.width) + 0.5);
    let sum = 0;
    for (let taken = -ALONG; taken <= ALONG; taken++) {
      const row = clamp(Math.floor(y + taken * down), 0, height - 1);
      sum += values[row * width + clamp(Math.floor(x + taken * right), 0, width - 1)];
    }
    return sum / (2 * ALONG + 1);
  });
}
