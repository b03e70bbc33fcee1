import type { Hues } from '../../core/puzzle/palette.js';
import { labOfRgb, type Rgb } from '../../support/colour.js';
import type { Field } from '../field.js';
import type { Grid } from '../grid.js';
import type { ColourSpace, Swatch } from '../palette.js';

/** An image reduced to a few colours, ready to be laid on any grid. */
export interface Painting extends Hues {
  /** What each neighbour may add to its own colour's claim on a cell, least first. More makes flatter regions. */
  readonly pulls: readonly number[];
  /** For the background and then each colour: how strongly each cell wants it. A lead of 1 is a sure one. */
  claims(grid: Grid): Field[];
}

/** A hue tells what a thing is, where a lightness often tells only how it was lit. */
const HUE_WEIGHT = 2;

/** OKLab with its hues stretched. */
export function spaceWith(hueWeight: number): ColourSpace {
  return (red, green, blue) => {
    const [light, a, b] = labOfRgb([red, green, blue]);
    return [light, hueWeight * a, hueWeight * b];
  };
}

export const paintSpace = spaceWith(HUE_WEIGHT);

export function paintSwatch(rgb: Rgb, weight = 0): Swatch {
  return { rgb, colour: paintSpace(...rgb), weight };
}
