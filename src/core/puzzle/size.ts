import { badOption } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `15`, `"15"`, `"20x15"` (width first) or `{ width, height }`. */
export type SizeOption = number | string | Size;

/** Reads the size of a puzzle to be made. */
export function parseSize(size: SizeOption, option = '--size'): Size {
  const text = typeof size === 'object' && size !== null ? formatSize(size) : String(size);
  const match = /^\s*(\d+)\s*(?:[xX×]\s*(\d+)\s*)?$/.exec(text);
  const width = Number(match?.[1]);
  const height = Number(match?.[2] ?? width);
  const { smallestSideMade: least, largestSideMade: most } = LIMITS;
  if (Math.min(width, height) >= least && Math.max(width, height) <= most) return { width, height };
  throw badOption(option, `a number or WIDTHxHEIGHT from ${least} to ${most}`, text);
}

export function formatSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** The side of the square with as many cells. */
export function sideOf({ width, height }: Size): number {
  return Math.sqrt(width * height);
}
