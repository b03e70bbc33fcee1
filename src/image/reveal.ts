import type { AnyPicture } from '../core/puzzle/picture.js';
import { MOST_REVEAL_COLOURS, type Reveal } from '../core/puzzle/puzzle.js';
import { hexOf } from '../support/colour.js';
import { clamp } from './field.js';
import type { Grid } from './grid.js';
import { ColourCount, nearestSwatch } from './palette.js';
import { colourOf, type Raster, type Rgb, rgbOf } from './raster.js';
import type { Planes, Scene } from './scene/scene.js';

const LEAST_APART = 0.035;
/** Where in a cell its colour is read, as shares of its side. */
const SPOTS = [0.5, 0.22, 0.78];
/** The cover past which an empty cell, or a pixel, is the subject's, and under which a pixel is the ground's. */
const COVER = { cell: 0.75, pixel: 0.7, ground: 0.1 };
const STROKE_SEARCH_STEP = 1 / 8;

function pixelAt(raster: Raster, { xs, ys }: Grid, x: number, y: number, right: number, down: number): number {
  const { width, height } = raster;
  const column = clamp(Math.floor(xs[x] + right * (xs[x + 1] - xs[x])), 0, width - 1);
  return clamp(Math.floor(ys[y] + down * (ys[y + 1] - ys[y])), 0, height - 1) * width + column;
}

/** The pixel in the middle of each cell. */
export function sampleCentres(raster: Raster, grid: Grid): Raster {
  const { width, height } = grid;
  const data = new Uint8Array(4 * width * height);
  for (let cell = 0; cell < width * height; cell++) {
    const pixel = pixelAt(raster, grid, cell % width, Math.floor(cell / width), 0.5, 0.5);
    data.set(raster.data.subarray(4 * pixel, 4 * pixel + 4), 4 * cell);
  }
  return { width, height, data };
}

/** The image's colours on a picture's grid. `picture` has the subject filled. */
export function revealOf(scene: Scene, grid: Grid, picture: AnyPicture): Reveal {
  const cover = scene.coverOver(grid)?.values;
  const colours =
    cover === undefined && !scene.flat
      ? meanColours(scene.coloursOver(grid))
      : Array.from(picture.cells, (filled, cell) =>
          cellColour(scene, grid, cell, cover && (filled !== 0 || cover[cell] > COVER.cell)),
        );
  const count = new ColourCount();
  for (const colour of colours) count.add(...colour);
  const swatches = count.palette(MOST_REVEAL_COLOURS, LEAST_APART);
  const digits = colours.map((colour) => nearestSwatch(swatches, colourOf(...colour)).toString(16)).join('');
  return {
    palette: swatches.map(({ rgb }) => hexOf(rgb)),
    grid: Array.from({ length: grid.height }, (_, y) => digits.slice(y * grid.width, (y + 1) * grid.width)),
  };
}

function meanColours([light, red, yellow]: Planes): Rgb[] {
  const colours: Rgb[] = [];
  for (let cell = 0; cell < light.values.length; cell++) {
    colours.push(rgbOf(light.values[cell], red.values[cell], yellow.values[cell]));
  }
  return colours;
}

/** A cell takes its colour from the subject or from the ground alone, so the colours end where the picture does. */
function cellColour(scene: Scene, grid: Grid, cell: number, ofSubject: boolean | undefined): Rgb {
  const { raster, foreground, backdrop, flat } = scene;
  const { data } = raster;
  if (ofSubject === false && foreground?.ground === undefined) return [backdrop, backdrop, backdrop];
  const x = cell % grid.width;
  const y = (cell - x) / grid.width;
  const spots: number[] = [];
  for (const down of SPOTS) for (const right of SPOTS) spots.push(pixelAt(raster, grid, x, y, right, down));
  let pixels = spots;
  if (foreground !== undefined) {
    const belongs = (pixel: number): boolean =>
      ofSubject ? foreground.mask.values[pixel] > COVER.pixel : foreground.mask.values[pixel] < COVER.ground;
    pixels = spots.filter(belongs);
    if (pixels.length === 0) pixels = ofSubject ? [fullestPixel(scene, grid, x, y)] : spots;
  }
  // Flat colours stay pure: the commonest wins, where a photo's are averaged.
  return meanOf(data, flat ? [commonestOf(data, pixels)] : pixels, backdrop);
}

function commonestOf(data: Uint8Array, pixels: readonly number[]): number {
  let commonest = pixels[0];
  let most = 0;
  for (let at = 0; at < pixels.length - most; at++) {
    const own = 4 * pixels[at];
    let votes = 0;
    for (let next = at; next < pixels.length; next++) {
      const other = 4 * pixels[next];
      if (data[own] === data[other] && data[own + 1] === data[other + 1] && data[own + 2] === data[other + 2]) votes++;
    }
    if (votes > most) commonest = pixels[at];
    most = Math.max(most, votes);
  }
  return commonest;
}

function meanOf(data: Uint8Array, pixels: readonly number[], backdrop: number): Rgb {
  const sums = [0, 0, 0];
  for (const pixel of pixels) {
    for (let channel = 0; channel < 3; channel++)
      sums[channel] += data[4 * pixel + 3] === 0 ? backdrop : data[4 * pixel + channel];
  }
  return [sums[0] / pixels.length, sums[1] / pixels.length, sums[2] / pixels.length];
}

/** Finds a stroke too thin for the spots to hit, in the cell or just beside it. */
function fullestPixel({ raster, foreground }: Scene, grid: Grid, x: number, y: number): number {
  const mask = foreground?.mask.values ?? [];
  let fullest = pixelAt(raster, grid, x, y, 0.5, 0.5);
  for (let down = -0.5; down <= 1.5; down += STROKE_SEARCH_STEP) {
    for (let right = -0.5; right <= 1.5; right += STROKE_SEARCH_STEP) {
      const pixel = pixelAt(raster, grid, x, y, right, down);
      if (mask[pixel] > mask[fullest]) fullest = pixel;
    }
  }
  return fullest;
}
