import type { Size } from '../../core/puzzle/size.js';
import { colourDistance } from '../../support/colour.js';
import { clamp } from '../field.js';
import type { Grid } from '../grid.js';
import { patchesOf } from '../patches.js';
import { type Box, boxAround } from '../raster.js';

/** A small, compact part of a drawing that stands out, such as an eye or a button. */
interface Spot {
  readonly colour: number;
  /** The colour that it mostly borders on. */
  readonly surround: number;
  readonly pixels: readonly number[];
  readonly box: Box;
}

/** In cells, but for the share of its box that a spot fills. */
const SPOT = { leastArea: 0.3, mostArea: 6.5, mostAreaOutside: 1.5, longest: 3.6, leastFill: 0.55 };
/** In OKLab. */
const LEAST_CONTRAST = 0.2;
/** The side of a square that looks as large as a disc, over the disc's width. */
const SQUARED = 0.87;
/** In cells. Places that differ by less are the same. */
const TIE = 0.1;

/** The largest first. `labels` gives each pixel's place in `hues`, and `cell` is the side of a cell in pixels. */
export function spotsOf(size: Size, labels: Uint8Array, hues: readonly string[], cell: number): Spot[] {
  const spots: Spot[] = [];
  for (const [colour, hue] of hues.entries()) {
    for (const pixels of patchesOf(size, (pixel) => labels[pixel] === colour)) {
      const area = pixels.length / (cell * cell);
      if (area < SPOT.leastArea || area > SPOT.mostArea) continue;
      const span = boxAround(pixels.map((pixel) => [pixel % size.width, Math.floor(pixel / size.width)]));
      const box = { ...span, width: span.width + 1, height: span.height + 1 };
      if (Math.max(box.width, box.height) > SPOT.longest * cell) continue;
      if (pixels.length < SPOT.leastFill * box.width * box.height) continue;
      const surround = surroundOf(pixels, labels, size.width, hues.length);
      // A beak or a foot is told by its shape, once it is large enough to have one.
      if (surround === 0 && area > SPOT.mostAreaOutside) continue;
      if (colourDistance(hue, hues[surround]) >= LEAST_CONTRAST) spots.push({ colour, surround, pixels, box });
    }
  }
  return spots.sort((a, b) => b.pixels.length - a.pixels.length);
}

function surroundOf(pixels: readonly number[], labels: Uint8Array, width: number, colours: number): number {
  const lengths = new Uint32Array(colours);
  for (const pixel of pixels) for (const step of [-1, 1, -width, width]) lengths[labels[pixel + step] ?? 0]++;
  lengths[labels[pixels[0]]] = 0;
  return lengths.indexOf(Math.max(...lengths));
}

/** A spot is drawn as a rectangle. Its true cells would make a hook or a cross, which no round thing looks like. */
export function cellsOfSpot({ box }: Spot, { xs, ys, width }: Grid): number[] {
  const columns = linesUnder(box.left, box.width, xs);
  return linesUnder(box.top, box.height, ys).flatMap((y) => columns.map((x) => y * width + x));
}

function linesUnder(start: number, length: number, lines: readonly number[]): number[] {
  const cells = lines.length - 1;
  const middle = start + length / 2;
  const at = lines.findIndex((line) => line > middle) - 1;
  if (at < 0) return [];
  const place = at + (middle - lines[at]) / (lines[at + 1] - lines[at]);
  const span = (SQUARED * length * cells) / (lines[cells] - lines[0]);
  // A nose in the middle stays there, and a tie goes inward, so that a symmetric face stays symmetric.
  const odd = cells % 2;
  const isCentred = Math.abs(place - cells / 2) < TIE;
  const wanted = isCentred ? Math.max(2 - odd, 2 * Math.round((span - odd) / 2) + odd) : Math.round(span);
  const count = clamp(wanted, 1, cells);
  const first = clamp(Math.round(place - count / 2 + TIE * Math.sign(cells / 2 - place)), 0, cells - count);
  return Array.from({ length: count }, (_, line) => first + line);
}
