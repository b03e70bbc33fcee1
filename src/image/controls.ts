// What a user can set for a whole run, or for one image. `--help` loads this file, so it imports nothing heavy but types.

import { DEFAULT_PERCENT, formatChangeBudget, parseChangeBudget } from '../core/forge/change-budget.js';
import { type Painting, parsePainting } from '../core/forge/painting.js';
import { formatSize, parseSize, type Size } from '../core/puzzle/size.js';
import { badOption } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import {
  contentOf,
  flag,
  list,
  listOf,
  number,
  type OptionsOf,
  size,
  text,
  type ValuesOf,
} from '../support/option-table.js';
import { chooseName, wholeNumber } from '../support/options.js';
import { COLOURS, MAX_CHANGES } from '../support/picture-options.js';
import { type Crop, formatCrop, parseCrop } from './crop.js';
import type { MethodName } from './mono/methods.js';

export const DEFAULT_SIZE: Size = { width: 20, height: 20 };
const METHODS: readonly MethodName[] = ['exact', 'silhouette', 'global', 'local', 'outline'];
const MOST_IN_LAYOUT = 100;
const LAYOUT = { read: parseLayout, record: formatLayout };

export const IMAGE_OPTIONS = {
  size: size('The grid to fit each subject inside: 20, 30x20, or auto for the least at which it reads', {
    shownDefault: `auto for photos, otherwise ${DEFAULT_SIZE.width}`,
    read: (grid, option) => (typeof grid === 'string' && /^\s*auto\s*$/i.test(grid) ? 'auto' : parseSize(grid, option)),
    record: (grid: Size | 'auto') => (grid === 'auto' ? grid : formatSize(grid)),
  }),
  pad: flag('Make exactly the grid of --size, with the subject in its middle'),
  sheet: text('COLUMNSxROWS: each image is a sheet of sprites, and each sprite becomes a puzzle', LAYOUT),
  mosaic: text('COLUMNSxROWS: each image becomes one picture of tiles, each a puzzle of --size', LAYOUT),
  colours: { ...COLOURS, default: 1, read: parseColours },
  cutout: text("Whether a photo's background is removed: auto, on or off", {
    default: 'auto',
    read: (name, option) => chooseName(option, name, ['auto', 'on', 'off'] as const),
  }),
  pixelSize: number('Take images as pixel art with this many pixels to a cell, such as 8 or 2.5', {
    read: parsePixelSize,
  }),
  method: text(`auto, ${METHODS.slice(0, -1).join(', ')} or ${METHODS.at(-1)}`, {
    default: 'auto',
    read: (name, option) => chooseName(option, name, ['auto', ...METHODS] as const),
    record: String,
  }),
  threshold: number('The level to cut at: 0 to 255, or a share such as 40%', { read: parseThreshold }),
  invert: flag('Swap filled and empty', { default: false }),
  crop: listOf<number | string>()('auto, face, subject, none, or LEFT,TOP,WIDTH,HEIGHT in pixels or percentages', {
    default: 'auto',
    read: parseCrop,
    record: (crop: Crop) => (crop === 'auto' ? undefined : formatCrop(crop)),
  }),
  minFidelity: number('Reject a picture that scores less, from 0 to 1', {
    default: 0.25,
    read: parseFidelity,
    record: Number,
  }),
  maxChanges: { ...MAX_CHANGES, default: `${DEFAULT_PERCENT}%`, read: parseChangeBudget, record: formatChangeBudget },
  author: text('Who made the images. It is stored on every puzzle', { read: String }),
  copyright: text('Their copyright notice', { read: String }),
  license: text('Their licence, such as CC-BY-4.0', { alias: 'licence', read: String }),
  tier: list('A tier, or a list such as easy,medium. Other images are rejected'),
};

/** The keys of an entry in a settings file. */
export const ENTRY_OPTIONS = {
  ...IMAGE_OPTIONS,
  author: text(undefined, { alias: 'credit', read: String }),
  /** Replaces the title made from the file name. */
  title: text(undefined, { read: String }),
  /** The picture to use in place of the one drawn. It is proven as it stands, and never changed. */
  painted: contentOf<Painting>()(undefined, { read: parsePainting }),
  /** Leave the image out, without counting it as rejected. */
  skip: flag(),
};

/** One image's entry in a settings file. It overrides the run's options. */
export interface ImageSettings extends OptionsOf<typeof ENTRY_OPTIONS> {}

/** A settings file's content: entries by `source.file`, bare file name or glob. `sheet.png#3` is a sheet's third slot. */
export type ConvertSettings = Readonly<Record<string, ImageSettings>>;

/** The options in force for one image, read. */
export type Asked = ValuesOf<typeof ENTRY_OPTIONS>;

/** What one image is drawn by. For a mosaic, these ask for the whole picture, padded. */
export interface Controls extends Omit<Asked, 'size'> {
  /** The grid that the subject is fitted inside. With `autoSize`, the largest that may be chosen. */
  readonly size: Size;
  /** Use the least size at which the image reads. */
  readonly autoSize: boolean;
}

export interface Layout {
  readonly columns: number;
  readonly rows: number;
}

function parseColours(value: number | string, option: string): number {
  return wholeNumber(option, value, 1, LIMITS.coloursMade);
}

/** Reads `4x3`, columns first. `none` gives undefined. */
function parseLayout(value: string, option: string): Layout | undefined {
  const text = String(value).trim().toLowerCase();
  if (text === 'none') return undefined;
  const [columns, rows] = [1, 2].map((group) => Number(/^(\d+)\s*[x×]\s*(\d+)$/.exec(text)?.[group]));
  if (Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= MOST_IN_LAYOUT) return { columns, rows };
  throw badOption(option, `COLUMNSxROWS such as 4x3, each from 1 to ${MOST_IN_LAYOUT}`, value);
}

export function formatLayout({ columns, rows }: Layout): string {
  return `${columns}x${rows}`;
}

/** Reads `8`, `2.5` or `8px`. `auto` gives undefined. */
function parsePixelSize(value: number | string, option: string): number | undefined {
  const text = String(value).trim().toLowerCase();
  if (text === 'auto') return undefined;
  const pixels = Number(/^(\d{1,9}(?:\.\d+)?)\s*(?:px)?$/.exec(text)?.[1]);
  if (pixels >= 1) return pixels;
  throw badOption(option, 'auto, or a number of pixels from 1 up, such as 8 or 2.5', value);
}

/** Reads a level such as `128`, or a share of white such as `50%` or `0.5`. `auto` gives undefined. */
function parseThreshold(value: number | string, option: string): number | undefined {
  const text = String(value).trim().toLowerCase();
  if (text === 'auto') return undefined;
  const number = Number.parseFloat(text);
  if (/^\d+$/.test(text) && number <= 255) return number;
  if (/^0?\.\d+$/.test(text)) return Math.round(255 * number);
  if (/^\d+(\.\d+)?\s*%$/.test(text) && number <= 100) return Math.round(2.55 * number);
  throw badOption(option, 'auto, a level from 0 to 255, or a share such as 40%', value);
}

function parseFidelity(value: number | string, option: string): number {
  const match = /^\s*(\d*\.?\d+)\s*(%?)\s*$/.exec(String(value));
  const fidelity = Number(match?.[1]) / (match?.[2] ? 100 : 1);
  if (fidelity <= 1) return fidelity;
  throw badOption(option, 'a number from 0 to 1', value);
}
