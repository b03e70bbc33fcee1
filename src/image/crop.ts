import type { Size } from '../core/puzzle/size.js';
import { badOption } from '../support/errors.js';
import type { Box } from './raster.js';

interface Length {
  readonly amount: number;
  readonly percent: boolean;
}

/** A framing by name, or else left, top, width and height. */
export type Crop = 'auto' | 'face' | 'subject' | 'none' | readonly [Length, Length, Length, Length];

const LENGTH = /^(\d{1,9}(?:\.\d+)?)(%|px)?$/;

/** Reads a name, `LEFT,TOP,WIDTH,HEIGHT` or `WIDTHxHEIGHT+LEFT+TOP`, in pixels or percentages. */
export function parseCrop(value: string | readonly (number | string)[], option = '--crop'): Crop {
  const text = String(value).trim().toLowerCase();
  if (text === 'auto' || text === 'face' || text === 'subject' || text === 'none') return text;
  const parts = text.replace(/^([^x×]+)[x×]([^+]+)\+([^+]+)\+([^+]+)$/, '$3,$4,$1,$2').split(',');
  const lengths = parts.map((part) => {
    const match = LENGTH.exec(part.replaceAll(' ', ''));
    return { amount: Number(match?.[1]), percent: match?.[2] === '%' };
  });
  const [left, top, width, height] = lengths;
  const sound = lengths.length === 4 && lengths.every(({ amount, percent }) => amount <= (percent ? 100 : 1e9));
  if (sound && width.amount > 0 && height.amount > 0) return [left, top, width, height];
  throw badOption(
    option,
    'auto, face, subject, none, or LEFT,TOP,WIDTH,HEIGHT in pixels or percentages such as 10%,0,50%,80%',
    value,
  );
}

export function formatCrop(crop: Crop): string {
  return typeof crop === 'string' ? crop : crop.map(({ amount, percent }) => `${amount}${percent ? '%' : ''}`).join();
}

/** The part of an upright image that a crop keeps, or undefined where that is less than a pixel. */
export function cropBox(crop: Crop, image: Size): Box | undefined {
  if (typeof crop === 'string') return { left: 0, top: 0, width: image.width, height: image.height };
  const [left, top, wide, high] = crop.map(({ amount, percent }, index) =>
    percent ? (amount * (index % 2 === 0 ? image.width : image.height)) / 100 : amount,
  );
  const width = Math.min(wide, image.width - left);
  const height = Math.min(high, image.height - top);
  return width >= 1 && height >= 1 ? { left, top, width, height } : undefined;
}
