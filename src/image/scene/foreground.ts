import { blankField, type Field, fieldOf, ramp } from '../field.js';
import { type Box, borderPixels, colourAt, colourDistance, type Raster } from '../raster.js';
import { boundsOf } from './bounds.js';
import { type Ground, plainGround } from './ground.js';

/** What stands on a transparent or plain ground, or was cut out of a photo. */
export interface Foreground {
  /** How much of each pixel it covers. */
  readonly mask: Field;
  readonly box: Box;
  /** Undefined unless the ground is plain. */
  readonly ground?: Ground;
}

/** Contrast under the sum of these is the ground's. `ringing` is for the ripples that JPEG leaves beside an edge. */
const FLOOR = { least: 0.025, noise: 1.5, ringing: 0.05 };
const LEAST_CLEAR_BORDER = 0.02;
/** The contrast at which a colour is wholly the subject's. */
const FULL = { most: 0.22, timesFloor: 2.5, leastOverFloor: 0.04 };
const ALPHA = { clear: 64, faintest: 16 };
const HOLES = { onePixelIn: 50, sampledAbove: 4000, step: 7 };

/** Undefined where the image has no such ground, or nothing on it. */
export function findForeground(raster: Raster): Foreground | undefined {
  const border = borderPixels(raster);
  const clear = border.filter((pixel) => raster.data[4 * pixel + 3] < ALPHA.clear).length;
  if (clear >= LEAST_CLEAR_BORDER * border.length || hasHoles(raster)) return foregroundOf(alphaMask(raster));
  const ground = plainGround(raster);
  return ground && foregroundOf(contrastMask(raster, ground), ground);
}

export function foregroundOf(mask: Field, ground?: Ground): Foreground | undefined {
  const box = boundsOf(mask);
  return box && { mask, box, ground };
}

function hasHoles({ data }: Raster): boolean {
  const pixels = data.length / 4;
  const step = pixels > HOLES.sampledAbove ? HOLES.step : 1;
  let toFind = pixels / step / HOLES.onePixelIn;
  for (let at = 3; at < data.length; at += 4 * step) toFind -= data[at] < ALPHA.clear ? 1 : 0;
  return toFind < 0;
}

/** Scaled to the most opaque pixel, so that a watermark counts in full. */
function alphaMask(raster: Raster): Field {
  const { data } = raster;
  let most = ALPHA.faintest;
  for (let at = 3; at < data.length; at += 4) most = Math.max(most, data[at]);
  return fieldOf(raster, (pixel) => data[4 * pixel + 3] / most);
}

function contrastMask(raster: Raster, ground: Ground): Field {
  const { width, height } = raster;
  const contrast = fieldOf(raster, (pixel) => colourDistance(colourAt(raster, pixel), ground.colour)).values;
  let most = 0;
  for (let pixel = 0; pixel < contrast.length; pixel++) most = Math.max(most, contrast[pixel]);
  const floor = FLOOR.least + FLOOR.noise * ground.noise + FLOOR.ringing * most;
  const full = Math.max(floor + FULL.leastOverFloor, Math.min(FULL.most, most, FULL.timesFloor * floor));
  const mask = blankField(raster);
  for (let y = 0; y < height; y++) {
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      const own = contrast[pixel];
      if (own <= floor) continue;
      const left = x > 0 ? contrast[pixel - 1] : own;
      const right = x < width - 1 ? contrast[pixel + 1] : own;
      const above = y > 0 ? contrast[pixel - width] : own;
      const below = y < height - 1 ? contrast[pixel + width] : own;
      // A pixel on an edge blends the ground with its strongest neighbour, and is covered in that proportion.
      const blended = Math.min(left, right, above, below) < own / 2;
      mask.values[pixel] = ramp(own, floor, blended ? Math.max(full, own, left, right, above, below) : full);
    }
  }
  return mask;
}
