import type { Size } from '../core/puzzle/size.js';
import type { Rgb } from '../support/colour.js';
import { clamp, type Field, fieldOf, quantile } from './field.js';

/** A decoded image, upright and in sRGB. */
export interface Raster extends Size {
  /** Red, green, blue and alpha, one byte each, row by row. */
  readonly data: Uint8Array;
  /** It was drawn from an SVG, so its pixels are not the artist's. */
  readonly vector?: boolean;
  /** It is pixel art, at one pixel a cell. */
  readonly pixelArt?: boolean;
  /** The part of the upright source that it shows, in shares from 0 to 1. */
  readonly frame?: Box;
  /** Present where it is a photo. */
  readonly photo?: Photo;
  /** How much of each pixel a photo's subject covers, where its background is to be dropped. */
  readonly cutout?: Field;
}

export type Point = readonly [x: number, y: number];
/** The 68 landmarks of the iBUG scheme. */
export type Face = readonly Point[];

/** What was found in a photo. */
interface Photo {
  readonly faces: readonly Face[];
  /** The part to draw, where that is not the cut-out's bounds or the whole raster. */
  readonly box?: Box;
  /** How much of each pixel is the subject's, where it stays in its setting. */
  readonly focus?: Field;
  /** It was cut out, though the model could not well tell its subject from the rest. */
  readonly unsure?: boolean;
}

/** Part of a raster, in pixels. The edges may be fractions. */
export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

export function wholeBox({ width, height }: Size): Box {
  return { left: 0, top: 0, width, height };
}

/** All of a source, in shares of its sides. */
export const WHOLE_FRAME: Box = { left: 0, top: 0, width: 1, height: 1 };

/** A part of `size`, as the same part of `frame`. */
export function partIn(frame: Box, part: Box, size: Size = WHOLE_FRAME): Box {
  const across = frame.width / size.width;
  const down = frame.height / size.height;
  return {
    left: frame.left + across * part.left,
    top: frame.top + down * part.top,
    width: across * part.width,
    height: down * part.height,
  };
}

/** A box grown on every side, as far as `frame` allows. */
export function withMargin(box: Box, margin: number, frame: Box): Box {
  const left = Math.max(frame.left, box.left - margin);
  const top = Math.max(frame.top, box.top - margin);
  const right = Math.min(frame.left + frame.width, box.left + box.width + margin);
  const bottom = Math.min(frame.top + frame.height, box.top + box.height + margin);
  return { left, top, width: right - left, height: bottom - top };
}

type Cells = Uint8Array | Uint32Array | Float32Array;

/** Copies a part of some cells over `into`, which keeps its own values where the part reaches past them. */
export function copied<Kind extends Cells>(from: Kind, size: Size, part: Box, into: Kind): Kind {
  const [first, end] = [Math.max(0, part.left), Math.min(size.width, part.left + part.width)];
  for (let y = Math.max(0, part.top); y < Math.min(size.height, part.top + part.height); y++)
    into.set(
      from.subarray(y * size.width + first, y * size.width + end),
      (y - part.top) * part.width + first - part.left,
    );
  return into;
}

export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** A few glints don't make a photo bright, and noise is all that a greater gain would show. */
const WHITE = { quantile: 0.995, leastGain: 1.05, mostGain: 6 };

/** A dim image as it would be in full light. */
export function brightened(raster: Raster): Raster {
  const { data } = raster;
  const levels = fieldOf(raster, (pixel) => Math.max(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]));
  const gain = Math.min(WHITE.mostGain, 255 / quantile(levels.values, WHITE.quantile));
  if (gain < WHITE.leastGain) return raster;
  return { ...raster, data: data.map((level, at) => (at % 4 === 3 ? level : Math.min(255, gain * level))) };
}

export function borderPixels({ width, height }: Size): number[] {
  const pixels: number[] = [];
  for (let x = 0; x < width; x++) pixels.push(x, (height - 1) * width + x);
  for (let y = 1; y < height - 1; y++) pixels.push(y * width, y * width + width - 1);
  return pixels;
}

export function cornerPixels({ width, height }: Size): number[] {
  return [0, width - 1, (height - 1) * width, height * width - 1];
}

/** Lightness from 0 to 1, then red against green and yellow against blue, scaled so that distances look about even. */
export type Colour = readonly [light: number, red: number, yellow: number];

/** Rec. 601's. */
const LUMA = { red: 0.299, green: 0.587, blue: 0.114 };
const HUE_SCALE = { red: 0.55, yellow: 0.2 };

export function lightOf(red: number, green: number, blue: number): number {
  return (LUMA.red * red + LUMA.green * green + LUMA.blue * blue) / 255;
}

export function rednessOf(red: number, green: number): number {
  return (HUE_SCALE.red * (red - green)) / 255;
}

export function yellownessOf(red: number, green: number, blue: number): number {
  return (HUE_SCALE.yellow * (red + green - 2 * blue)) / 255;
}

export function colourOf(red: number, green: number, blue: number): Colour {
  return [lightOf(red, green, blue), rednessOf(red, green), yellownessOf(red, green, blue)];
}

/** The inverse of `colourOf`, in whole levels. */
export function rgbOf(light: number, redness: number, yellowness: number): Rgb {
  const redOverGreen = (255 * redness) / HUE_SCALE.red;
  const blueOverGreen = (redOverGreen - (255 * yellowness) / HUE_SCALE.yellow) / 2;
  const green = 255 * light - LUMA.red * redOverGreen - LUMA.blue * blueOverGreen;
  return [levelOf(green + redOverGreen), levelOf(green), levelOf(green + blueOverGreen)];
}

const levelOf = (value: number): number => clamp(Math.round(value), 0, 255);

export function colourAt({ data }: Raster, pixel: number): Colour {
  return colourOf(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
}

/** `Math.hypot` guards against overflow, which makes it many times slower. */
export function lengthOf(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function colourDistance(a: Colour, b: Colour): number {
  return lengthOf(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
