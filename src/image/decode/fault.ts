import type { Size } from '../../core/puzzle/size.js';
import { messageOf } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { counted, grouped } from '../../support/words.js';
import { type ImageFormat, rootElementOf } from './format.js';

/** Why one image can't be decoded. It never stops a batch. */
export class ImageFault extends Error {
  constructor(
    readonly reason: 'unreadable' | 'not-an-image' | 'too-large' | 'bad-crop',
    message: string,
  ) {
    super(message);
  }
}

export function checkPixelLimit({ width, height }: Size): void {
  if (width * height <= LIMITS.pixelsInImage) return;
  const limit = `the limit of ${LIMITS.pixelsInImage / 1e6} million pixels`;
  throw new ImageFault('too-large', `it is ${grouped(width)}×${grouped(height)}, past ${limit}; save a smaller copy`);
}

export function notAnImage(head: Buffer): ImageFault {
  if (head.length === 0) return new ImageFault('unreadable', 'the file is empty (0 bytes); copy it again');
  const message =
    rootElementOf(head) === 'html'
      ? 'it is a web page, not an image; open it in a browser and save the image itself'
      : 'it is not a JPEG, PNG, WebP, AVIF, GIF, TIFF, SVG, HEIC, BMP or PBM image; save it as one of these';
  return new ImageFault('not-an-image', message);
}

const ENDS_EARLY = /premature end|truncated|too short|end of (file|stream|input)|unexpected end|read error|bad seek/i;

export const endsEarly = (error: unknown): boolean => ENDS_EARLY.test(messageOf(error));

/** A decoder's failure in plain words. Its own text can hold paths and varies with what ran beside it, so none is kept. */
export function decodingFault(error: unknown, format: ImageFormat, bytes: number): ImageFault {
  if (error instanceof ImageFault) return error;
  const cause = messageOf(error);
  if (/^timeout/.test(cause)) return new ImageFault('too-large', 'it takes too long to draw; save it as a PNG');
  if (format === 'SVG') {
    return new ImageFault('unreadable', 'the SVG is not well-formed, has no size, or expands past what can be drawn');
  }
  const message = endsEarly(error)
    ? `the file ends early (${counted(bytes, 'byte')}); copy it again`
    : `the ${format} data is damaged, or of a kind that can't be read; copy it again, or save it as a PNG`;
  return new ImageFault('unreadable', message);
}
