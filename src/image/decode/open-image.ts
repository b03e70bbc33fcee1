import { crc32, deflateSync } from 'node:zlib';
import sharp, { type Metadata, type Sharp } from 'sharp';
import type { Size } from '../../core/puzzle/size.js';
import { onDisk } from '../../support/files/paths.js';
import { type Box, partIn, type Raster, WHOLE_FRAME } from '../raster.js';
import { decodeBmp } from './bmp.js';
import { obeyColourTag } from './colour-tag.js';
import { checkPixelLimit, decodingFault, notAnImage } from './fault.js';
import { formatOf, type ImageFormat, statedSize } from './format.js';
import { decodeHeic } from './heic.js';
import { type ImageSource, readHead, readWhole } from './image-files.js';
import { decodeNetpbm } from './netpbm.js';
import { LONGEST_SVG_SIDE, readSvg } from './svg.js';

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
const TAGGED: readonly ImageFormat[] = ['AVIF', 'HEIC', 'PNG'];
const END_OF_JPEG = Buffer.from([0xff, 0xd9]);

/** Opens an image of any format. It throws an `ImageFault` where it can't, and so does reading the image. */
export async function openImageAt(source: ImageSource): Promise<OpenImage> {
  const { head, bytes } = await readHead(source);
  const format = formatOf(head);
  if (format === undefined) throw notAnImage(head);
  const stated = statedSize(format, head);
  if (stated !== undefined) checkPixelLimit(stated);
  const fail = async (error: unknown): Promise<never> => Promise.reject(await decodingFault(error, format, source));
  const { start, icc, size } = await pipelineOf(source, format, bytes).catch(fail);
  const header = await start().metadata().catch(fail);
  const vector = format === 'SVG';
  const { width, height } = size ?? header.autoOrient;
  if (!vector) checkPixelLimit({ width, height });
  const obeysTag = TAGGED.includes(format) && !icc && !header.hasProfile;
  const largestScale = vector ? LONGEST_SVG_SIDE / Math.max(width, height) : 1;

  async function readFrom(pipeline: Sharp, part: Box, pixels: number): Promise<Raster> {
    const scale = Math.min(largestScale, pixels / Math.max(part.width, part.height));
    const whole = { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
    const [left, wide] = scaledSpan(part.left, part.width, whole.width, scale);
    const [top, high] = scaledSpan(part.top, part.height, whole.height, scale);
    const kept = { left, top, width: wide, height: high };
    // Cutting after the resize lets a JPEG shrink as it loads, and an SVG be drawn at the size it is needed.
    const { data, info } = await pipeline
      .autoOrient()
      .resize(whole.width, whole.height, { fit: 'fill', kernel: 'linear' })
      .extract(kept)
      .toColourspace('srgb')
      .ensureAlpha()
      .raw({ depth: 'uchar' })
      .timeout({ seconds: vector ? SECONDS_TO_DRAW_SVG : 0 })
      .toBuffer({ resolveWithObject: true });
    const frame = partIn(WHOLE_FRAME, kept, whole);
    if (obeysTag) obeyColourTag(head, data);
    const raster = { width: info.width, height: info.height, data, vector, frame };
    return icc ? { ...raster, data: await inSrgb(raster, icc) } : raster;
  }

  const read: OpenImage['read'] = (part, pixels) =>
    readFrom(start(), part, pixels).catch(async (error: unknown) => {
      if (format !== 'JPEG') return fail(error);
      // Given an end marker, a JPEG that lacked only that is sound. One that lacks pixels too gets a warning.
      const ended = Buffer.concat([await readWhole(source), END_OF_JPEG]);
      return readFrom(sharp(ended, { ...OPTIONS, failOn: 'warning' }), part, pixels).catch(fail);
    });
  return { width, height, read };
}

/** The start and length of a span in whole pixels, inside a `side` that is scaled already. */
function scaledSpan(from: number, span: number, side: number, scale: number): number[] {
  const start = Math.min(side - 1, Math.round(from * scale));
  return [start, Math.max(1, Math.min(side - start, Math.round(span * scale)))];
}

const rawImage = ({ width, height, data }: Raster): Sharp =>
  sharp(data, { ...OPTIONS, raw: { width, height, channels: 4 } });

/** `icc` is the file's colour profile where its pixels reach sharp without it, and `size` is an SVG's own. */
type Pipeline = { start(): Sharp; icc?: Buffer; size?: Size };

async function pipelineOf(source: ImageSource, format: ImageFormat, bytes: number): Promise<Pipeline> {
  if (format === 'SVG') {
    // Given as a path, an SVG could load the files beside it.
    const svg = await readSvg(source, bytes);
    return { start: () => sharp(svg.bytes, OPTIONS), size: svg.size };
  }
  if (format === 'BMP' || format === 'PBM') {
    const raster = await (format === 'BMP' ? decodeBmp : decodeNetpbm)(await readWhole(source));
    return { start: () => rawImage(raster) };
  }
  // libvips would read a path's closing brackets as options, and takes no name that is not UTF-8.
  const streams = typeof source === 'string' && bytes > MOST_BYTES_HELD && onDisk(source) === source;
  const input = streams && !source.endsWith(']') ? source : await readWhole(source);
  const start = (): Sharp => sharp(input, OPTIONS);
  if (format !== 'HEIC' && format !== 'TIFF') return { start };
  const header = await sharp(input, { ...OPTIONS, unlimited: format === 'HEIC' }).metadata();
  checkPixelLimit(header);
  if (format === 'TIFF') return { start: header.depth === 'float' ? await fromFloats(start, header) : start };
  const raster = await decodeHeic(await readWhole(source), header.pagePrimary ?? 0);
  return { start: () => rawImage(raster), icc: header.icc };
}

/** Where white is 1, a highlight may be this many times as bright. */
const BRIGHTEST_HIGHLIGHT = 16;

/** No tag says what white is in floating point. sharp assumes 1 in colour and 255 in grey, so others are scaled. */
async function fromFloats(start: () => Sharp, { space, hasAlpha }: Metadata): Promise<() => Sharp> {
  const peaks = (await start().stats()).channels.map(({ max }) => max);
  const colours = hasAlpha ? peaks.slice(0, -1) : peaks;
  const whites = peaks.map((peak, band) => (band < colours.length ? Math.max(...colours) : peak));
  if (space === 'scrgb' && whites[0] <= BRIGHTEST_HIGHLIGHT) return start;
  const gains = whites.map((white) => (white <= BRIGHTEST_HIGHLIGHT ? 255 : Math.min(1, 255 / white)));
  const offsets = gains.map(() => 0);
  // Leaving a picture in scRGB stops sharp from scaling it a second time.
  const output = space === 'scrgb' ? space : 'srgb';
  const scaled = start().autoOrient().linear(gains, offsets).toColourspace(output);
  const { data, info } = await scaled.raw().toBuffer({ resolveWithObject: true });
  return () => sharp(data, { ...OPTIONS, raw: { width: info.width, height: info.height, channels: info.channels } });
}

/** sharp applies a profile only where a file embeds it, so the pixels go through a PNG with an iCCP chunk. */
async function inSrgb(raster: Raster, icc: Buffer): Promise<Buffer> {
  const png = await rawImage(raster).png({ compressionLevel: 0 }).toBuffer();
  const chunk = Buffer.concat([Buffer.from('\0\0\0\0iCCPicc\0\0'), deflateSync(icc), Buffer.alloc(4)]);
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  const afterHeader = png.indexOf('IHDR') + 21;
  const profiled = Buffer.concat([png.subarray(0, afterHeader), chunk, png.subarray(afterHeader)]);
  return sharp(profiled, OPTIONS).raw().toBuffer();
}

const THUMBNAIL_SIDE = 160;
const THUMBNAIL_WEBP = { quality: 60, alphaQuality: 40, effort: 2 };

/** A small copy as a `data:` address. It is made from bare pixels, so it carries no EXIF data. */
export async function thumbnailOf(raster: Raster): Promise<string> {
  const kernel = Math.max(raster.width, raster.height) < THUMBNAIL_SIDE ? 'nearest' : 'lanczos3';
  const webp = await rawImage(raster)
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', kernel })
    .webp(THUMBNAIL_WEBP)
    .toBuffer();
  return `data:image/webp;base64,${webp.toString('base64')}`;
}
