import { gunzipSync } from 'node:zlib';
import type { Size } from '../../core/puzzle/size.js';
import { LIMITS } from '../../support/limits.js';
import { megabytes } from '../../support/words.js';
import { ImageFault } from './fault.js';
import { isGzip, utf16Text } from './format.js';
import { type ImageSource, readWhole } from './image-files.js';

/** An SVG that sharp draws in its true proportions. */
interface Svg {
  readonly bytes: Buffer;
  /** What a crop in pixels is measured against, where that is not the size at which it is drawn. */
  readonly size?: Size;
}

export const LONGEST_SVG_SIDE = 8192;
const RESIZED_SIDE = 2048;
/** A drawing with a shorter side than this has units too coarse to crop by. */
const LEAST_SIDE_IN_PIXELS = 8;
const PIXELS_IN: Readonly<Record<string, number>> = {
  '': 1,
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  pt: 96 / 72,
  pc: 16,
  em: 16,
  rem: 16,
  ex: 8,
};
/** The first alternative steps over comments. */
const ROOT_TAG = /<!--.*?(?:-->|$)|(<(?:\w+:)?svg)(\s(?:[^<>"']|"[^"]*"|'[^']*')*)/gs;
const ATTRIBUTE = /\s([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

export async function readSvg(source: ImageSource, bytes: number): Promise<Svg> {
  const tooLarge = (): ImageFault =>
    new ImageFault('too-large', `it is past the limit of ${megabytes(LIMITS.bytesParsedWhole)} for an SVG`);
  if (bytes > LIMITS.bytesParsedWhole) throw tooLarge();
  let file = await readWhole(source);
  try {
    if (isGzip(file)) file = gunzipSync(file, { maxOutputLength: LIMITS.bytesParsedWhole });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : error;
  }
  const wide = utf16Text(file);
  return inWholePixels(wide === undefined ? file : Buffer.from(wide.replace(/^\s*<\?xml[^>]*>/, '')));
}

/** sharp rounds a drawing's size to whole pixels, at 72 to the inch. That bends a tiny drawing and clips one in inches. */
function inWholePixels(bytes: Buffer): Svg {
  // Latin-1 carries the bytes of any encoding through unchanged.
  const text = bytes.toString('latin1');
  for (const { 0: whole, 1: name, 2: rest, index } of text.matchAll(ROOT_TAG)) {
    if (name === undefined) continue;
    const attributes = new Map([...rest.matchAll(ATTRIBUTE)].map(([, key, double, single]) => [key, double ?? single]));
    const size = sizeOf(attributes);
    if (size === undefined) break;
    const { width, height } = size;
    const longer = Math.max(width, height);
    const inPlainUnits = ['width', 'height'].every((key) => /^[\d.]*(px)?$/.test(attributes.get(key) ?? ''));
    if (inPlainUnits && Number.isInteger(width) && Number.isInteger(height) && longer <= LONGEST_SVG_SIDE) break;
    const drawn = (side: number): number => Math.max(1, Math.round((RESIZED_SIDE * side) / longer));
    const viewBox = attributes.has('viewBox') ? '' : ` viewBox="0 0 ${width} ${height}"`;
    const others = rest.replace(ATTRIBUTE, (all, key) => (key === 'width' || key === 'height' ? '' : all));
    const tag = `${name} width="${drawn(width)}" height="${drawn(height)}"${viewBox}${others}`;
    return {
      bytes: Buffer.from(text.slice(0, index) + tag + text.slice(index + whole.length), 'latin1'),
      size: Math.min(width, height) < LEAST_SIDE_IN_PIXELS ? undefined : size,
    };
  }
  return { bytes };
}

function sizeOf(attributes: ReadonlyMap<string, string>): Size | undefined {
  const [width, height] = ['width', 'height'].map((key) => {
    const [, amount, unit] = /^\s*([\d.]+(?:e[-+]?\d+)?)\s*([a-z]*)\s*$/i.exec(attributes.get(key) ?? '') ?? [];
    return Number(amount) * PIXELS_IN[unit?.toLowerCase()];
  });
  const [, , boxWidth, boxHeight] = (attributes.get('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const scale = width / boxWidth || height / boxHeight || 1;
  const size = { width: width || scale * boxWidth, height: height || scale * boxHeight };
  return [size.width, size.height].every((side) => side > 0 && Number.isFinite(side)) ? size : undefined;
}
