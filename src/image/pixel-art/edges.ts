import { lightOf, type Raster } from '../raster.js';

/** In levels: colours this near are one, as JPEG keeps a plain ground. */
export const ALIKE = 24;

/** How unlike two pixels look, from 0 to 255. */
export type Step = (data: Uint8Array, one: number, other: number) => number;

/** The largest difference in a channel. A clear pixel's hidden colour doesn't count. */
export const colourStep: Step = (data, one, other) => {
  const a = 4 * one;
  const b = 4 * other;
  const colour = Math.max(
    Math.abs(data[a] - data[b]),
    Math.abs(data[a + 1] - data[b + 1]),
    Math.abs(data[a + 2] - data[b + 2]),
  );
  return Math.max(Math.abs(data[a + 3] - data[b + 3]), (colour * Math.min(data[a + 3], data[b + 3])) / 255);
};

/** JPEG smears hues across an edge, and keeps the step in lightness where it was. */
export const lightStep: Step = (data, one, other) => {
  const a = 4 * one;
  const b = 4 * other;
  const light = Math.abs(lightOf(data[a] - data[b], data[a + 1] - data[b + 1], data[a + 2] - data[b + 2]));
  return Math.max(Math.abs(data[a + 3] - data[b + 3]), light * Math.min(data[a + 3], data[b + 3]));
};

/** Each pixel as one number, for telling equal pixels quickly. */
export function wordsOf({ data }: Raster): Uint32Array {
  const aligned = data.byteOffset % 4 === 0 ? data : Uint8Array.from(data);
  return new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

/** Entry `n` is for the line before column or row `n`. */
export type EdgeProfiles = Readonly<Record<'columns' | 'rows', Float32Array>>;

/** The sum of the steps larger than `floor` across each line between pixels. */
export function stepProfiles(raster: Raster, step: Step, floor: number): EdgeProfiles {
  const { data, width, height } = raster;
  const words = wordsOf(raster);
  const columns = new Float32Array(width + 1);
  const rows = new Float32Array(height + 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      const across = x > 0 && words[pixel] !== words[pixel - 1] ? step(data, pixel, pixel - 1) : 0;
      const down = y > 0 && words[pixel] !== words[pixel - width] ? step(data, pixel, pixel - width) : 0;
      if (across > floor) columns[x] += across;
      if (down > floor) rows[y] += down;
    }
  }
  return { columns, rows };
}
