import { badOption } from '../../support/errors.js';
import { withOptions } from '../../support/option-table.js';
import {
  CONVERT_IMAGE_OPTIONS,
  CONVERT_OPTIONS,
  type ConvertedImage,
  type ConvertImageOptions,
  type ConvertOptions,
  type ConvertSummary,
} from './options.js';

/** Turns images into a pack. An image that gives no puzzle never stops the run: it is listed in `rejected`. */
export function convert(options: ConvertOptions): Promise<ConvertSummary> {
  // sharp and the methods are slow to load, and no other function needs them.
  return withOptions(CONVERT_OPTIONS, options, async (given) => (await import('./run.js')).runConvert(given));
}

/** Turns an image in memory into the puzzle that `convert` would make of its file. */
export function convertImage(bytes: Uint8Array, options: ConvertImageOptions = {}): Promise<ConvertedImage> {
  return withOptions(CONVERT_IMAGE_OPTIONS, options, async (given) => {
    if (!(bytes instanceof Uint8Array)) throw badOption('bytes', "a Buffer or Uint8Array of an image's file", bytes);
    return (await import('./convert-image.js')).runConvertImage(bytes, given);
  });
}
