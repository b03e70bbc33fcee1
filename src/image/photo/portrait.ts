// Inks people in black and white: clean features on a bare face, among calm masses of hair and clothes.

import { blur, type Field, fieldOf } from '../field.js';
import { patchesOf } from '../patches.js';
import { type Cells, meanAround, quantileIn } from './cells.js';
import type { Features } from './features.js';
import { inked, outlined, type Pen } from './ink.js';

/** Tone is measured against this quantile of the face's own, which counts as `standard`, so that skin of any shade is paper. */
const SKIN = { usual: 0.6, standard: 0.5 };
/** In cells. A tone is the mean within `own`, and is compared with the mean within `around`. */
const REACH = { own: 0.7, around: 2.5 };
/** On a face only what is `black` against its skin, or in deep `shadow` against the skin near it, is filled: a beard, say. */
const ON_FACE = { black: 0.36, shadow: 0.74 };
/** Elsewhere the contrast with what is around is added this many times again, which parts a collar from a coat. */
const CONTRAST = 2;
/** A forehead or a neck is filled only under this share of the skin's tone. */
const BESIDE_FACE = 0.55;
const COMPANY_LEVEL = 0.36;
/** A gap is closed where this much around it is ink, and a patch of fewer cells than this is a speck. */
const TIDY = { closed: 0.64, leastPatch: 10 };
/** How far a cell's ink follows its neighbours', so that repair moves the edge of a mass before it strews cells. */
const SOFTNESS = 0.45;

export function portrait(cells: Cells, features: Features, { level, outline }: Pen): Field {
  const {
    planes: [light],
    shape,
  } = cells;
  const is = (part: keyof Features, cell: number): boolean => features[part].values[cell] === 1;
  const tonesOf = (belongs: (cell: number) => boolean): Float32Array[] => {
    const weight = fieldOf(shape, (cell) => (belongs(cell) ? shape.values[cell] : 0));
    return [REACH.own, REACH.around].map((reach) => meanAround(light, weight, reach));
  };
  const skin = quantileIn(light.values, features.skin, SKIN.usual);
  const [onFace, nearby] = tonesOf((cell) => is('skin', cell) && !is('lines', cell));
  const [offFace, around] = tonesOf((cell) => !is('skin', cell));
  // A pet is cut at its own tone, which may be far from the skin's.
  const beside = fieldOf(shape, (cell) => (is('busts', cell) ? 0 : shape.values[cell]));
  const company = inked({ ...cells, shape: beside }, { level: COMPANY_LEVEL, outline: 'none' }).values;
  // The jaw casts a shadow, which gives line logic a second line to hold on to.
  const isLine = (cell: number): boolean =>
    is('lines', cell) || is('jaw', cell) || (is('jaw', cell - shape.width) && !is('skin', cell));
  const isDark = (cell: number): boolean => {
    if (is('whites', cell)) return false;
    if (is('skin', cell))
      return onFace[cell] < Math.max(ON_FACE.black * skin, is('clear', cell) ? 0 : ON_FACE.shadow * nearby[cell]);
    if (!is('busts', cell)) return company[cell] >= 0.5;
    const tone = offFace[cell] + CONTRAST * (offFace[cell] - around[cell]);
    return tone < skin * (is('head', cell) ? BESIDE_FACE : level / SKIN.standard);
  };

  const drawn = outlined(
    fieldOf(shape, (cell) => Number(isLine(cell) || isDark(cell))),
    shape,
    outline,
  );
  const near = blur(drawn, 1).values;
  const isGap = (cell: number): boolean =>
    is('busts', cell) && !is('skin', cell) && shape.values[cell] >= 0.5 && near[cell] > TIDY.closed;
  const ink = fieldOf(drawn, (cell) => Number(drawn.values[cell] >= 0.5 || isGap(cell)));
  const isFree = (cell: number): boolean => is('busts', cell) && !is('clear', cell) && !is('lines', cell);
  for (const colour of [0, 1]) {
    for (const patch of patchesOf(ink, (cell) => ink.values[cell] === colour, colour === 0))
      if (patch.length < TIDY.leastPatch && patch.every(isFree))
        for (const cell of patch) ink.values[cell] = 1 - colour;
  }
  const soft = blur(ink, 1).values;
  return fieldOf(ink, (cell) => {
    const own = ink.values[cell];
    return is('skin', cell) || isLine(cell) ? own : own + SOFTNESS * (soft[cell] - own);
  });
}
