// What a drawing is mounted on is no part of it.

import { fieldOf } from '../field.js';
import { besides } from '../patches.js';
import { type Colour, colourAt, colourDistance, colourOf, type Raster } from '../raster.js';
import type { Foreground } from './foreground.js';

/** Magenta, green and cyan at full strength stand for transparency in formats that have none. */
const KEYS = [colourOf(255, 0, 255), colourOf(0, 255, 0), colourOf(0, 255, 255)];
/** How far a ground may lie from a key colour, and a pixel from that ground. */
const NEAR_KEY = { ground: 0.04, pixel: 0.12 };
/** `blend` is in pixels, `widest` a share of the subject's side, and the others are shares of its outline. */
const BORDER = { blend: 2, widest: 0.16, ended: 0.2, mostOpen: 0.5 };
const LEAST = { cover: 0.8, whiteLevel: 238 };

export const isKey = (colour: Colour): boolean => KEYS.some((key) => colourDistance(key, colour) < NEAR_KEY.ground);

/** A drawing without its key colour, or without the white border of a sticker. Undefined where it has neither. */
export function withoutBacking(raster: Raster, found: Foreground): Raster | undefined {
  const key = found.ground?.colour;
  const keyed =
    key &&
    isKey(key) &&
    fieldOf(raster, (pixel) => Number(colourDistance(colourAt(raster, pixel), key) < NEAR_KEY.pixel));
  const gone = keyed ? keyed.values : !raster.pixelArt && borderOf(raster, found);
  return gone
    ? { ...raster, data: raster.data.map((level, at) => (at % 4 === 3 && gone[at >> 2] ? 0 : level)) }
    : undefined;
}

/** Peels white off a subject, a layer at a time. A border ends at about one depth all round, and a white body doesn't. */
function borderOf(raster: Raster, { mask: { values: cover }, box }: Foreground): Uint8Array | undefined {
  const { data, width } = raster;
  const isCovered = (share: number): boolean => share >= LEAST.cover;
  const isWhite = (pixel: number): boolean =>
    isCovered(cover[pixel]) && Math.min(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]) >= LEAST.whiteLevel;
  const inward = BORDER.blend * width;
  if (!isWhite(cover.findIndex(isCovered) + inward) && !isWhite(cover.findLastIndex(isCovered) - inward))
    return undefined;
  const peeled = Uint8Array.from(cover, (share) => Number(!isCovered(share)));
  const layers = [[...peeled.keys()].filter((pixel) => peeled[pixel])];
  let [ended, thickness] = [0, Number.POSITIVE_INFINITY];
  // It goes deeper than the border is thick, since that bridges notches.
  for (let depth = 0; depth <= 3 * thickness; depth++) {
    if (Math.min(depth, thickness) > BORDER.widest * Math.max(box.width, box.height)) return undefined;
    // The first pixel that is not white is a blend, and goes too.
    const met = layers[depth].flatMap((pixel) => besides(raster, pixel).filter((next) => peeled[next]++ === 0));
    const layer = depth < BORDER.blend ? met : met.filter(isWhite);
    layers.push(layer);
    ended += met.length - layer.length;
    if (ended > BORDER.ended * layers[1].length) thickness = Math.min(thickness, depth);
  }
  const isOpen = layers[2 * thickness].length > BORDER.mostOpen * layers[1].length;
  return thickness <= BORDER.blend || isOpen ? undefined : peeled;
}
