import type { Rgb } from '../support/colour.js';
import { groupBy } from '../support/group-by.js';
import { type Colour, colourDistance, colourOf } from './raster.js';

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
    const bins = [...this.bins.values()].map(meanOf);
    let swatches = seedsOf(bins, most, apart);
    for (let round = 0; round < rounds; round++) swatches = recentred(swatches, bins);
    return swatches.sort((a, b) => b.weight - a.weight);
  }
}

/** Moves each swatch to the mean of the bins nearest to it. */
function recentred(swatches: readonly Swatch[], bins: readonly Swatch[]): Swatch[] {
  const groups = groupBy(bins, ({ colour }) => nearestSwatch(swatches, colour));
  return [...groups.values()].map((group) => {
    const sum = (of: (bin: Swatch) => number): number => group.reduce((total, bin) => total + of(bin) * bin.weight, 0);
    return meanOf([...[0, 1, 2].map((channel) => sum(({ rgb }) => rgb[channel])), sum(() => 1)]);
  });
}

const meanOf = ([red, green, blue, weight]: readonly number[]): Swatch =>
  swatchOf([red / weight, green / weight, blue / weight], weight);

export const swatchOf = (rgb: Rgb, weight = 0): Swatch => ({ rgb, colour: colourOf(...rgb), weight });

/** Each seed is the bin that is worst served by those before it, so a small bright detail gets its own colour. */
function seedsOf(bins: readonly Swatch[], most: number, apart: number): Swatch[] {
  const seeds: Swatch[] = [];
  let distances = bins.map(() => 2);
  while (seeds.length < most) {
    const needs = bins.map(({ weight }, bin) => (distances[bin] < apart ? 0 : distances[bin] ** 2 * weight));
    const worst = Math.max(0, ...needs);
    if (worst === 0) break;
    const seed = bins[needs.indexOf(worst)];
    seeds.push(seed);
    distances = distances.map((distance, bin) => Math.min(distance, colourDistance(bins[bin].colour, seed.colour)));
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
