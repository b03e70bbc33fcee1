// Tells drawings from photos.

import { sumOf } from '../field.js';
import { ColourCount } from '../palette.js';
import { brightened, colourAt, colourDistance, type Raster } from '../raster.js';
import { strokeWidth } from '../strokes.js';
import { type Foreground, findForeground } from './foreground.js';

const SAMPLING = { abovePixels: 4000, step: 23, leastCover: 0.99 };
const EXACT = { colours: 10, leastShare: 0.75 };
/** Saving as a JPEG, or shrinking, scatters a flat colour this far. */
const SCATTERED = { colours: 6, apart: 0.1, within: 0.03, leastShare: 0.65 };
/** Black and white are as flat in a photo as in a drawing, so the middle tones decide, away from edges, where there are enough. */
const LIT = { fromMiddle: 0.33, mostStep: 40, leastShare: 0.04 };
const LEAST_PHOTO_SIDE = 32;
const FILLS_ITS_BOX = 0.84;
/** A subject of lines this many times thinner than its box is a line drawing. */
const LINE_DRAWING = 40;
/** Lines lie on a ground that is clean or light. Marks on mud or water are a photo's. */
const PAPER = { mostNoise: 0.02, leastLight: 0.7 };
/** In a computer's shading most pixels lie within this many levels of halfway between their neighbours. */
const SMOOTH = { levels: 1, leastShare: 0.7, mostNoise: 0.004 };

function samplesOf({ width, height }: Raster, foreground: Foreground | undefined): number[] {
  const pixels: number[] = [];
  const count = width * height;
  for (let pixel = 0; pixel < count; pixel += count > SAMPLING.abovePixels ? SAMPLING.step : 1) {
    if (foreground === undefined || foreground.mask.values[pixel] >= SAMPLING.leastCover) pixels.push(pixel);
  }
  return pixels;
}

/** Whether a few colours make up most of the subject. */
export function isFlat(raster: Raster, foreground: Foreground | undefined, among?: readonly number[]): boolean {
  const { data, vector } = raster;
  if (vector) return true;
  const pixels = among ?? samplesOf(raster, foreground);
  const counts = new Map<number, number>();
  for (const pixel of pixels) {
    const colour = ((data[4 * pixel] >> 2) << 12) | ((data[4 * pixel + 1] >> 2) << 6) | (data[4 * pixel + 2] >> 2);
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const commonest = Float32Array.from(counts.values()).sort().slice(-EXACT.colours);
  if (sumOf(commonest) >= EXACT.leastShare * pixels.length) return true;
  if (foreground === undefined) return false;
  const count = new ColourCount();
  for (const pixel of pixels) count.add(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
  const swatches = count.palette(SCATTERED.colours, SCATTERED.apart);
  const near = pixels.filter((pixel) =>
    swatches.some(({ colour }) => colourDistance(colour, colourAt(raster, pixel)) < SCATTERED.within),
  );
  return near.length >= SCATTERED.leastShare * pixels.length;
}

/** A photo with a border round it has no outline of its own. A plump shape's corners are clear. */
export function isFramedPhoto({ mask, box, ground }: Foreground): boolean {
  const corner = mask.values[Math.ceil(box.top) * mask.width + Math.ceil(box.left)];
  return (ground !== undefined || corner > 0.5) && sumOf(mask.values) > FILLS_ITS_BOX * box.width * box.height;
}

/** Whether the models should look at an image: it is not cut out already, and is no drawing unless `isForced`. */
export function isPhoto(raster: Raster, isForced: boolean): boolean {
  if (!isForced && (raster.vector || Math.min(raster.width, raster.height) < LEAST_PHOTO_SIDE)) return false;
  const found = findForeground(raster);
  if (found !== undefined && found.ground === undefined && !isFramedPhoto(found)) return false;
  // In a dim photo any ground looks plain.
  const lit = brightened(raster);
  return isForced || !isDrawing(lit, lit === raster ? found : findForeground(lit));
}

/** Flat colours anywhere, or lines or a computer's shading on a ground of their own. */
function isDrawing(raster: Raster, foreground: Foreground | undefined): boolean {
  const { data, width } = raster;
  const pixels = samplesOf(raster, foreground);
  const step = (at: number, apart: number): number => Math.abs(data[at - apart] - data[at + apart]);
  const lit = pixels.filter(
    (pixel) =>
      Math.abs(colourAt(raster, pixel)[0] - 0.5) < LIT.fromMiddle &&
      step(4 * pixel + 1, 4) + step(4 * pixel + 1, 4 * width) < LIT.mostStep,
  );
  const hasFlatTones = lit.length < LIT.leastShare * pixels.length || isFlat(raster, foreground, lit);
  if (hasFlatTones && isFlat(raster, foreground)) return true;
  if (foreground?.ground === undefined) return false;
  const { mask, box, ground } = foreground;
  const isPaper = ground.noise < PAPER.mostNoise || ground.colour[0] > PAPER.leastLight;
  if (isPaper && LINE_DRAWING * strokeWidth(mask) < Math.max(box.width, box.height)) return true;
  const bend = (at: number, step: number): number => Math.abs(data[at] - (data[at - step] + data[at + step]) / 2);
  const smooth = pixels.filter((pixel) => bend(4 * pixel + 1, 4) + bend(4 * pixel + 1, 4 * width) <= SMOOTH.levels);
  return ground.noise < SMOOTH.mostNoise && smooth.length >= SMOOTH.leastShare * pixels.length;
}
