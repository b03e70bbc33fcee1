import { type Hues, spreadApart } from '../../core/puzzle/palette.js';
import { hexOf } from '../../support/colour.js';
import type { Grounded } from './background.js';
import { mergeColours } from './merge.js';
import { layoutOf } from './patchwork.js';

/** A patchwork in a puzzle's colours: a label is 0 for the background, and 1 for the palette's first colour. */
export interface Reduced extends Hues {
  readonly labels: Uint8Array;
}

/** Reduces a patchwork to `most` colours that a player can tell apart. `cell` is the side of a cell in pixels. */
export function reduce({ patchwork, ground }: Grounded, most: number, cell: number, fewest = 1): Reduced {
  const layout = layoutOf(patchwork, cell);
  const colours = [ground, ...patchwork.swatches];
  const into = mergeColours(colours, layout, most, layout.areas[0] > 0, fewest);
  const areaOf = (kept: number): number =>
    layout.areas.reduce((sum, area, at) => sum + (into[at] === kept ? area : 0), 0);
  const kept = [0, ...[...new Set(into)].filter((colour) => colour > 0).sort((a, b) => areaOf(b) - areaOf(a))];
  const [background, ...palette] = spreadApart(kept.map((colour) => hexOf(colours[colour].rgb)));
  const places = into.map((colour) => kept.indexOf(colour));
  return { background, palette, labels: patchwork.labels.map((label) => places[label]) };
}
