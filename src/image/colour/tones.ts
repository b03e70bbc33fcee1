import { labOfRgb } from '../../support/colour.js';
import { blankField, blur, clamp, type Field, fieldOf, quantile, ramp, sumOf } from '../field.js';
import { FINE, fineGridOf, type Grid, Sampler } from '../grid.js';
import type { Raster } from '../raster.js';
import { type DarkSpot, darkSpotsOf } from './dark-spots.js';
import { flattened, type LabPlanes } from './flatten.js';

/** A photo's cells, with their colours made as plain as a poster's. */
export interface Tones {
  readonly planes: LabPlanes;
  /** From 1 up: how much each cell matters. */
  readonly interest: Field;
}

/** Colours are read well inside the mask, since the ground shows through its edge. `blur` is in samples. */
const INSIDE = { blur: 1.2, power: 5, least: 1e-4 };
/** A sample that is darker than its cell by `step` counts double, so a thin dark line isn't averaged away. */
const DARK_LINES = { step: 0.15 };
/** Each band is a reach in cells, and how much of the contrast within that reach is added again. */
const BANDS = [
  { reach: 1.2, gain: 0.7 },
  { reach: 5, gain: 0.35 },
];
/** How far a broad shadow is lifted toward the subject's mean, so that what lies in it shows. */
const SHADOW_LIFT = 0.5;
/** The subject's tones are stretched toward this range, so that colours 0.1 apart can shade it. */
const RANGE = { outliers: 0.02, darkest: 0.2, lightest: 0.96, share: 0.7, mostGain: 1.9 };
const LIGHTNESS = { least: 0.14, most: 0.98 };
/** A cell of this much chroma keeps a share of its own lightness, or a flamingo would turn cream and brown. */
const VIVID = { chroma: [0.06, 0.14], kept: 0.5 } as const;
const HUE = { gain: 1.25, mostWithLight: 1.4 };
/** A hue this near the subject's mean is only the light's doing, and loses a share of its difference. */
const CAST = { within: [0.045, 0.02], share: 0.45 } as const;
/** Toward black and white, hues fade: ink and highlights make a brown dog more than five browns. */
const FADE = { dark: [0.42, 0.2], light: [0.84, 0.98], share: 0.55 } as const;
/** An eye is darkened by `gain` times its depth. The cells within `reach` of it are likely a face's. */
const EYE = { gain: 2.5, reach: 3.5, fullDepth: 0.15, interest: 1.5 };

/** `mask` is the subject's, where it has one. Cells outside it get colours of no meaning. */
export function colourTonesOf(raster: Raster, mask: Field | undefined, grid: Grid): Tones {
  const fine = fineGridOf(grid);
  const cover = mask ? new Sampler(mask).over(fine) : fieldOf(fine, () => 1);
  const inner = blur(cover, INSIDE.blur).values;
  const inside = fieldOf(fine, (at) => cover.values[at] * inner[at] ** INSIDE.power + INSIDE.least);
  const samples = labOver(raster, fine);
  const { planes, weight } = cellsOf(flattened(samples, inside), inside, grid);
  const light = keptVivid(stretched(sharpened(planes[0], weight), weight), planes);
  const spots = darkSpotsOf(samples[0], cover);
  for (const { x, y, depth } of spots) {
    const cell = y * grid.width + x;
    light.values[cell] = Math.max(LIGHTNESS.least, light.values[cell] - EYE.gain * depth);
  }
  const [red, yellow] = withoutCast(planes, weight).map((hue) => strengthened(hue, planes[0], light));
  return { planes: [light, red, yellow], interest: interestOf(spots, grid) };
}

function labOver(raster: Raster, grid: Grid): LabPlanes {
  const { data } = raster;
  const onWhite = (pixel: number, channel: number): number =>
    255 - ((255 - data[4 * pixel + channel]) * data[4 * pixel + 3]) / 255;
  const [reds, greens, blues] = [0, 1, 2].map(
    (channel) => new Sampler(fieldOf(raster, (pixel) => onWhite(pixel, channel))).over(grid).values,
  );
  const planes = [blankField(grid), blankField(grid), blankField(grid)] as const;
  for (let at = 0; at < reds.length; at++) {
    const lab = labOfRgb([reds[at], greens[at], blues[at]]);
    for (let channel = 0; channel < 3; channel++) planes[channel].values[at] = lab[channel];
  }
  return planes;
}

/** Each cell's mean colour, and how far inside the subject it lies. */
function cellsOf(samples: LabPlanes, inside: Field, grid: Grid): { planes: LabPlanes; weight: Field } {
  const planes = [blankField(grid), blankField(grid), blankField(grid)] as const;
  const weight = blankField(grid);
  const totals = new Float32Array(weight.values.length);
  const around = meanAround(samples[0], inside, FINE);
  for (let at = 0; at < around.length; at++) {
    const cell = Math.floor(at / inside.width / FINE) * grid.width + Math.floor((at % inside.width) / FINE);
    const darker = Math.max(0, around[at] - samples[0].values[at]) / DARK_LINES.step;
    const share = inside.values[at] * (1 + darker * inside.values[at]);
    for (let channel = 0; channel < 3; channel++) planes[channel].values[cell] += share * samples[channel].values[at];
    totals[cell] += share;
    weight.values[cell] += inside.values[at] / FINE ** 2;
  }
  for (const { values } of planes) for (let cell = 0; cell < values.length; cell++) values[cell] /= totals[cell];
  return { planes, weight };
}

function meanOf({ values }: Field, weight: Field): number {
  return sumOf(values.map((value, at) => value * weight.values[at])) / sumOf(weight.values);
}

function meanAround(field: Field, weight: Field, reach: number): Float32Array {
  const sums = blur(
    fieldOf(field, (at) => field.values[at] * weight.values[at]),
    reach,
  ).values;
  return blur(weight, reach).values.map((total, at) => sums[at] / total);
}

function sharpened(light: Field, weight: Field): Field {
  const mean = meanOf(light, weight);
  const means = BANDS.map(({ reach }) => meanAround(light, weight, reach));
  return fieldOf(
    light,
    (cell) =>
      BANDS.reduce((sum, { gain }, band) => sum + gain * (light.values[cell] - means[band][cell]), light.values[cell]) +
      SHADOW_LIFT * Math.max(0, mean - means[1][cell]),
  );
}

/** A dark subject grows lighter and a pale one darker, each where it has room. */
function stretched(light: Field, weight: Field): Field {
  const fullest = weight.values.reduce((most, value) => Math.max(most, value));
  const own = light.values.filter((_, cell) => weight.values[cell] >= fullest / 4);
  const [low, high] = [quantile(own, RANGE.outliers), quantile(own, 1 - RANGE.outliers)];
  const below = Math.max(0, low - RANGE.darkest);
  const room = below + Math.max(0, RANGE.lightest - high);
  const gain = high > low ? Math.min(RANGE.mostGain, 1 + (RANGE.share * room) / (high - low)) : 1;
  const start = low - (room > 0 ? below / room : 0) * (gain - 1) * (high - low);
  return fieldOf(light, (cell) => clamp(start + gain * (light.values[cell] - low), LIGHTNESS.least, LIGHTNESS.most));
}

function keptVivid(light: Field, [before, red, yellow]: LabPlanes): Field {
  return fieldOf(light, (cell) => {
    const kept = VIVID.kept * ramp(Math.hypot(red.values[cell], yellow.values[cell]), ...VIVID.chroma);
    return light.values[cell] + kept * (before.values[cell] - light.values[cell]);
  });
}

function withoutCast([, ...hues]: LabPlanes, weight: Field): Field[] {
  const [red, yellow] = hues.map((hue) => {
    const mean = meanOf(hue, weight);
    return hue.values.map((value) => value - mean);
  });
  const lost = red.map((_, cell) => CAST.share * ramp(Math.hypot(red[cell], yellow[cell]), ...CAST.within));
  return [red, yellow].map((apart, at) => fieldOf(weight, (cell) => hues[at].values[cell] - lost[cell] * apart[cell]));
}

function strengthened(hue: Field, before: Field, light: Field): Field {
  return fieldOf(hue, (cell) => {
    // A cell that is made lighter would turn grey unless its hue grew with it.
    const growth = clamp(light.values[cell] / Math.max(LIGHTNESS.least, before.values[cell]), 1, HUE.mostWithLight);
    const fade = ramp(light.values[cell], ...FADE.dark) + ramp(light.values[cell], ...FADE.light);
    return HUE.gain * growth * hue.values[cell] * (1 - FADE.share * fade);
  });
}

function interestOf(spots: readonly DarkSpot[], grid: Grid): Field {
  return fieldOf(grid, (cell) => {
    let nearness = 0;
    for (const { x, y, depth } of spots) {
      const away = ((cell % grid.width) - x) ** 2 + (Math.floor(cell / grid.width) - y) ** 2;
      nearness += clamp(depth / EYE.fullDepth) * Math.exp(-away / (2 * EYE.reach ** 2));
    }
    return 1 + EYE.interest * clamp(nearness);
  });
}
