// Reduces a photo to cells, which are then inked or painted.

import { blankField, blur, type Field, fieldOf, quantile } from '../field.js';
import { FINE, fineGridOf, type Grid, oncePer, oncePerGrid, Sampler } from '../grid.js';
import type { Planes, Scene } from '../scene/scene.js';
import { keepStrokesAndGaps } from '../strokes.js';
import { type Features, featuresOf } from './features.js';

export interface Cells {
  /** Each cell's colour, without fur and grain. Those outside the subject have colours of no meaning. */
  readonly planes: Planes;
  /** How much of each cell the subject claims, with its thin parts kept. In a scene, all of every cell. */
  readonly shape: Field;
  /** From 0 to 1: how much of each cell is the subject of a scene. Its setting is kept calm. */
  readonly focus: Field;
  readonly features: Features | undefined;
}

/** The share of a cell that a leg, or the gap between two, must cover to be kept. */
const LEAST = { limb: 0.28, gap: 0.42 };
/** In cells. A portrait has no thin parts worth keeping, and a wisp of hair would chip its outline. */
const SMOOTH_BUST = 0.9;
/** Colours are read well inside the mask, since the ground shows through its edge. `blur` is in samples. */
const INSIDE = { blur: 1.2, power: 5, least: 1e-4 };
/** Smaller differences than `edge` are fur and grain. `reach` is in samples. */
const FLATTEN = { reach: 2, edge: 0.07 };
/** A sample that is darker than its surroundings by this counts double, so a thin line or an eye isn't averaged away. */
const DARK_DETAIL = 0.08;

/** Every pen asks for the same cells. */
export const cellsOver = oncePer((scene: Scene) => oncePerGrid((grid) => cellsOf(scene, grid)));

function cellsOf(scene: Scene, grid: Grid): Cells {
  const fine = fineGridOf(grid);
  const fineCover = scene.coverOver(fine) ?? fieldOf(fine, () => 1);
  const inner = blur(fineCover, INSIDE.blur).values;
  const inside = fieldOf(fine, (at) => fineCover.values[at] * inner[at] ** INSIDE.power + INSIDE.least);
  const samples = flattened(scene.coloursOver(fine), inside);
  const around = meanAround(samples[0], inside, FINE);
  const planes = [blankField(grid), blankField(grid), blankField(grid)] as const;
  const totals = blankField(grid).values;
  for (let at = 0; at < around.length; at++) {
    const cell = Math.floor(at / fine.width / FINE) * grid.width + Math.floor((at % fine.width) / FINE);
    const share = inside.values[at] * (1 + Math.max(0, around[at] - samples[0].values[at]) / DARK_DETAIL);
    for (let channel = 0; channel < 3; channel++) planes[channel].values[cell] += share * samples[channel].values[at];
    totals[cell] += share;
  }
  for (const { values } of planes) for (let cell = 0; cell < values.length; cell++) values[cell] /= totals[cell];
  const { faces = [], focus } = scene.raster.photo ?? {};
  const features = featuresOf(faces, scene.planes[0], grid);
  const [cover, all] = [scene.coverOver(grid), fieldOf(grid, () => 1)];
  return {
    planes,
    shape: cover ? (features ? blur(cover, SMOOTH_BUST) : keepStrokesAndGaps(cover, LEAST.limb, LEAST.gap)) : all,
    focus: focus ? new Sampler(focus).over(grid) : all,
    features,
  };
}

/** A blur in which each place counts by its `weight`, so that a subject takes nothing from its background. */
export function meanAround(field: Field, weight: Field, reach: number): Float32Array {
  const weighted = fieldOf(field, (at) => field.values[at] * weight.values[at]);
  const sums = blur(weighted, reach).values;
  return blur(weight, reach).values.map((total, at) => (total > 0 ? sums[at] / total : field.values[at]));
}

/** The quantile of the values that lie inside a shape. */
export function quantileIn(values: Float32Array, shape: Field, share: number): number {
  const own = values.filter((_, cell) => shape.values[cell] >= 0.5);
  return quantile(own.length > 0 ? own : values, share);
}

/** A bilateral filter: averages each sample with those nearby that are like it, each by its `weight`. */
function flattened(planes: Planes, { width, height, values: weight }: Field): Planes {
  const [{ values: light }, { values: red }, { values: yellow }] = planes;
  const { reach, edge } = FLATTEN;
  const flat = [blankField(planes[0]), blankField(planes[0]), blankField(planes[0])] as const;
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      let [total, lights, reds, yellows] = [0, 0, 0, 0];
      for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
        const last = row * width + Math.min(width - 1, x + reach);
        for (let other = row * width + Math.max(0, x - reach); other <= last; other++) {
          const apart =
            (light[at] - light[other]) ** 2 + (red[at] - red[other]) ** 2 + (yellow[at] - yellow[other]) ** 2;
          const share = weight[other] / (1 + apart / (edge * edge)) ** 2;
          total += share;
          lights += share * light[other];
          reds += share * red[other];
          yellows += share * yellow[other];
        }
      }
      flat[0].values[at] = lights / total;
      flat[1].values[at] = reds / total;
      flat[2].values[at] = yellows / total;
    }
  }
  return flat;
}
