import type { Size } from '../../core/puzzle/size.js';
import type { Field } from '../field.js';
import { BINS, binOf, ColourCount, nearestSwatch, type Swatch } from '../palette.js';
import { colourAt, colourDistance, type Raster } from '../raster.js';

/** An image in its own flat colours. */
export interface Patchwork extends Size {
  readonly swatches: readonly Swatch[];
  /** For each pixel: 0 for the ground, and 1 for the first swatch. */
  readonly labels: Uint8Array;
}

const MOST_COLOURS = 14;
const LEAST_APART = 0.04;
/** A pixel is a blend where its levels differ by this much in all from the pixels on both sides of it. */
const BLEND_LEVELS = 12;
/** How far a blend looks for the colours that it is made of, in pixels. */
const BLEND_REACH = 2;
const NEAR_GROUND = 0.05;
const UNKNOWN = 255;

/** Splits a drawing by colour. The blends along its edges go to one side or the other, and never get a colour. */
export function patchworkOf(raster: Raster, mask: Field | undefined): Patchwork {
  const { width, height, data } = raster;
  const labels = new Uint8Array(width * height);
  const pure: number[] = [];
  const blends: number[] = [];
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (mask === undefined || mask.values[pixel] >= 0.5) (isBlend(raster, pixel) ? blends : pure).push(pixel);
  }
  const count = new ColourCount();
  for (const pixel of pure.length > 0 ? pure : blends)
    count.add(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
  const swatches = count.palette(MOST_COLOURS, LEAST_APART);

  const known = new Uint8Array(BINS).fill(UNKNOWN);
  for (const pixel of pure) {
    const bin = binOf(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
    if (known[bin] === UNKNOWN) known[bin] = 1 + nearestSwatch(swatches, colourAt(raster, pixel));
    labels[pixel] = known[bin];
  }
  const sides = blends.map((pixel) => {
    const colour = colourAt(raster, pixel);
    const near = labelsAround(raster, labels, pixel);
    const distances = near.map((label) => colourDistance(swatches[label - 1].colour, colour));
    return near[distances.indexOf(Math.min(...distances))] ?? 1 + nearestSwatch(swatches, colour);
  });
  for (const [index, pixel] of blends.entries()) labels[pixel] = sides[index];
  return { width, height, swatches, labels };
}

function isBlend({ width, data }: Raster, pixel: number): boolean {
  return liesBetween(data, 4 * pixel, 4) || liesBetween(data, 4 * pixel, 4 * width);
}

/** A thin line differs from both its sides too, but its levels don't lie between theirs. */
function liesBetween(data: Uint8Array, at: number, step: number): boolean {
  if (at < step || at + step >= data.length) return false;
  let before = 0;
  let after = 0;
  let across = 0;
  for (let channel = at; channel < at + 3; channel++) {
    before += Math.abs(data[channel] - data[channel - step]);
    after += Math.abs(data[channel] - data[channel + step]);
    across += Math.abs(data[channel - step] - data[channel + step]);
  }
  return Math.min(before, after) > BLEND_LEVELS && across > Math.max(before, after);
}

function labelsAround({ width, height }: Size, labels: Uint8Array, pixel: number): number[] {
  const x = pixel % width;
  const y = (pixel - x) / width;
  const found: number[] = [];
  for (let row = Math.max(0, y - BLEND_REACH); row <= Math.min(height - 1, y + BLEND_REACH); row++) {
    for (let column = Math.max(0, x - BLEND_REACH); column <= Math.min(width - 1, x + BLEND_REACH); column++) {
      const label = labels[row * width + column];
      if (label > 0 && !found.includes(label)) found.push(label);
    }
  }
  return found;
}

/** A patchwork in which one colour has become the ground. */
export function without(patchwork: Patchwork, gone: number): Patchwork {
  return {
    ...patchwork,
    swatches: patchwork.swatches.filter((_, at) => at + 1 !== gone),
    labels: patchwork.labels.map((label) => (label === gone ? 0 : label - Number(label > gone))),
  };
}

/** A patchwork in which the colours that pass for a `plain` ground have become it: at `most` so many, nearest first. */
export function withoutGround(patchwork: Patchwork, plain: Swatch | undefined, most = MOST_COLOURS): Patchwork {
  const { swatches } = patchwork;
  if (plain === undefined || swatches.length === 0 || most === 0) return patchwork;
  const nearest = nearestSwatch(swatches, plain.colour);
  const passes = colourDistance(swatches[nearest].colour, plain.colour) < NEAR_GROUND;
  return passes ? withoutGround(without(patchwork, nearest + 1), plain, most - 1) : patchwork;
}

/** What a patchwork is made of, in cells. Both lists start with the ground. */
export interface Layout {
  readonly areas: readonly number[];
  /** The length of the border between each two colours. */
  readonly borders: readonly (readonly number[])[];
}

/** `cell` is the side of a cell in pixels. Where there is a ground, it lies beyond the image's edges too. */
export function layoutOf({ width, height, swatches, labels }: Patchwork, cell: number): Layout {
  const areas = new Array<number>(swatches.length + 1).fill(0);
  const borders = areas.map(() => [...areas]);
  const grounded = labels.includes(0);
  const meet = (one: number, other: number): void => {
    if (one === other) return;
    borders[one][other] += 1 / cell;
    borders[other][one] += 1 / cell;
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      const own = labels[pixel];
      areas[own] += 1 / (cell * cell);
      if (x > 0) meet(own, labels[pixel - 1]);
      if (y > 0) meet(own, labels[pixel - width]);
      if (grounded && (x === 0 || y === 0 || x === width - 1 || y === height - 1)) meet(own, 0);
    }
  }
  return { areas, borders };
}
