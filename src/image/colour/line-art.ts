import type { AnyPicture } from '../../core/puzzle/picture.js';
import type { Rgb } from '../../support/colour.js';
import { clamp, quantile } from '../field.js';
import { cellLength, type Grid } from '../grid.js';
import { ColourCount, nearestSwatch, swatchOf } from '../palette.js';
import { besides } from '../patches.js';
import { colourOf, rgbOf } from '../raster.js';
import type { Scene } from '../scene/scene.js';
import { plainGroundOf } from './background.js';
import { reduce } from './reduce.js';

/** A thin line is paler than its pen, by as much as it is thin. So every ink is taken as this many levels from the paper. */
const INK_LEVELS = 200;
const PENS_APART = 0.2;
/** Pens are read from the cells that hold this share of a usual line's ink. Fainter ones hold mostly the paper's noise. */
const WELL_INKED = { share: 0.5, usual: 0.75, faintestCover: 0.02 };

/** Colours the black-and-white pictures of a line drawing: each filled cell takes the pen of the nearest line. */
export function tinter(scene: Scene, most: number, plain: Grid): (picture: AnyPicture, grid: Grid) => AnyPicture {
  const ground = plainGroundOf(scene) ?? swatchOf([scene.backdrop, scene.backdrop, scene.backdrop]);
  const [light, red, yellow] = scene.coloursOver(plain);
  const cover = scene.coverOver(plain)?.values ?? light.values;
  const inked = [...cover.keys()].filter((cell) => cover[cell] > WELL_INKED.faintestCover);
  const offsetsAt = (cell: number): number[] =>
    rgbOf(light.values[cell], red.values[cell], yellow.values[cell]).map((level, at) => level - ground.rgb[at]);
  const strengthAt = (cell: number): number => Math.max(1, ...offsetsAt(cell).map(Math.abs));
  const least = WELL_INKED.share * quantile(Float32Array.from(inked, strengthAt), WELL_INKED.usual);
  const reached = inked.filter((cell) => strengthAt(cell) >= least);
  const inks = reached.map((cell): Rgb => {
    const gain = INK_LEVELS / strengthAt(cell);
    const [r, g, b] = offsetsAt(cell).map((offset, at) => clamp(ground.rgb[at] + gain * offset, 0, 255));
    return [r, g, b];
  });
  const count = new ColourCount();
  for (const ink of inks) count.add(...ink);
  const swatches = count.palette(most, PENS_APART);
  const pens = new Uint8Array(cover.length);
  for (const [at, cell] of reached.entries()) pens[cell] = 1 + nearestSwatch(swatches, colourOf(...inks[at]));
  for (const cell of reached) {
    for (const next of besides(plain, cell).filter((other) => pens[other] === 0)) {
      pens[next] = pens[cell];
      reached.push(next);
    }
  }
  const { labels, ...hues } = reduce({ patchwork: { ...plain, swatches, labels: pens }, ground }, most, 1);
  return (picture, { xs, ys, width }) => {
    const [left, top] = [xs[0] - plain.xs[0], ys[0] - plain.ys[0]].map((by) => Math.round(by / cellLength(plain)));
    const penAt = (x: number, y: number): number =>
      labels[Math.min(plain.height - 1, top + y) * plain.width + Math.min(plain.width - 1, left + x)];
    return {
      ...picture,
      ...hues,
      cells: picture.cells.map((filled, cell) => filled * penAt(cell % width, Math.floor(cell / width))),
    };
  };
}
