import { patchesOf } from '../patches.js';
import type { Raster } from '../raster.js';
import { type Step, stepProfiles, wordsOf } from './edges.js';
import { latticeOf, type Tolerance } from './lattice.js';

/** In levels: how far a grey's channels may differ, and how far apart a checkerboard's two greys lie. */
const GREYS = { mostTint: 8, leastApart: 7, mostApart: 72, slack: 3 };
const LEAST_CHANGES = 12;
const SQUARES: Tolerance = { leastPitch: 1, reach: (pitch) => Math.min(1.1, 0.3 * pitch), leastOnLines: 0.9 };
/** The share of each grey that must lie on its own squares. The art may use one of the two itself. */
const ON_OWN_SQUARES = { one: 0.9, other: 0.6 };
/** A patch with more than this share of its pixels on the wrong squares is paint. */
const MOST_MISPLACED = 0.25;
const NO_GREY = -1000;

/** The image with the grey checkerboard that stands for transparency made transparent. Undefined where it has none. */
export function withoutCheckerboard(raster: Raster): Raster | undefined {
  const { width, data } = raster;
  const greys = commonestChange(raster);
  if (greys === undefined) return undefined;
  /** 1 and 2 for the two greys, and 0 for any other colour. */
  const shades = new Uint8Array(data.length / 4).map((_, pixel) => {
    const grey = greyAt(data, pixel);
    return Math.abs(grey - greys[0]) <= GREYS.slack ? 1 : Math.abs(grey - greys[1]) <= GREYS.slack ? 2 : 0;
  });
  const change: Step = (_, one, other) => Number(shades[one] * shades[other] === 2);
  const lattice = latticeOf(stepProfiles(raster, change, 0), SQUARES);
  if (lattice === undefined) return undefined;
  const { xs, ys } = lattice.grid;
  const squareOf = (at: number, lines: readonly number[]): number =>
    Math.floor((at + 0.5 - lines[0]) / (lines[1] - lines[0]));
  const phases = shades.map(
    (shade, pixel) => (shade + squareOf(pixel % width, xs) + squareOf(Math.floor(pixel / width), ys)) & 1,
  );
  const counts = [0, 0, 0, 0, 0, 0];
  for (let pixel = 0; pixel < shades.length; pixel++) counts[2 * shades[pixel] + phases[pixel]]++;
  const phase = Number(counts[3] + counts[5] > counts[2] + counts[4]);
  const placed = [2, 4].map((at) => counts[at + phase] / (counts[at] + counts[at + 1]));
  if (Math.max(...placed) < ON_OWN_SQUARES.one || Math.min(...placed) < ON_OWN_SQUARES.other) return undefined;

  const cleared = Uint8Array.from(data);
  // An outline that steps diagonally still closes a patch off.
  for (const patch of patchesOf(raster, (pixel) => shades[pixel] > 0, true)) {
    const misplaced = patch.reduce((sum, pixel) => sum + (phases[pixel] ^ phase), 0);
    if (misplaced <= MOST_MISPLACED * patch.length)
      for (const pixel of patch) cleared.fill(0, 4 * pixel, 4 * pixel + 4);
  }
  return { ...raster, data: cleared };
}

function greyAt(data: Uint8Array, pixel: number): number {
  const green = data[4 * pixel + 1];
  const tint = Math.max(Math.abs(data[4 * pixel] - green), Math.abs(data[4 * pixel + 2] - green));
  return tint <= GREYS.mostTint && data[4 * pixel + 3] === 255 ? green : NO_GREY;
}

/** The two near greys that most often lie side by side. */
function commonestChange(raster: Raster): [number, number] | undefined {
  const words = wordsOf(raster);
  const counts = new Map<number, number>();
  for (let pixel = 1; pixel < words.length; pixel++) {
    if (words[pixel] === words[pixel - 1]) continue;
    const [one, other] = [greyAt(raster.data, pixel), greyAt(raster.data, pixel - 1)];
    const apart = Math.abs(one - other);
    if (apart < GREYS.leastApart || apart > GREYS.mostApart) continue;
    const pair = 256 * Math.min(one, other) + Math.max(one, other);
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  const [[pair, count] = [0, 0]] = [...counts].sort((a, b) => b[1] - a[1]);
  return count < LEAST_CHANGES ? undefined : [pair >> 8, pair & 255];
}
