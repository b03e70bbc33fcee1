import type { Size } from '../../core/puzzle/size.js';
import type { Controls } from '../controls.js';
import { type Crop, cropBox, formatCrop } from '../crop.js';
import { clamp } from '../field.js';
import { type Box, partIn, type Raster, wholeBox, withMargin } from '../raster.js';
import { findForeground } from '../scene/foreground.js';
import { isFlat } from '../scene/kind.js';
import { ImageFault } from './fault.js';
import type { OpenImage } from './open-image.js';

export { openImageAt } from './open-image.js';

const PIXELS_A_CELL = 6;
const FEWEST_PIXELS = 240;
const MOST_PIXELS = 900;
/** A subject that spans less of the frame than this is decoded again, closer up. */
const SMALL_SUBJECT = 0.65;
/** Ground left around it then, as pixels plus a share of its longer side. */
const MARGIN = { pixels: 2, share: 0.06 };
const MOST_CLOSE_UPS = 2;

/** The part of an image that a crop keeps. */
export function croppedPart(image: Size, crop: Crop): Box {
  const part = cropBox(crop, image);
  if (part !== undefined) return part;
  const message = `the crop ${formatCrop(crop)} keeps nothing of an image of ${image.width}×${image.height}`;
  throw new ImageFault('bad-crop', message);
}

export const pixelsFor = ({ width, height }: Size): number =>
  clamp(PIXELS_A_CELL * Math.max(width, height), FEWEST_PIXELS, MOST_PIXELS);

/** Decodes an image to just enough pixels for a grid of `size`. */
export function decode(image: OpenImage, { size, crop }: Pick<Controls, 'size' | 'crop'>): Promise<Raster> {
  return readSubject(image, croppedPart(image, crop), pixelsFor(size), MOST_CLOSE_UPS, crop);
}

async function readSubject(image: OpenImage, part: Box, pixels: number, closeUps: number, crop: Crop): Promise<Raster> {
  const raster = await image.read(part, pixels);
  const hasMore = raster.vector || raster.width < Math.floor(part.width);
  const found = hasMore && closeUps > 0 ? findForeground(raster) : undefined;
  if (found === undefined || (crop === 'none' && !isFlat(raster, found))) return raster;
  const { box } = found;
  if (Math.max(box.width, box.height) >= SMALL_SUBJECT * pixels) return raster;
  const margin = MARGIN.pixels + MARGIN.share * Math.max(box.width, box.height);
  const closer = partIn(part, withMargin(box, margin, wholeBox(raster)), raster);
  return readSubject(image, closer, pixels, closeUps - 1, crop);
}
