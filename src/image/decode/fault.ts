import type { Size } from '../../core/puzzle/size.js';
import { messageOf } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { counted, grouped } from '../../support/words.js';
import { type ImageFormat, rootElementOf } from './format.js';
import { type ImageSource, readWhole } from './image-files.js';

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

/** Whether a file lacks its end. sharp can't say: images that fail side by side swap or lose their messages. */
const LACKS_END: Partial<Record<ImageFormat, (file: Buffer, cause: string) => boolean>> = {
  JPEG: (file) => file.lastIndexOf('ffd9', undefined, 'hex') <= file.lastIndexOf('ffda', undefined, 'hex'),
  PNG: (file) => !file.includes('IEND'),
  GIF: (file) => file.at(-1) !== 0x3b,
  WebP: (file) => file.length < 8 + file.readUInt32LE(4),
  BMP: (_, cause) => /too short|past the end/.test(cause),
  PBM: (_, cause) => /too short/.test(cause),
};

/** A decoder's failure in plain words. Its own text can hold paths and varies with what ran beside it, so none is kept. */
export async function decodingFault(error: unknown, format: ImageFormat, source: ImageSource): Promise<ImageFault> {
  if (error instanceof ImageFault) return error;
  const cause = messageOf(error);
  if (/^timeout/.test(cause)) return new ImageFault('too-large', 'it takes too long to draw; save it as a PNG');
  if (format === 'SVG') {
    return new ImageFault('unreadable', 'the SVG is not well-formed, has no size, or expands past what can be drawn');
  }
  const file = LACKS_END[format] && (await readWhole(source));
  const message =
    file && LACKS_END[format]?.(file, cause)
      ? `the file ends early (${counted(file.length, 'byte')}); copy it again`
      : `the ${format} data is damaged, cut short or of an unknown kind; copy it again, or save it as a PNG`;
  return new ImageFault('unreadable', message);
}
