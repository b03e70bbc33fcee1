import { spreadApart } from '../../core/puzzle/palette.js';
import { hexOf, type Rgb, rgbOf } from '../../support/colour.js';
import { fieldOf } from '../field.js';
import { swatchOf } from '../palette.js';
import type { Raster } from '../raster.js';
import { type GroundRules, grounded } from './background.js';
import { type Patchwork, patchworkOf, withoutGround } from './patchwork.js';
import { type Reduced, reduce } from './reduce.js';
import type { Painting } from './settle.js';

/** Art of more colours than this has smoothed edges or was shaken by lossy saving, so not all of them are meant. */
const MOST_MEANT = 16;
/** Shades that were placed by hand are never all needless, however close they are. */
const FEWEST_COLOURS = 2;
const HALF_OPAQUE = 128;
/** No colour may pass for the background, not even one white pixel in an eye. */
const STRICTLY = { mostLost: { toWhite: 0, toTint: 0 }, wholeEdge: 1 };

/** Pixel art, given as one pixel a cell. With `keepsShades` its colours stay exactly as drawn where `most` is enough for them. */
export function paintSprite(art: Raster, rules: GroundRules, most: number, keepsShades: boolean): Painting {
  const { plain } = rules;
  const opaque = fieldOf(art, (cell) => Number(art.data[4 * cell + 3] >= HALF_OPAQUE));
  const meant = exactPatchworkOf(art, opaque.values);
  const patchwork = withoutGround(meant ?? patchworkOf(art, opaque), plain, meant ? 1 : undefined);
  const { labels, palette, background } =
    (meant && keepsShades ? asDrawn(patchwork, rules, most) : undefined) ??
    reduce(grounded(patchwork, rules), most, 1, FEWEST_COLOURS);
  const claims = [background, ...palette].map((_, colour) => fieldOf(art, (cell) => Number(labels[cell] === colour)));
  return { palette, background, pulls: [0], claims: () => claims };
}

function exactPatchworkOf({ width, height, data }: Raster, opaque: Float32Array): Patchwork | undefined {
  const hues = Array.from(opaque, (shows, cell) => {
    const rgb: Rgb = [data[4 * cell], data[4 * cell + 1], data[4 * cell + 2]];
    return shows ? hexOf(rgb) : '';
  });
  const distinct = [...new Set(hues)].filter((hue) => hue !== '');
  if (distinct.length > MOST_MEANT) return undefined;
  const swatches = distinct.map((hue) => swatchOf(rgbOf(hue)));
  return { width, height, swatches, labels: Uint8Array.from(hues, (hue) => distinct.indexOf(hue) + 1) };
}

function asDrawn(all: Patchwork, { plain, full }: GroundRules, most: number): Reduced | undefined {
  const { patchwork, ground } = grounded(all, { ...STRICTLY, plain, full });
  if (patchwork.swatches.length > most) return undefined;
  const palette = patchwork.swatches.map(({ rgb }) => hexOf(rgb));
  const isOwn = plain !== undefined || patchwork !== all;
  const background = isOwn ? hexOf(ground.rgb) : spreadApart([...palette, hexOf(ground.rgb)])[palette.length];
  return { labels: patchwork.labels, palette, background };
}
