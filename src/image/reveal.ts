import type { AnyPicture } from '../core/puzzle/picture.js';
import { MOST_REVEAL_COLOURS, type Reveal } from '../core/puzzle/puzzle.js';
import { hexOf, type Rgb } from '../support/colour.js';
import { clamp } from './field.js';
import type { Grid } from './grid.js';
import { ColourCount, groupsBySize, nearestSwatch } from './palette.js';
import { wordsOf } from './pixel-art/edges.js';
import { colourOf } from './raster.js';
import type { Scene } from './scene/scene.js';

const LEAST_APART = 0.035;
/** Where in a cell its colour is read, as shares of its side, and where a stroke too thin for those is looked for. */
const SPOTS = { usual: [0.5, 0.22, 0.78], thorough: Array.from({ length: 17 }, (_, step) => step / 8 - 0.5) };
/** The cover past which an empty cell is the subject's. A pixel counts within `near` of the most or least cover. */
const COVER = { cell: 0.75, near: 0.2 };

/** The image's colours on a picture's grid. `picture` has the subject filled. */
export function revealOf(scene: Scene, grid: Grid, picture: AnyPicture): Reveal {
  const cover = scene.coverOver(grid)?.values;
  const colours = Array.from(picture.cells, (filled, cell) =>
    cellColour(scene, grid, cell, cover === undefined || filled !== 0 || cover[cell] > COVER.cell),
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

/** A cell takes its colour from the subject or from the ground alone, so the colours end where the picture does. */
function cellColour({ raster, foreground, backdrop, flat }: Scene, grid: Grid, cell: number, ofSubject: boolean): Rgb {
  if (!ofSubject && foreground?.ground === undefined) return [backdrop, backdrop, backdrop];
  const lineAt = (lines: readonly number[], at: number, share: number, length: number): number =>
    clamp(Math.floor(lines[at] + share * (lines[at + 1] - lines[at])), 0, length - 1);
  const pixelsAt = (spots: readonly number[]): number[] => {
    const columns = spots.map((right) => lineAt(grid.xs, cell % grid.width, right, raster.width));
    const rows = spots.map((down) => lineAt(grid.ys, Math.floor(cell / grid.width), down, raster.height));
    return Array.from(
      { length: spots.length ** 2 },
      (_, at) => rows[Math.floor(at / spots.length)] * raster.width + columns[at % spots.length],
    );
  };
  const fit = (pixel: number): number => Math.abs((foreground?.mask.values[pixel] ?? 1) - Number(!ofSubject));
  const usual = pixelsAt(SPOTS.usual);
  const all = usual.some((pixel) => fit(pixel) > 1 - COVER.near) ? usual : pixelsAt(SPOTS.thorough);
  const best = Math.max(...all.map(fit));
  const own = all.filter((pixel) => fit(pixel) >= best - COVER.near);
  // Flat colours stay pure: the commonest wins, where a photo's are averaged.
  const words = wordsOf(raster);
  const [pixels] = flat ? groupsBySize(own, (pixel) => words[pixel]) : [own];
  const { data } = raster;
  const mean = (channel: number): number =>
    pixels.reduce((sum, pixel) => sum + (data[4 * pixel + 3] === 0 ? backdrop : data[4 * pixel + channel]), 0) /
    pixels.length;
  return [mean(0), mean(1), mean(2)];
}
