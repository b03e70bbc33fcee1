import { type Field, quantile, ramp, stepsOf, sumOf, varianceOf } from '../field.js';
import { cellLength, FINE, fineGridOf, finerGrid, type Grid } from '../grid.js';
import type { Scene } from './scene.js';

/** What is wrong with an image at this size, whichever picture is drawn of it. */
type Weakness = 'faint' | 'fine' | 'busy' | 'none';

export interface Prospects {
  /** From 0 to 1: how much of the image any picture on this grid can keep. */
  readonly survival: number;
  readonly weakness: Weakness;
}

/** A measure above this is not worth naming as the weakness. */
const SOUND = 0.9;
/** Where each measure's ramp starts and ends. */
const RAMP = {
  crowding: [1, 2],
  contrast: [0.02, 0.11],
  sharpness: [0.38, 0.5],
  varianceKept: [0.15, 0.55],
  disorder: [0.65, 0.9],
} as const;
const WEIGHT = { blurred: 0.3, sharpness: 0.7, disorder: 0.8 };
const STRONGEST_QUANTILE = 0.99;
const SIDES_TO_REACH = 48;
/** These keep a divisor above 0. */
const LEAST = { step: 1e-4, variance: 1e-6 };

export function prospectsOf(scene: Scene, grid: Grid): Prospects {
  const pixels = Math.ceil(cellLength(grid));
  const fine = pixels < FINE ? finerGrid(grid, pixels) : fineGridOf(grid);
  const cover = scene.coverOver(fine);
  const measures = { none: SOUND, faint: 1, fine: 1, busy: 1 };
  if (cover !== undefined) measures.fine = 1 - ramp(crowding(cover, grid), ...RAMP.crowding);
  if (cover === undefined || !(scene.flat || scene.cutout)) {
    const planes = scene.coloursOver(grid);
    const detail = scene.lightOver(fine);
    // A sharp edge is as strong on a finer grid. A blurred one falls off in proportion.
    const sharpness =
      fine.width === FINE * grid.width ? strongestStep([detail]) / (strongestStep([planes[0]]) + LEAST.step) : 1;
    const contrast = cover ? 1 : ramp(strongestStep(planes), ...RAMP.contrast);
    measures.faint = contrast * (WEIGHT.blurred + WEIGHT.sharpness * ramp(sharpness, ...RAMP.sharpness));
    if (cover === undefined) {
      const kept = varianceOf(planes[0].values) / (varianceOf(detail.values) + LEAST.variance);
      measures.fine = ramp(kept, ...RAMP.varianceKept);
      measures.busy = 1 - WEIGHT.disorder * ramp(disorder(planes), ...RAMP.disorder);
    }
  }
  const [weakness] = (Object.keys(measures) as Weakness[]).sort((a, b) => measures[a] - measures[b]);
  return { survival: measures.faint * measures.fine * measures.busy, weakness };
}

function strongestStep(planes: readonly Field[]): number {
  const { right, down } = stepsOf(planes);
  return Math.max(quantile(right, STRONGEST_QUANTILE), quantile(down, STRONGEST_QUANTILE));
}

/** The length of a shape's edges for each cell. A grid can't hold much more than 1. */
function crowding(cover: Field, grid: Grid): number {
  const { right, down } = stepsOf([cover]);
  return (sumOf(right) + sumOf(down)) / (cover.width / grid.width) / (grid.width * grid.height);
}

/** Near 1 where neighbouring cells are as unlike as any two, as in a crowd. A subject has parts larger than that. */
function disorder(planes: readonly Field[]): number {
  const [{ width, height }] = planes;
  const reach = Math.max(1, Math.round((width + height) / SIDES_TO_REACH));
  let unlike = 0;
  let pairs = 0;
  for (const { values } of planes) {
    for (let y = reach; y < height; y++) {
      for (let cell = y * width + reach; cell < (y + 1) * width; cell++, pairs++) {
        unlike += (values[cell] - values[cell - reach]) ** 2 + (values[cell] - values[cell - reach * width]) ** 2;
      }
    }
  }
  const variance = planes.reduce((sum, { values }) => sum + varianceOf(values), LEAST.variance);
  return (unlike * planes.length) / Math.max(1, pairs) / (4 * variance);
}
