import type { Field } from './field.js';

/** How unlike each cell is to the one on its right and to the one below. The last column and row hold 0. */
export interface Steps {
  readonly right: Float32Array;
  readonly down: Float32Array;
}

export function stepsOf(planes: readonly Field[]): Steps {
  const [{ width, height }] = planes;
  const right = new Float32Array(width * height);
  const down = new Float32Array(width * height);
  for (const { values } of planes) {
    for (let y = 0; y < height; y++) {
      for (let x = 0, cell = y * width; x < width; x++, cell++) {
        if (x < width - 1) right[cell] += (values[cell] - values[cell + 1]) ** 2;
        if (y < height - 1) down[cell] += (values[cell] - values[cell + width]) ** 2;
      }
    }
  }
  for (let cell = 0; cell < right.length; cell++) {
    right[cell] = Math.sqrt(right[cell]);
    down[cell] = Math.sqrt(down[cell]);
  }
  return { right, down };
}
