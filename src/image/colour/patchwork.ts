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

const SHADES = { most: 14, apart: 0.04 };
/** Colours are counted in every so many pixels of a large image. */
const SAMPLING = { abovePixels: 12_000, step: 5 };
/** A pixel is a blend where its levels differ by this much in all from the pixels on both sides of it. */
const BLEND_LEVELS = 12;
/** How far a blend looks for the colours that it is made of, in pixels. */
const BLEND_REACH = 2;
const NEAR_GROUND = 0.05;

/** Splits a drawing by colour. The blends along its edges go to one side or the other, and never get a colour. */
export function patchworkOf(raster: Raster, mask: Field | undefined, { most, apart } = SHADES): Patchwork {
  const { width, height, data } = raster;
  const labels = new Uint8Array(width * height);
  const shows = (pixel: number): boolean => mask === undefined || mask.values[pixel] >= 0.5;
  const isBlend = (pixel: number): boolean =>
    !raster.pixelArt && (liesBetween(data, 4 * pixel, 4) || liesBetween(data, 4 * pixel, 4 * width));
  const paletteOf = (step: number, withBlends: boolean): Swatch[] => {
    const count = new ColourCount();
    for (let pixel = 0; pixel < labels.length; pixel += step) {
      if (shows(pixel) && (withBlends || !isBlend(pixel)))
        count.add(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
    }
    return count.palette(most, apart);
  };
  const pure = paletteOf(labels.length > SAMPLING.abovePixels ? SAMPLING.step : 1, false);
  const swatches = pure.length > 0 ? pure : paletteOf(1, true);

  const known = new Uint8Array(BINS);
  const blends: number[] = [];
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (!shows(pixel)) continue;
    const bin = binOf(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
    if (swatches.length > 1 && isBlend(pixel)) blends.push(pixel);
    else labels[pixel] = known[bin] ||= 1 + nearestSwatch(swatches, colourAt(raster, pixel));
  }
  const steps = [1, BLEND_REACH, width, BLEND_REACH * width].flatMap((step) => [step, -step]);
  const sides = blends.map((pixel) => {
    const near = steps.map((step) => labels[pixel + step]).filter(Boolean);
    const choices = near.length > 0 ? near.map((label) => swatches[label - 1]) : swatches;
    return 1 + swatches.indexOf(choices[nearestSwatch(choices, colourAt(raster, pixel))]);
  });
  for (const [index, pixel] of blends.entries()) labels[pixel] = sides[index];
  return { width, height, swatches, labels };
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

/** A patchwork in which one colour has become the ground. */
export function without(patchwork: Patchwork, gone: number): Patchwork {
  return {
    ...patchwork,
    swatches: patchwork.swatches.filter((_, at) => at + 1 !== gone),
    labels: patchwork.labels.map((label) => (label === gone ? 0 : label - Number(label > gone))),
  };
}

/** A patchwork in which the colours that pass for a `plain` ground have become it: at `most` so many, nearest first. */
export function withoutGround(patchwork: Patchwork, plain: Swatch | undefined, most = SHADES.most): Patchwork {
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
export function layoutOf(
  { width, height, swatches, labels }: Patchwork,
  cell: number,
  grounded = labels.includes(0),
): Layout {
  const areas = new Array<number>(swatches.length + 1).fill(0);
  const borders = areas.map(() => [...areas]);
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
