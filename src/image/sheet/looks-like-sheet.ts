import type { Layout } from '../controls.js';
import { partOf } from '../pixel-art/cells.js';
import { ALIKE, colourStep } from '../pixel-art/edges.js';
import { insideMargin } from '../pixel-art/paper.js';
import type { Raster } from '../raster.js';
import { axesOf, plainLines, type Span } from './lines.js';

const LEAST_SPRITES = 4;
/** Anything smaller is one sprite of several parts. */
const LEAST_SHEET_CELLS = 20;
const LEAST_SPRITE_PIXELS = 6;
/** Sprites are about as large as one another, evenly spaced and about as wide as they are high. */
const MOST_RATIO = { bands: 2.2, spacings: 1.35, sides: 2.2 };
/** Equal dots or squares are a pattern, and sprites' areas differ by more than this. */
const SAME_AREA = 1.05;

/** How an image's shapes are laid out, where they look like sprites with plain lines between them. `art` is it as pixel art. */
export function layoutOfSprites(image: Raster, art?: Raster): Layout | undefined {
  if (image.vector || (art !== undefined && Math.max(art.width, art.height) < LEAST_SHEET_CELLS)) return undefined;
  const raster = art ? partOf(art, insideMargin(art)) : image;
  const { data, width } = raster;
  const [across, down] = axesOf(raster).map((axis) => {
    const plain = plainLines(raster, axis);
    return [...plain.map(Number).join('').matchAll(/0+/g)].map(
      ({ index, 0: run }): Span => [index, index + run.length],
    );
  });
  if (across.length * down.length < LEAST_SPRITES || ![across, down].every(isRegular)) return undefined;
  if (ratioOf([across, down].map((bands) => Math.max(...lengthsOf(bands)))) > MOST_RATIO.sides) return undefined;
  const corner = down[0][0] * width + across[0][0];
  const areas = down.flatMap(([top, bottom]) =>
    across.flatMap(([left, right]) => {
      let area = 0;
      for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++) area += Number(colourStep(data, y * width + x, corner) > ALIKE);
      return area === 0 ? [] : area;
    }),
  );
  const isSheet = areas.length >= LEAST_SPRITES && ratioOf(areas) > SAME_AREA;
  return isSheet ? { columns: across.length, rows: down.length } : undefined;
}

const lengthsOf = (bands: readonly Span[]): number[] => bands.map(([start, end]) => end - start);
const ratioOf = (amounts: readonly number[]): number => Math.max(...amounts) / Math.min(...amounts);

function isRegular(bands: readonly Span[]): boolean {
  const lengths = lengthsOf(bands);
  const spacings = bands.slice(1).map(([start, end], before) => start + end - bands[before][0] - bands[before][1]);
  const isEven = spacings.length === 0 || ratioOf(spacings) <= MOST_RATIO.spacings;
  return isEven && Math.min(...lengths) >= LEAST_SPRITE_PIXELS && ratioOf(lengths) <= MOST_RATIO.bands;
}
