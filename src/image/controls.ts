import { parseSize, type Size, type SizeOption } from '../core/puzzle/size.js';
import { badOption } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { chooseName, wholeNumber } from '../support/options.js';
import type { Crop } from './crop.js';
import { METHOD_NAMES, type MethodName } from './mono/methods.js';

const CUTOUTS = ['auto', 'on', 'off'] as const;
const LARGEST_AUTO_SIZE: Size = { width: 60, height: 60 };

export interface Layout {
  readonly columns: number;
  readonly rows: number;
}

const MOST_IN_LAYOUT = 100;

/** What a user can set for one image. */
export interface Controls {
  /** The grid that the subject is fitted inside. With `autoSize`, the largest that may be chosen. */
  readonly size: Size;
  /** Use the least size at which the image reads. */
  readonly autoSize: boolean;
  /** The puzzle is exactly `size`, with the subject in its middle. */
  readonly pad: boolean;
  /** The image holds separate sprites. */
  readonly sheet?: Layout;
  /** The picture is cut into tiles. */
  readonly mosaic?: Layout;
  /** The most colours besides the background. 1 is black and white. */
  readonly colours: number;
  /** Whether a photo's background is removed. */
  readonly cutout: (typeof CUTOUTS)[number];
  /** The image is pixel art, with this many of its pixels to a cell. */
  readonly pixelSize?: number;
  readonly method: MethodName | 'auto';
  /** From 0 to 255. */
  readonly threshold?: number;
  readonly invert: boolean;
  readonly crop: Crop;
}

export function parseImageSize(size: SizeOption, option = '--size'): Pick<Controls, 'size' | 'autoSize'> {
  const autoSize = typeof size === 'string' && size.trim().toLowerCase() === 'auto';
  return { size: autoSize ? LARGEST_AUTO_SIZE : parseSize(size, option), autoSize };
}

/** Reads `4x3`, columns first. `none` gives undefined. */
export function parseLayout(value: string, option: string): Layout | undefined {
  const text = String(value).trim().toLowerCase();
  if (text === 'none') return undefined;
  const [columns, rows] = [1, 2].map((group) => Number(/^(\d+)\s*[x×]\s*(\d+)$/.exec(text)?.[group]));
  if (Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= MOST_IN_LAYOUT) return { columns, rows };
  throw badOption(option, `COLUMNSxROWS such as 4x3, each from 1 to ${MOST_IN_LAYOUT}`, value);
}

export function formatLayout({ columns, rows }: Layout): string {
  return `${columns}x${rows}`;
}

export function parseColours(value: number | string, option = '--colours'): number {
  return wholeNumber(option, value, 1, LIMITS.coloursMade);
}

export function parseCutout(name: string, option = '--cutout'): Controls['cutout'] {
  return chooseName(option, name, CUTOUTS);
}

/** Reads `8`, `2.5` or `8px`. `auto` gives undefined. */
export function parsePixelSize(value: number | string, option = '--pixel-size'): number | undefined {
  const text = String(value).trim().toLowerCase();
  if (text === 'auto') return undefined;
  const pixels = Number(/^(\d{1,9}(?:\.\d+)?)\s*(?:px)?$/.exec(text)?.[1]);
  if (pixels >= 1) return pixels;
  throw badOption(option, 'auto, or a number of pixels from 1 up, such as 8 or 2.5', value);
}

export function parseMethod(name: string, option = '--method'): Controls['method'] {
  return chooseName(option, name, ['auto', ...METHOD_NAMES]);
}

/** Reads a level such as `128`, or a share of white such as `50%` or `0.5`. `auto` gives undefined. */
export function parseThreshold(value: number | string, option = '--threshold'): number | undefined {
  const text = String(value).trim().toLowerCase();
  if (text === 'auto') return undefined;
  const number = Number.parseFloat(text);
  if (/^\d+$/.test(text) && number <= 255) return number;
  if (/^0?\.\d+$/.test(text)) return Math.round(255 * number);
  if (/^\d+(\.\d+)?\s*%$/.test(text) && number <= 100) return Math.round(2.55 * number);
  throw badOption(option, 'auto, a level from 0 to 255, or a share such as 40%', value);
}
