import type { Hues } from '../../core/puzzle/palette.js';
import type { Field } from '../field.js';
import type { Grid } from '../grid.js';
import type { Swatch } from '../palette.js';
import { colourOf, type Rgb } from '../raster.js';

/** An image reduced to a few colours, ready to be laid on any grid. */
export interface Painting extends Hues {
  /** What each neighbour may add to its own colour's claim on a cell, least first. More makes flatter regions. */
  readonly pulls: readonly number[];
  /** For the background and then each colour: how strongly each cell wants it. A lead of 1 is a sure one. */
  claims(grid: Grid): Field[];
}

export function paintSwatch(rgb: Rgb, weight = 0): Swatch {
  return { rgb, colour: colourOf(...rgb), weight };
}
