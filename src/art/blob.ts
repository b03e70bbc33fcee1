import type { Draft } from '../core/puzzle/draft.js';
import { type Hues, standardHues } from '../core/puzzle/palette.js';
import type { AnyPicture, ColourPicture, Picture } from '../core/puzzle/picture.js';
import type { Size } from '../core/puzzle/size.js';
import { LIMITS } from '../support/limits.js';
import { between, type Random } from '../support/random.js';
import type { Brief } from './brief.js';

const LONGEST = LIMITS.largestSideMade;
const noise = new Int32Array(LONGEST + 3);
const across = new Int32Array(LONGEST * (LONGEST + 2));
const levels = new Int32Array(LONGEST * LONGEST);

/** A level is 36 times a mean of 16-bit numbers: 36 keeps the means of 4, 6 and 9 cells whole. */
const LEVEL_RANGE = 36 * 2 ** 16;
const BUCKET_SHIFT = 13;
const near = new Int32Array(LONGEST * LONGEST);
const buckets = new Int32Array(LEVEL_RANGE >> BUCKET_SHIFT);

/** The side of the squares that each hold the middle of one patch of colour, where the grid is large enough. */
const PATCH = 5;
/** By the number of colours. */
const HUES: Hues[] = [];

/** Smoothed noise: uniform random numbers, each averaged with its 3×3 neighbourhood, cut at the median. */
export function drawBlob({ size, random, colours = 1 }: Omit<Brief, 'intricacy'>): Draft<AnyPicture> {
  const { width, height } = size;
  // One block holds both arrays, since allocating one takes a fiftieth of a small puzzle's time.
  const count = width * height;
  const cost = new Float32Array(new ArrayBuffer(5 * count), 0, count);
  const cells = new Uint8Array(cost.buffer, cost.byteLength);
  const picture = { width, height, cells };
  smoothNoise(size, random);
  const median = medianLevel(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const above = levels[cell] - median;
    cells[cell] = ~above >>> 31;
    cost[cell] = Math.abs(above * (1 / LEVEL_RANGE));
  }
  return { picture: colours > 1 ? inPatches(picture, colours, random) : picture, cost };
}

/** Gives each filled cell the colour of the nearest of some scattered points. */
function inPatches({ width, height, cells }: Picture, colours: number, random: Random): ColourPicture {
  const pitch = Math.min(PATCH, Math.ceil(Math.min(width, height) / 2));
  const [columns, rows] = [Math.ceil(width / pitch), Math.ceil(height / pitch)];
  const points = Array.from({ length: columns * rows }, (_, at) => ({
    x: ((at % columns) + random()) * pitch,
    y: (Math.floor(at / columns) + random()) * pitch,
    colour: between(random, 1, colours),
  }));
  const coloured = cells.map((filled, cell) => {
    if (!filled) return 0;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const square = Math.floor(y / pitch) * columns + Math.floor(x / pitch);
    let best = { colour: 1, distance: Number.POSITIVE_INFINITY };
    for (const row of [square - columns, square, square + columns]) {
      for (const point of points.slice(Math.max(0, row - 1), Math.max(0, row + 2))) {
        const distance = (point.x - x) ** 2 + (point.y - y) ** 2;
        if (distance < best.distance) best = { colour: point.colour, distance };
      }
    }
    return best.colour;
  });
  HUES[colours] ??= standardHues(colours);
  return { width, height, cells: coloured, ...HUES[colours] };
}

/** Sets `levels`, and counts them into `buckets`. */
function smoothNoise({ width, height }: Size, random: Random): void {
  const count = width * height;
  for (let first = width; first <= count; first += width) {
    for (let x = 1; x <= width; x += 2) {
      const bits = (random() * 2 ** 32) | 0;
      noise[x] = bits & 0xffff;
      noise[x + 1] = bits >>> 16;
    }
    noise[width + 1] = 0;
    for (let x = 0, left = 0, middle = noise[1]; x < width; x++) {
      const right = noise[x + 2];
      across[first + x] = (left + middle + right) << 1;
      left = middle;
      middle = right;
    }
    // A cell on an edge has two in its mean, not three.
    across[first] += across[first] >> 1;
    across[first + width - 1] += across[first + width - 1] >> 1;
  }
  for (let x = 0; x < width; x++) across[x] = across[count + width + x] = 0;
  buckets.fill(0);
  for (let first = 0; first < count; first += width) {
    const weight = first === 0 || first + width === count ? 3 : 2;
    for (let cell = first, end = first + width; cell < end; cell++) {
      const level = Math.imul(across[cell] + across[cell + width] + across[cell + 2 * width], weight);
      levels[cell] = level;
      buckets[level >> BUCKET_SHIFT]++;
    }
  }
}

/** Finds the median's bucket by counting and sorts only that, since a full sort would take as long as the solve. */
function medianLevel(count: number): number {
  let rank = count >> 1;
  let bucket = 0;
  for (; rank >= buckets[bucket]; bucket++) rank -= buckets[bucket];
  let found = 0;
  for (let cell = 0; found < buckets[bucket]; cell++) {
    const level = levels[cell];
    if (level >> BUCKET_SHIFT !== bucket) continue;
    let at = found++;
    for (; at > 0 && near[at - 1] > level; at--) near[at] = near[at - 1];
    near[at] = level;
  }
  return near[rank];
}
