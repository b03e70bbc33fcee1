// Paints a photo's cells in a few colours, made as plain as a poster's.

import { rgbOf as rgbOfHex } from '../../support/colour.js';
import { grounded, plainGroundOf, surroundingsOf } from '../colour/background.js';
import { reduce } from '../colour/reduce.js';
import type { Painting } from '../colour/settle.js';
import { clamp, type Field, fieldOf, ramp } from '../field.js';
import { type Grid, oncePerGrid } from '../grid.js';
import { ColourCount, nearestSwatch } from '../palette.js';
import { type Colour, colourDistance, colourOf, rgbOf } from '../raster.js';
import type { Scene } from '../scene/scene.js';
import { type Cells, cellsOver, meanAround, quantileIn } from './cells.js';
import type { Features } from './features.js';

const LEAST_APART = 0.08;
const ROUNDS = 6;
/** A cell is sure of its colour where the next one is this much farther off. */
const SURE_LEAD = 0.17;
const PULLS = [0.05, 0.08, 0.12, 0.17];
/** Highlights would eat into the outline on white. */
const GROUND = { mostLost: { toWhite: 0.04, toTint: 0.15 }, wholeEdge: 0.7 };
/** The outline is the mask's, whatever the colours along it. */
const OUTLINE_CLAIM = 3;
/** A cell counts as the share of cells with a hue `within` reach of its own, from `leastShare` up, to this power. */
const RARITY = { within: 0.09, leastShare: 0.02, power: -0.6, samples: 200 };
/** Each band is a reach in cells, and how much of the contrast within that reach is added again. */
const BANDS = [
  { reach: 1.2, gain: 0.7 },
  { reach: 5, gain: 0.3 },
];
/** The subject's tones are stretched toward this range, so that colours 0.1 apart can shade it. */
const RANGE = { outliers: 0.02, darkest: 0.08, lightest: 0.94, share: 0.7, mostGain: 1.9 };
const HUE_GAIN = 1.35;
/** Hues fade toward black between these tones: ink makes a brown dog more than five browns do. */
const FADE = [0, 0.25] as const;
/** How much a cell matters, to the palette and against its neighbours' pull. */
const INTEREST = { setting: 0.55, clothes: 0.7, subject: 1.1, skin: 1.6, feature: 4 };
/** A cell that is this much darker than its neighbours is often an eye or a nose, and matters more. */
const DARK_SPOT = [0.06, 0.2] as const;
/** Skin is `evened` toward its usual colour, which is kept light enough for features to show. What is under the shares
 * `shadow` and `black` of that is a beard or glasses, and stays. */
const SKIN = { usual: 0.6, evened: 0.7, leastLight: 0.42, shadow: 0.55, black: 0.3 };
/** The lightness of a feature, as a share of the skin's. */
const FEATURE = { line: 0.2, jaw: 0.62, white: 0.95 };

/** A photo or a shaded drawing: its subject on a background, or else its whole frame. The palette is chosen on `plain`. */
export function paintPhoto(scene: Scene, most: number, plain: Grid): Painting {
  const posterOn = oncePerGrid((grid) => posterOf(cellsOver(scene)(grid)));
  const { colours, shape, interest } = posterOn(plain);
  const count = new ColourCount();
  const inside = [...colours.keys()].filter((cell) => shape[cell] >= 0.5);
  const rarities = raritiesOf(inside.map((cell) => colours[cell]));
  for (const [at, cell] of inside.entries()) count.add(...rgbOf(...colours[cell]), rarities[at] * interest[cell] ** 2);
  const swatches = count.palette(most + (scene.foreground ? 0 : 1), LEAST_APART, ROUNDS);
  const labels = Uint8Array.from(colours, (colour, cell) =>
    shape[cell] < 0.5 ? 0 : 1 + nearestSwatch(swatches, colour),
  );
  const patchwork = { width: plain.width, height: plain.height, swatches, labels };
  const setting = grounded(patchwork, { ...GROUND, plain: plainGroundOf(scene), preferred: surroundingsOf(scene) });
  const { palette, background } = reduce(setting, most, 1);
  const paints = [background, ...palette].map((hue) => colourOf(...rgbOfHex(hue)));
  const isFrame = setting.patchwork !== patchwork;

  const claims = (grid: Grid): Field[] => {
    const cells = posterOn(grid);
    const all = paints.map((paint) =>
      fieldOf(grid, (cell) => (-cells.interest[cell] * colourDistance(cells.colours[cell], paint)) / SURE_LEAD),
    );
    if (isFrame) return all;
    const [, ...own] = all;
    const best = (cell: number): number => Math.max(...own.map(({ values }) => values[cell]));
    return [fieldOf(grid, (cell) => best(cell) + OUTLINE_CLAIM * (1 - 2 * cells.shape[cell])), ...own];
  };
  return { palette, background, pulls: PULLS, claims };
}

function posterOf({ planes: [light, red, yellow], shape, focus, features }: Cells) {
  const means = BANDS.map(({ reach }) => meanAround(light, shape, reach));
  const sharp = light.values.map((own, cell) =>
    BANDS.reduce((sum, { gain }, band) => sum + focus.values[cell] * gain * (own - means[band][cell]), own),
  );
  const tones = stretched(sharp, shape);
  const hues = [red, yellow].map(({ values }) =>
    values.map((hue, cell) => HUE_GAIN * hue * ramp(tones[cell], ...FADE)),
  );
  const interest = focus.values.map((share, cell) => {
    const darkSpot = ramp(means[0][cell] - light.values[cell], ...DARK_SPOT);
    return INTEREST.setting + share * (INTEREST.subject - INTEREST.setting + darkSpot);
  });
  const colours = Array.from(tones, (tone, cell): Colour => [tone, hues[0][cell], hues[1][cell]]);
  if (features === undefined) return { colours, interest, shape: shape.values };

  const [usual, ...hue] = [tones, ...hues].map((values) => quantileIn(values, features.skin, SKIN.usual));
  const skin: Colour = [Math.max(usual, SKIN.leastLight), hue[0], hue[1]];
  const shade = (share: number): Colour => [share * skin[0], share * skin[1], share * skin[2]];
  for (const [cell, own] of colours.entries()) {
    const is = (part: keyof Features): boolean => features[part].values[cell] === 1;
    const isLit = (share: number): boolean => own[0] > share * usual;
    const evened = (channel: number): number => own[channel] + SKIN.evened * (skin[channel] - own[channel]);
    if (is('lines') || is('whites')) interest[cell] = INTEREST.feature;
    else if (is('skin') || is('jaw')) interest[cell] = INTEREST.skin;
    else if (is('busts')) interest[cell] = INTEREST.clothes;
    if (is('lines')) colours[cell] = shade(FEATURE.line);
    else if (is('whites') && isLit(SKIN.black)) colours[cell] = [FEATURE.white, 0, 0];
    else if (is('jaw') && isLit(FEATURE.jaw)) colours[cell] = shade(FEATURE.jaw);
    else if (is('clear') && is('skin') && isLit(SKIN.black)) colours[cell] = skin;
    else if (is('skin') && isLit(SKIN.shadow)) colours[cell] = [evened(0), evened(1), evened(2)];
  }
  return { colours, interest, shape: shape.values };
}

/** A dark subject grows lighter and a pale one darker, each where it has room. */
function stretched(light: Float32Array, shape: Field): Float32Array {
  const [low, high] = [RANGE.outliers, 1 - RANGE.outliers].map((share) => quantileIn(light, shape, share));
  const below = Math.max(0, low - RANGE.darkest);
  const room = below + Math.max(0, RANGE.lightest - high);
  const gain = high > low ? Math.min(RANGE.mostGain, 1 + (RANGE.share * room) / (high - low)) : 1;
  const start = low - (room > 0 ? below / room : 0) * (gain - 1) * (high - low);
  return light.map((own) => clamp(start + gain * (own - low), RANGE.darkest, 1));
}

/** A rare hue tells more than one more shade of a common one, as a red lamp does on a white train. */
function raritiesOf(colours: readonly Colour[]): number[] {
  const step = Math.ceil(colours.length / RARITY.samples);
  const samples = colours.filter((_, at) => at % step === 0);
  return colours.map(([, red, yellow]) => {
    let alike = 0;
    for (const other of samples) alike += Number((red - other[1]) ** 2 + (yellow - other[2]) ** 2 < RARITY.within ** 2);
    return (RARITY.leastShare + alike / samples.length) ** RARITY.power;
  });
}
