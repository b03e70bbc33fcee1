import { readFile } from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import type { Size } from '../../core/puzzle/size.js';
import { onDisk } from '../../support/files/paths.js';
import type { Box, Raster } from '../raster.js';
import { decodeBmp } from './bmp.js';
import { checkPixelLimit, endsEarly } from './fault.js';
import type { ImageFormat } from './format.js';
import { decodeHeic } from './heic.js';
import { decodeNetpbm } from './netpbm.js';
import { LONGEST_SVG_SIDE, readSvg } from './svg.js';

export interface ImageFile {
  readonly path: string;
  readonly format: ImageFormat;
  readonly bytes: number;
}

/** An image whose header has passed the limits. Its size is the upright one. */
export interface OpenImage extends Size {
  /** Decodes a part, at most `pixels` on its longer side. Only an SVG is ever enlarged. */
  read(part: Box, pixels: number): Promise<Raster>;
}

/** sharp streams a larger file from its path. Held in memory, each would bring the next full collection nearer. */
const MOST_BYTES_HELD = 2 ** 18;
const SECONDS_TO_DRAW_SVG = 30;
/** The default, 'warning', refuses sound JPEGs from some phones. The pixel limit is checked here, to name it. */
const OPTIONS = { failOn: 'error', limitInputPixels: false } as const;
const END_OF_JPEG = Buffer.from([0xff, 0xd9]);

export async function openImage(file: ImageFile): Promise<OpenImage> {
  // Given as a path, an SVG could load the files beside it.
  const svg = file.format === 'SVG' ? await readSvg(file.path, file.bytes) : undefined;
  const vector = svg !== undefined;
  const start = vector ? () => sharp(svg.bytes, OPTIONS) : await pipelineOf(file);
  const { width, height } = svg?.size ?? (await start().metadata()).autoOrient;
  if (!vector) checkPixelLimit({ width, height });
  const largestScale = vector ? LONGEST_SVG_SIDE / Math.max(width, height) : 1;

  async function readFrom(pipeline: Sharp, part: Box, pixels: number): Promise<Raster> {
    const scale = Math.min(largestScale, pixels / Math.max(part.width, part.height));
    const across = scaledSpan(part.left, part.width, width, scale);
    const down = scaledSpan(part.top, part.height, height, scale);
    // Cutting after the resize lets a JPEG shrink as it loads, and an SVG be drawn at the size it is needed.
    const { data, info } = await pipeline
      .autoOrient()
      .resize(across.whole, down.whole, { fit: 'fill', kernel: 'linear' })
      .extract({ left: across.start, top: down.start, width: across.length, height: down.length })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw({ depth: 'uchar' })
      .timeout({ seconds: vector ? SECONDS_TO_DRAW_SVG : 0 })
      .toBuffer({ resolveWithObject: true });
    const frame = {
      left: across.start / across.whole,
      top: down.start / down.whole,
      width: across.length / across.whole,
      height: down.length / down.whole,
    };
    return { width: info.width, height: info.height, data, vector, frame };
  }

  const read: OpenImage['read'] = (part, pixels) =>
    readFrom(start(), part, pixels).catch(async (error: unknown) => {
      if (file.format !== 'JPEG' || !endsEarly(error)) throw error;
      // Given an end marker, a JPEG that lacked only that is sound. One that lacks pixels too gets a warning.
      const ended = Buffer.concat([await readFile(onDisk(file.path)), END_OF_JPEG]);
      return readFrom(sharp(ended, { ...OPTIONS, failOn: 'warning' }), part, pixels).catch(() => Promise.reject(error));
    });
  return { width, height, read };
}

function scaledSpan(
  from: number,
  span: number,
  side: number,
  scale: number,
): Record<'whole' | 'start' | 'length', number> {
  const whole = Math.max(1, Math.round(side * scale));
  const start = Math.min(whole - 1, Math.round(from * scale));
  return { whole, start, length: Math.max(1, Math.min(whole - start, Math.round(span * scale))) };
}

/** For the formats whose pixels sharp doesn't read. */
const DECODERS: Partial<Record<ImageFormat, (file: Buffer) => Raster | Promise<Raster>>> = {
  BMP: decodeBmp,
  PBM: decodeNetpbm,
  async HEIC(file) {
    const header = await sharp(file, { ...OPTIONS, unlimited: true }).metadata();
    checkPixelLimit(header);
    return decodeHeic(file, header.pagePrimary ?? 0);
  },
};

async function pipelineOf({ path, format, bytes }: ImageFile): Promise<() => Sharp> {
  const decoder = DECODERS[format];
  const place = onDisk(path);
  if (decoder === undefined) {
    // libvips would read a path's closing brackets as options, and takes no name that is not UTF-8.
    const streams = bytes > MOST_BYTES_HELD && place === path && !path.endsWith(']');
    const input = streams ? path : await readFile(place);
    return () => sharp(input, OPTIONS);
  }
  const { width, height, data } = await decoder(await readFile(place));
  return () => sharp(data, { ...OPTIONS, raw: { width, height, channels: 4 } });
}

const THUMBNAIL_SIDE = 160;
const THUMBNAIL_WEBP = { quality: 60, alphaQuality: 40, effort: 2 };

/** A small copy as a `data:` address. It is made from bare pixels, so it carries no EXIF data. */
export async function thumbnailOf({ width, height, data }: Raster): Promise<string> {
  const kernel = Math.max(width, height) < THUMBNAIL_SIDE ? 'nearest' : 'lanczos3';
  const webp = await sharp(data, { raw: { width, height, channels: 4 } })
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', kernel })
    .webp(THUMBNAIL_WEBP)
    .toBuffer();
  return `data:image/webp;base64,${webp.toString('base64')}`;
}
