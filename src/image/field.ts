import type { Size } from '../core/puzzle/size.js';

/** One number a pixel or a cell, row by row. */
export interface Field extends Size {
  readonly values: Float32Array;
}

export function blankField({ width, height }: Size): Field {
  // Objects that start with a width share a layout with boxes, so V8 would hold the sides as doubles and slow every loop.
  return { values: new Float32Array(width * height), width: width | 0, height: height | 0 };
}

export function fieldOf(size: Size, valueAt: (index: number) => number): Field {
  const field = blankField(size);
  const { values } = field;
  for (let index = 0; index < values.length; index++) values[index] = valueAt(index);
  return field;
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(value, most));
}

/** 0 up to `from`, 1 from `to` on, and a straight line between. */
export function ramp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from));
}

export function sumOf(values: Float32Array, first = 0, end = values.length): number {
  let sum = 0;
  for (let index = first; index < end; index++) sum += values[index];
  return sum;
}

const meanOf = (values: Float32Array): number => sumOf(values) / values.length;

export function varianceOf(values: Float32Array): number {
  const mean = meanOf(values);
  return meanOf(values.map((value) => (value - mean) ** 2));
}

export function negative(field: Field): Field {
  return fieldOf(field, (cell) => 1 - field.values[cell]);
}

const MOST_SAMPLES = 701;

/** The value below which `share` of the values lie, judged from an even sample. */
export function quantile(values: Float32Array, share: number): number {
  const count = Math.min(values.length, MOST_SAMPLES);
  const sample = new Float32Array(count);
  for (let index = 0; index < count; index++) sample[index] = values[Math.floor((index * values.length) / count)];
  return sample.sort()[Math.round(share * (count - 1))];
}

const SPLIT_ROUNDS = 12;

/** The level that best splits values into two groups: halfway between their means. */
export function splitLevel(values: Float32Array): number {
  let level = meanOf(values);
  for (let round = 0; round < SPLIT_ROUNDS; round++) {
    const [low, high] = [values.filter((value) => value < level), values.filter((value) => value >= level)];
    level = (meanOf(low) + meanOf(high)) / 2 || level;
  }
  return level;
}

const SIGMAS_REACHED = 2.5;

/** A Gaussian blur. At the field's edge it averages only what is inside. */
export function blur(field: Field, sigma: number): Field {
  const reach = Math.ceil(SIGMAS_REACHED * sigma);
  const weights = new Float32Array(2 * reach + 1).map((_, tap) => Math.exp(-(((tap - reach) / sigma) ** 2) / 2));
  return blurAndTurn(blurAndTurn(field, weights), weights);
}

/** Blurs along rows and swaps the axes, so doing it twice blurs both ways. */
function blurAndTurn({ width, height, values }: Field, weights: Float32Array): Field {
  const turned = blankField({ width: height, height: width });
  const reach = weights.length >> 1;
  const into = turned.values;
  for (let x = 0; x < width; x++) {
    const first = Math.max(0, reach - x);
    const end = Math.min(weights.length, width + reach - x);
    const scale = 1 / sumOf(weights, first, end);
    for (let y = 0, from = x - reach; y < height; y++, from += width) {
      let sum = 0;
      for (let tap = first; tap < end; tap++) sum += weights[tap] * values[from + tap];
      into[x * height + y] = sum * scale;
    }
  }
  return turned;
}

/** How unlike each cell is to the one on its right and to the one below. The last column and row hold 0. */
export type Steps = Readonly<Record<'right' | 'down', Float32Array>>;

export function stepsOf(planes: readonly Field[]): Steps {
  const [{ width, values: first }] = planes;
  const step = (cell: number, to: number): number =>
    Math.sqrt(planes.reduce((sum, { values }) => sum + (values[cell] - values[to]) ** 2, 0));
  return {
    right: first.map((_, cell) => ((cell + 1) % width === 0 ? 0 : step(cell, cell + 1))),
    down: first.map((_, cell) => (cell + width < first.length ? step(cell, cell + width) : 0)),
  };
}
