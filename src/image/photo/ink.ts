// Inks a photo's cells in black and white. Dark is always what gets filled, so no face comes out as a negative.

import { blur, clamp, type Field, fieldOf, ramp, splitLevel } from '../field.js';
import { lengthOf } from '../raster.js';
import { type Cells, meanAround, quantileIn } from './cells.js';

/** Each band is a reach in cells, and how much of the contrast within that reach is added again. */
const BANDS = [
  { reach: 1.2, gain: 4 },
  { reach: 5, gain: 0.9 },
];
/** In a scene's setting the finest band counts for this share. */
const DETAIL_OF_SETTING = 0.15;
/** It is drawn this much lighter, so that the subject stands before it. */
const FADED_SETTING = 0.05;
/** A strong hue is not a shadow, so it counts as this much light. */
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
/** Line logic can't start on a thin outline. A second runs where the blurred shape reaches, but not into narrow gaps, nor round what is `solid` already. */
const OUTER_LINE = { blur: 1.2, from: 0.14, to: 0.5, solid: 0.85 };

export interface Pen {
  /** What is darker than about this is filled. */
  readonly level: number;
  readonly outline: 'none' | 'thin' | 'bold' | 'ground';
}

/** The dark lines and masses of a subject or a scene. */
export function inked({ planes, shape, focus }: Cells, { level, outline }: Pen): Field {
  const [grey, { values: red }, { values: yellow }] = planes;
  const light = fieldOf(grey, (cell) => grey.values[cell] + VIVID * lengthOf(red[cell], yellow[cell]));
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
  const usual = quantileIn(light.values, shape, 0.5);
  const between = level + TOWARD_USUAL * (usual - level);
  const clearOf = usual > level ? Math.min(between, usual - CLEAR_OF_USUAL) : Math.max(between, usual + CLEAR_OF_USUAL);
  const cut = outline === 'none' ? between : clearOf;
  const raw = fieldOf(light, (cell) => clamp(0.5 + (cut - tones[cell]) / SPAN));
  const calm = meanAround(raw, shape, CALM.blur);
  const ink = fieldOf(raw, (cell) => raw.values[cell] + CALM.share * (calm[cell] - raw.values[cell]));
  return outlined(ink, shape, outline);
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
export function outlined(ink: Field, whole: Field, outline: Pen['outline']): Field {
  if (outline === 'none') return ink;
  const { width, values: shape } = whole;
  const near = blur(whole, OUTER_LINE.blur).values;
  const inner = meanAround(
    fieldOf(ink, (cell) => Number(ink.values[cell] >= 0.5)),
    whole,
    OUTER_LINE.blur,
  );
  const isOuterLine = (cell: number): boolean =>
    near[cell] > OUTER_LINE.from && near[cell] < OUTER_LINE.to && inner[cell] < OUTER_LINE.solid;
  return fieldOf(ink, (cell) => {
    if (outline === 'ground') return shape[cell] < 0.5 ? RIM_INK : ink.values[cell];
    if (shape[cell] < 0.5) return outline === 'bold' && isOuterLine(cell) ? RIM_INK : 0;
    const x = cell % width;
    const around = Math.min(shape[cell - 1], shape[cell + 1], shape[cell - width], shape[cell + width]);
    return x > 0 && x < width - 1 && around >= 0.5 ? ink.values[cell] : RIM_INK;
  });
}
