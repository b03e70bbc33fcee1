// Inks a photo's cells in black and white. Dark is always what gets filled, so no face comes out as a negative.

import { blur, clamp, type Field, fieldOf, ramp, splitLevel } from '../field.js';
import { patchesOf } from '../patches.js';
import { lengthOf } from '../raster.js';
import { type Cells, meanAround, quantileIn } from './cells.js';
import type { Features } from './features.js';

/** Each band is a reach in cells, and how much of the contrast within that reach is added again. */
const BANDS = [
  { reach: 1.2, gain: 4 },
  { reach: 5, gain: 0.9 },
];
/** In a scene's setting the finest band counts for this share. */
const DETAIL_OF_SETTING = 0.15;
/** It is drawn this much lighter, so that the subject stands before it. */
const FADED_SETTING = 0.05;
/** A strong hue is not a shadow, so it counts as this much light. Hair and clothes are wanted as masses, so not in a portrait. */
const VIVID = 0.55;
/** The span of tone over which ink runs from none to full. */
const SPAN = 0.9;
/** The cut lies between the pen's own level and the subject's usual tone, so that a dark subject keeps some detail. */
const TOWARD_USUAL = 0.45;
/** It stays this far from that tone, or every faint shadow on a plain subject would be a blot. */
const CLEAR_OF_USUAL = 0.07;
/** Where fine contrast is everywhere, as in fur and leaves, it counts for less than a lone line or an eye does. */
const TEXTURE = { reach: 2.5, halvesAt: 0.06 };
/** How far a cell follows its neighbours, which closes ragged edges. */
const CALM = { blur: 0.8, share: 0.35 };
const RIM_INK = 0.85;
/** Line logic can't start on a thin outline. A second runs where the blurred shape reaches, but not into narrow gaps. */
const OUTER_LINE = { blur: 1.2, from: 0.14, to: 0.5 };
/** On a face only what is this many times as light as the skin near it, or darker, is filled: glasses, a beard, a fringe. */
const ON_SKIN = { usual: 0.6, standard: 0.5, reach: 2.5, filled: 0.72, black: 0.36, besideFace: 0.6, leastPatch: 6 };

export interface Pen {
  /** What is darker than about this is filled. */
  readonly level: number;
  readonly outline: 'none' | 'thin' | 'bold' | 'ground';
}

/** The dark lines and masses of a subject or a scene. */
export function inked({ planes, shape, focus, features }: Cells, { level, outline }: Pen): Field {
  const [grey, { values: red }, { values: yellow }] = planes;
  const vivid = features ? 0 : VIVID;
  const light = fieldOf(grey, (cell) => grey.values[cell] + vivid * lengthOf(red[cell], yellow[cell]));
  const [near, far] = BANDS.map(({ reach }) => meanAround(light, shape, reach));
  const busy = meanAround(
    fieldOf(light, (cell) => Math.abs(light.values[cell] - near[cell])),
    shape,
    TEXTURE.reach,
  );
  const tones = light.values.map((own, cell) => {
    const detail =
      (DETAIL_OF_SETTING + (1 - DETAIL_OF_SETTING) * focus.values[cell]) / (1 + (busy[cell] / TEXTURE.halvesAt) ** 2);
    return (
      own +
      FADED_SETTING * (1 - focus.values[cell]) +
      detail * BANDS[0].gain * (own - near[cell]) +
      BANDS[1].gain * (own - far[cell])
    );
  });
  const skin = features && quantileIn(light.values, features.skin, ON_SKIN.usual);
  const usual = quantileIn(light.values, shape, 0.5);
  const between = level + TOWARD_USUAL * (usual - level);
  const clearOf = usual > level ? Math.min(between, usual - CLEAR_OF_USUAL) : Math.max(between, usual + CLEAR_OF_USUAL);
  const cut = skin ? (level * skin) / ON_SKIN.standard : outline === 'none' ? between : clearOf;
  const raw = fieldOf(light, (cell) => {
    const own = skin && features.head.values[cell] ? ON_SKIN.besideFace * skin : cut;
    return clamp(0.5 + (own - tones[cell]) / SPAN);
  });
  const calm = meanAround(raw, shape, CALM.blur);
  const ink = fieldOf(raw, (cell) => raw.values[cell] + CALM.share * (calm[cell] - raw.values[cell]));
  if (features && skin) drawFaces(ink, light, features, skin, outline !== 'thin');
  return outline === 'none' ? ink : outlined(ink, shape, outline);
}

/** Tone is measured against the face's own `skin`, so that skin of any shade is paper. */
function drawFaces({ values: ink }: Field, light: Field, features: Features, skin: number, bold: boolean): void {
  const { lines, jaw, whites, clear } = features;
  const nearby = meanAround(light, features.skin, ON_SKIN.reach);
  const isDark = (cell: number): boolean => {
    const level = Math.max(ON_SKIN.black * skin, clear.values[cell] ? 0 : ON_SKIN.filled * nearby[cell]);
    return (
      features.skin.values[cell] === 1 &&
      whites.values[cell] === 0 &&
      lines.values[cell] === 0 &&
      light.values[cell] < level
    );
  };
  const dark = new Set(
    patchesOf(light, isDark)
      .filter(({ length }) => length >= ON_SKIN.leastPatch)
      .flat(),
  );
  for (let cell = 0; cell < ink.length; cell++) {
    if (features.skin.values[cell]) ink[cell] = dark.has(cell) ? RIM_INK : 0;
    else if (bold && [-1, 1, -light.width].some((step) => jaw.values[cell + step])) ink[cell] = RIM_INK;
    if (lines.values[cell] || jaw.values[cell]) ink[cell] = 1;
  }
}

/** A marking is left white where it is this much lighter than the subject's usual tone, inside the blurred shape. */
const SOLID = { lighter: [0.08, 0.4], blur: 1.5, body: [0.65, 0.85] } as const;

/** A spot that is this much darker than its neighbours may be an eye. */
const LEAST_EYE = 0.15;

/** The subject filled, but for its lightest parts and its darkest spot. */
export function solid({ planes: [light], shape }: Cells): Field {
  const usual = quantileIn(light.values, shape, 0.5);
  const body = blur(shape, SOLID.blur).values.map((value) => ramp(value, ...SOLID.body));
  const ink = fieldOf(shape, (cell) => RIM_INK * (1 - body[cell] * ramp(light.values[cell] - usual, ...SOLID.lighter)));
  const depths = meanAround(light, shape, SOLID.blur).map((near, cell) => body[cell] * (near - light.values[cell]));
  const deepest = depths.reduce((most, depth) => Math.max(most, depth));
  if (deepest > LEAST_EYE) ink.values[depths.indexOf(deepest)] = 0;
  return outlined(ink, shape, 'thin');
}

/** Cuts at one lightness throughout: the user's, or the one that best splits dark from light. */
export function levelled(light: Field, fillsLight: boolean, level = splitLevel(light.values)): Field {
  return fieldOf(light, (cell) => clamp(0.5 + (fillsLight ? -1 : 1) * (level - light.values[cell])));
}

/** Empties a subject's background, and fills its edge so that the outline is whole. */
function outlined(ink: Field, whole: Field, outline: Pen['outline']): Field {
  const { width, values: shape } = whole;
  const near = blur(whole, OUTER_LINE.blur).values;
  return fieldOf(ink, (cell) => {
    if (outline === 'ground') return shape[cell] < 0.5 ? RIM_INK : ink.values[cell];
    if (shape[cell] < 0.5)
      return outline === 'bold' && near[cell] > OUTER_LINE.from && near[cell] < OUTER_LINE.to ? RIM_INK : 0;
    const x = cell % width;
    const around = Math.min(shape[cell - 1], shape[cell + 1], shape[cell - width], shape[cell + width]);
    return x > 0 && x < width - 1 && around >= 0.5 ? ink.values[cell] : RIM_INK;
  });
}
