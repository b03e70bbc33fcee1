import type { Controls, Layout } from '../../image/controls.js';
import { type Crop, parseCrop } from '../../image/crop.js';
import { croppedPart, decode, openImageAt } from '../../image/decode/decode.js';
import { ImageFault } from '../../image/decode/fault.js';
import { type OpenImage, thumbnailOf } from '../../image/decode/open-image.js';
import { ModelFailure, type PhotoModels } from '../../image/models/models.js';
import { framed } from '../../image/photo/frame.js';
import { insideMargin } from '../../image/pixel-art/paper.js';
import { asPixelArt } from '../../image/pixel-art/pixel-art.js';
import { type Raster, wholeBox } from '../../image/raster.js';
import { isPhoto } from '../../image/scene/kind.js';
import { type ConvertPlan, LARGEST_AUTO_SIZE } from '../../image/search/plan.js';
import { layoutOfSprites } from '../../image/sheet/looks-like-sheet.js';
import { type Slot, slotsOf } from '../../image/sheet/slots.js';
import type { Origin, RejectedEntry, SkippedEntry } from '../../render/report/entries.js';
import { NonoforgeError } from '../../support/errors.js';
import { causeOf } from '../../support/files/file-error.js';
import { LIMITS } from '../../support/limits.js';
import type { LabelledFile } from './labels.js';
import { nameOfSprite } from './setting-keys.js';
import type { ImageFixes } from './settings.js';

export interface DecodedImage extends Origin {
  readonly file: string;
  /** What messages call the file. */
  readonly label: string;
  /** Its slot, where the file is a sheet. */
  readonly sprite?: number;
  /** With the image's own settings applied. */
  readonly plan: ConvertPlan;
  readonly raster: Raster;
  /** It seems to be a sheet of sprites in this layout. */
  readonly sprites?: Layout;
  /** The ids and mosaics' names that the pack holds already, where a mosaic has met one of them. */
  readonly taken?: ReadonlySet<string>;
}

/** An image that was skipped or could not be decoded passes through, which keeps its place in the order. */
export type ImageJob = DecodedImage | RejectedEntry | SkippedEntry;

/** A file, or its bytes in place of a path. */
export type ImageInput = Omit<LabelledFile, 'path'> & { readonly path: string | Uint8Array };

const THUMBNAIL_PIXELS = 240;

/** One for an image, or one for each sprite of a sheet, unless `only` one is wanted. */
export async function loadersOf(
  { path, name: file, label }: ImageInput,
  fixes: ImageFixes,
  models: PhotoModels,
  only?: number,
): Promise<(() => Promise<ImageJob>)[]> {
  const loader = (open: () => Promise<OpenImage>, slot?: Slot) => async (): Promise<ImageJob> => {
    const { plan, own } = fixes.forImage(label, slot?.number);
    const name = nameOfSprite(label, slot?.number);
    if (plan.skip) return { skipped: name, own };
    try {
      return { file, label, sprite: slot?.number, own, ...(await load(await open(), plan, models, slot)) };
    } catch (error) {
      if (error instanceof ModelFailure) throw new NonoforgeError(`${name}: ${error.message}`);
      return { ...rejectionOf(name, error), own };
    }
  };
  const { plan, own } = fixes.forImage(label);
  const { sheet, crop } = plan;
  if (sheet === undefined || plan.skip) return [loader(() => openImageAt(path))];
  try {
    const image = await openImageAt(path);
    const slots = await slotsOf(image, croppedPart(image, crop), sheet);
    if (slots.length === 0)
      return [async () => ({ file: label, reason: 'blank', message: 'every slot of the sheet is empty', own })];
    return slots.filter(({ number }) => number === (only ?? number)).map((slot) => loader(async () => image, slot));
  } catch (error) {
    return [async () => ({ ...rejectionOf(label, error), own })];
  }
}

async function load(image: OpenImage, plan: ConvertPlan, models: PhotoModels, slot?: Slot) {
  const controls = slot ? { ...plan, crop: cropTo(slot), paper: slot.paper } : plan;
  const glance = await decode(image, controls);
  const art = await asPixelArt(image, glance, controls);
  const sprites = slot || controls.mosaic ? undefined : layoutOfSprites(glance, art);
  const isPhotograph = art === undefined && isPhoto(glance, plan.cutout === 'on');
  const forPhoto = isPhotograph && plan.hasDefaultSize && !plan.pad && { size: LARGEST_AUTO_SIZE, autoSize: true };
  // A sheet's crop is spent on finding its slots.
  const own: ConvertPlan = { ...plan, crop: slot ? 'auto' : plan.crop, ...(art && sizeOfArt(art, plan)), ...forPhoto };
  const raster = isPhotograph ? await framed(image, glance, own, models) : (art ?? glance);
  if (!plan.forReport) return { plan: own, raster, sprites };
  const isWhole = slot !== undefined || (glance.frame?.width === 1 && glance.frame.height === 1);
  const thumbnail = await thumbnailOf(isWhole ? glance : await image.read(wholeBox(image), THUMBNAIL_PIXELS));
  return { plan: own, raster, sprites, thumbnail };
}

/** Pixel art sets its own size where that is auto, or is left out beside a pixel size. */
function sizeOfArt(art: Raster, { size, pixelSize, autoSize, pad, hasDefaultSize }: ConvertPlan): Partial<Controls> {
  const { width, height } = insideMargin(art);
  const side = Math.max(width, height, LIMITS.smallestSideMade);
  const isFree = autoSize || (hasDefaultSize && pixelSize !== undefined && !pad);
  const longest = pixelSize === undefined ? size.width : LIMITS.largestSideMade;
  return isFree && side <= longest ? { size: { width: side, height: side }, autoSize: false } : {};
}

function cropTo({ box: { left, top, width, height } }: Slot): Crop {
  return parseCrop([left, top, width, height].map((pixels) => pixels.toFixed(3)));
}

function rejectionOf(file: string, error: unknown): RejectedEntry {
  if (error instanceof ImageFault) return { file, reason: error.reason, message: error.message };
  return { file, reason: 'unreadable', message: `cannot read it: ${causeOf(error)}` };
}
