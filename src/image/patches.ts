import type { Size } from '../core/puzzle/size.js';

/** The groups of cells that pass a test and touch, at a side or, unless `bySides`, a corner. */
export function patchesOf(size: Size, belongs: (cell: number) => boolean, bySides = false): number[][] {
  // V8 may hold a size's sides as doubles, which would slow every step.
  const [width, height] = [size.width | 0, size.height | 0];
  const stride = width + 1;
  /** Each cell's number plus 1 until it joins a patch. A blank rim spares the checks for edges. */
  const waiting = new Int32Array(stride * (height + 2) + 1);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) if (belongs(cell)) waiting[(y + 1) * stride + x + 1] = cell + 1;
  }
  const steps = bySides
    ? [-stride, -1, 1, stride]
    : [-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1];
  const queue = new Int32Array(width * height);
  const patches: number[][] = [];
  for (let start = 0; start < waiting.length; start++) {
    if (waiting[start] === 0) continue;
    const patch = [waiting[start] - 1];
    waiting[start] = 0;
    queue[0] = start;
    for (let next = 0; next < patch.length; next++) {
      for (let way = 0; way < steps.length; way++) {
        const place = queue[next] + steps[way];
        if (waiting[place] === 0) continue;
        queue[patch.length] = place;
        patch.push(waiting[place] - 1);
        waiting[place] = 0;
      }
    }
    patches.push(patch);
  }
  return patches;
}

/** The cells that share a side with one. */
export function besides({ width, height }: Size, cell: number): number[] {
  const x = cell % width;
  const all = [cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1];
  return all.filter((other) => other >= 0 && other < width * height);
}
