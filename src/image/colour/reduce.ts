import { type Hues, LEAST_COLOUR_DISTANCE } from '../../core/puzzle/palette.js';
import { colourDistance, hexOf, type Lab, labOfRgb, rgbOfLab } from '../../support/colour.js';
import { clamp } from '../field.js';
import type { Grounded } from './background.js';
import { mergeColours } from './merge.js';
import { layoutOf } from './patchwork.js';

/** A patchwork in a puzzle's colours: a label is 0 for the background, and 1 for the palette's first colour. */
export interface Reduced extends Hues {
  readonly labels: Uint8Array;
}

/** In OKLab lightness. For the first `alone` rounds only the lesser of two colours moves. */
const SHIFT = { step: 0.01, most: 0.15, alone: 15, rounds: 100 };

/** Reduces a patchwork to `most` colours that a player can tell apart. `cell` is the side of a cell in pixels. */
export function reduce({ patchwork, ground }: Grounded, most: number, cell: number, fewest = 1): Reduced {
  const layout = layoutOf(patchwork, cell);
  const colours = [ground, ...patchwork.swatches];
  const into = mergeColours(colours, layout, most, layout.areas[0] > 0, fewest);
  const areaOf = (kept: number): number =>
    layout.areas.reduce((sum, area, at) => sum + (into[at] === kept ? area : 0), 0);
  const kept = [0, ...[...new Set(into)].filter((colour) => colour > 0).sort((a, b) => areaOf(b) - areaOf(a))];
  const mayMerge = kept.length - 1 > fewest;
  const hues = parted(
    kept.map((colour) => labOfRgb(colours[colour].rgb)),
    mayMerge ? SHIFT.most : 1,
  );
  if (hues === undefined) return reduce({ patchwork, ground }, kept.length - 2, cell, fewest);
  const [background, ...palette] = hues;
  const places = into.map((colour) => kept.indexOf(colour));
  return { background, palette, labels: patchwork.labels.map((label) => places[label]) };
}

/**
 * Colours, weightiest first, moved apart in lightness alone, so that each keeps its hue and the lighter of two stays
 * the lighter. Undefined where one would have to move by more than `farthest`.
 */
function parted(labs: readonly Lab[], farthest: number): string[] | undefined {
  const lights = labs.map(([light]) => light);
  for (let round = 0; round < SHIFT.rounds; round++) {
    if (lights.some((light, at) => Math.abs(light - labs[at][0]) > farthest)) break;
    const hues = labs.map(([, a, b], at) => hexOf(rgbOfLab([lights[at], a, b])));
    const close = hues.flatMap((hue, lesser) =>
      hues
        .slice(0, lesser)
        .flatMap((other, at) => (colourDistance(hue, other) < LEAST_COLOUR_DISTANCE ? [[lesser, at]] : [])),
    );
    if (close.length === 0) return hues;
    for (const [lesser, greater] of close) {
      const step = labs[lesser][0] > labs[greater][0] ? SHIFT.step : -SHIFT.step;
      lights[lesser] = clamp(lights[lesser] + step);
      if (round >= SHIFT.alone) lights[greater] = clamp(lights[greater] - step);
    }
  }
  return undefined;
}
