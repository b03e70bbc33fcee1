import type { Size } from '../../core/puzzle/size.js';
import { ALIKE, colourStep, wordsOf } from '../pixel-art/edges.js';
import type { Raster } from '../raster.js';

/** A raster read as columns, or as rows. */
export interface Axis {
  readonly lines: number;
  readonly length: number;
  pixel(line: number, along: number): number;
}

export type Span = readonly [start: number, end: number];

export function axesOf({ width, height }: Size): Axis[] {
  return [
    { lines: width, length: height, pixel: (x, y) => y * width + x },
    { lines: height, length: width, pixel: (y, x) => y * width + x },
  ];
}

/** For each line, whether it is one colour from end to end. */
export function plainLines(raster: Raster, { lines, length, pixel }: Axis): boolean[] {
  const words = wordsOf(raster);
  return Array.from({ length: lines }, (_, line) => {
    const [first, stride] = [pixel(line, 0), pixel(line, 1) - pixel(line, 0)];
    for (let at = first; at < first + length * stride; at += stride) {
      if (words[at] !== words[first] && colourStep(raster.data, at, first) > ALIKE) return false;
    }
    return true;
  });
}
