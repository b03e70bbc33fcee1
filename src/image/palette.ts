import { groupBy } from '../support/group-by.js';
import { type Colour, colourDistance, colourOf, type Rgb } from './raster.js';

export interface Swatch {
  readonly rgb: Rgb;
  readonly colour: Colour;
  /** How many of the counted samples it stands for. */
  readonly weight: number;
}

const ROUNDS = 3;

export const BINS = 16 ** 3;

/** Colours that differ only in their low four bits share a bin. */
export function binOf(red: number, green: number, blue: number): number {
  return ((red >> 4) << 8) | ((green >> 4) << 4) | (blue >> 4);
}

/** Counts colours, and reduces them to a few by k-means. */
export class ColourCount {
  /** For each bin: the sums of red, green and blue, then the count. */
  private readonly bins = new Map<number, [number, number, number, number]>();

  add(red: number, green: number, blue: number, weight = 1): void {
    const key = binOf(red, green, blue);
    const bin = this.bins.get(key) ?? [0, 0, 0, 0];
    if (bin[3] === 0) this.bins.set(key, bin);
    bin[0] += red * weight;
    bin[1] += green * weight;
    bin[2] += blue * weight;
    bin[3] += weight;
  }

  /** At most `most` colours, about `apart` or more from each other, commonest first. */
  palette(most: number, apart: number, rounds = ROUNDS): Swatch[] {
    const bins = [...this.bins.values()].map(swatchOf);
    let swatches = seedsOf(bins, most, apart);
    for (let round = 0; round < rounds; round++) swatches = recentred(swatches, bins);
    return swatches.sort((a, b) => b.weight - a.weight);
  }
}

/** Moves each swatch to the mean of the bins nearest to it. */
function recentred(swatches: readonly Swatch[], bins: readonly Swatch[]): Swatch[] {
  const sums = new Float64Array(4 * swatches.length);
  for (const { rgb, colour, weight } of bins) {
    const at = 4 * nearestSwatch(swatches, colour);
    for (let channel = 0; channel < 3; channel++) sums[at + channel] += rgb[channel] * weight;
    sums[at + 3] += weight;
  }
  const moved: Swatch[] = [];
  for (let at = 0; at < sums.length; at += 4) {
    if (sums[at + 3] > 0) moved.push(swatchOf([...sums.subarray(at, at + 4)]));
  }
  return moved;
}

function swatchOf([red, green, blue, weight]: readonly number[]): Swatch {
  const rgb = [red / weight, green / weight, blue / weight] as const;
  return { rgb, colour: colourOf(...rgb), weight };
}

/** Each seed is the bin that is worst served by those before it, so a small bright detail gets its own colour. */
function seedsOf(bins: readonly Swatch[], most: number, apart: number): Swatch[] {
  const seeds: Swatch[] = [];
  const distances = new Float32Array(bins.length).fill(2);
  while (seeds.length < most) {
    let worst: Swatch | undefined;
    let worstNeed = 0;
    for (let index = 0; index < bins.length; index++) {
      const need = distances[index] < apart ? 0 : distances[index] ** 2 * bins[index].weight;
      if (need <= worstNeed) continue;
      worst = bins[index];
      worstNeed = need;
    }
    if (worst === undefined) break;
    seeds.push(worst);
    for (let index = 0; index < bins.length; index++) {
      distances[index] = Math.min(distances[index], colourDistance(bins[index].colour, worst.colour));
    }
  }
  return seeds;
}

export function nearestSwatch(swatches: readonly Swatch[], colour: Colour): number {
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < swatches.length; index++) {
    const distance = colourDistance(swatches[index].colour, colour);
    if (distance >= least) continue;
    nearest = index;
    least = distance;
  }
  return nearest;
}

/** Items in groups of one key, the largest group first. */
export function groupsBySize<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  return [...groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length);
}
