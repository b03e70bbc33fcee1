import { WHITE } from '../../core/puzzle/palette.js';
import { hexOf, labDistance, labOf, labOfRgb, rgbOf, rgbOfLab } from '../../support/colour.js';
import { ramp } from '../field.js';
import { type Swatch, swatchOf } from '../palette.js';
import { rgbOf as rgbOfColour } from '../raster.js';
import type { Scene } from '../scene/scene.js';
import { layoutOf, type Patchwork, without } from './patchwork.js';

/** Paper, sky, sea, night, grass and sand. */
const BACKGROUNDS = [WHITE, '#a3d5f7', '#6fb1e8', '#2f4770', '#8fc97a', '#f5d58a'];
/** The OKLab distances from the background between which a colour comes to stand out. */
const STANDS_OUT = [0.09, 0.14] as const;
/** How much a colour's share of the area counts, beside its share of the outline. */
const AREA_BESIDE_OUTLINE = 0.5;

export interface GroundRules {
  /** The image's own ground, where it has a plain one. */
  readonly plain?: Swatch;
  /** Backgrounds to try before the usual ones. */
  readonly preferred?: readonly string[];
  /** The share of itself that the subject may lose to a background like it. */
  readonly mostLost: { readonly toWhite: number; readonly toTint: number };
  /** A colour with this share of one of the image's edges would leave an empty line there, were it the background. */
  readonly wholeEdge: number;
  /** Art that fills its frame gives up no colour. */
  readonly full?: boolean;
}

/** A part that passes for white paper looks natural, but one that takes a tint looks like a hole. */
export const FOR_DRAWINGS: GroundRules = { mostLost: { toWhite: 0.14, toTint: 0.03 }, wholeEdge: 0.9 };

export interface Grounded {
  readonly patchwork: Patchwork;
  readonly ground: Swatch;
}

/** Finds a patchwork its background. One that fills its frame gives up its commonest colour for that, if two are left. */
export function grounded(patchwork: Patchwork, rules: GroundRules): Grounded {
  const { swatches } = patchwork;
  if (rules.plain !== undefined) return { patchwork, ground: rules.plain };
  const { areas, borders } = layoutOf(patchwork, 1);
  const [spare] = swatches
    .map((_, at) => at + 1)
    .filter((label) => areas[0] === 0 && swatches.length > 2 && shareOfAnEdge(patchwork, label) < rules.wholeEdge)
    .sort((a, b) => areas[b] - areas[a]);
  if (spare === undefined || rules.full) {
    const [ofOutline, ofArea] = [sharesOf(borders[0].slice(1)), sharesOf(areas.slice(1))];
    const exposures = sharesOf(ofOutline.map((share, at) => share + AREA_BESIDE_OUTLINE * ofArea[at]));
    return { patchwork, ground: backgroundFor(swatches, exposures, rules) };
  }
  return { patchwork: without(patchwork, spare), ground: swatches[spare - 1] };
}

function sharesOf(amounts: readonly number[]): number[] {
  const total = amounts.reduce((sum, amount) => sum + amount, 0) || 1;
  return amounts.map((amount) => amount / total);
}

/** The most that a colour has of any one of the four. */
function shareOfAnEdge({ width, height, labels }: Patchwork, label: number): number {
  const along = (first: number, step: number, length: number): number =>
    Array.from({ length }, (_, at) => labels[first + at * step]).filter((own) => own === label).length / length;
  const rows = [0, (height - 1) * width].map((first) => along(first, 1, width));
  return Math.max(...rows, along(0, width, height), along(width - 1, width, height));
}

/** The first background that hides little enough of the subject, or else the one that hides least. */
function backgroundFor(swatches: readonly Swatch[], exposures: readonly number[], rules: GroundRules): Swatch {
  const choices = [...(rules.preferred ?? []), ...BACKGROUNDS];
  const labs = swatches.map(({ rgb }) => labOfRgb(rgb));
  const losses = choices.map((choice) => {
    const hidden = labs.map((lab) => 1 - ramp(labDistance(lab, labOf(choice)), ...STANDS_OUT));
    return hidden.reduce((sum, share, at) => sum + share * exposures[at], 0);
  });
  const first = choices.find((choice, at) => losses[at] <= rules.mostLost[choice === WHITE ? 'toWhite' : 'toTint']);
  return swatchOf(rgbOf(first ?? choices[losses.indexOf(Math.min(...losses))]));
}

export function plainGroundOf({ foreground }: Scene): Swatch | undefined {
  return foreground?.ground && swatchOf(rgbOfColour(...foreground.ground.colour));
}

/** In OKLab. Hues are in degrees, from the green of dry grass to the blue of deep water. */
const SURROUNDINGS = { leastChroma: 0.025, hues: [110, 275], chroma: 0.085, lightnesses: [0.87, 0.76, 0.62] } as const;

/** Tints of the grass, water or sky that a cut-out stood in, which hint at what it is. None for other surroundings. */
export function surroundingsOf({ raster: { data, cutout } }: Scene): string[] {
  const sums = [0, 0, 0];
  let total = 0;
  for (let pixel = 0; cutout !== undefined && pixel < cutout.values.length; pixel++) {
    if (cutout.values[pixel] > 0) continue;
    for (let channel = 0; channel < 3; channel++) sums[channel] += data[4 * pixel + channel];
    total++;
  }
  if (total === 0) return [];
  const [, red, yellow] = labOfRgb([sums[0] / total, sums[1] / total, sums[2] / total]);
  const chroma = Math.hypot(red, yellow);
  const hue = 180 + (Math.atan2(-yellow, -red) * 180) / Math.PI;
  if (chroma < SURROUNDINGS.leastChroma || hue < SURROUNDINGS.hues[0] || hue > SURROUNDINGS.hues[1]) return [];
  const scale = SURROUNDINGS.chroma / chroma;
  return SURROUNDINGS.lightnesses.map((light) => hexOf(rgbOfLab([light, scale * red, scale * yellow])));
}
