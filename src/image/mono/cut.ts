import type { Draft } from '../../core/puzzle/draft.js';
import { type AnyPicture, blankPicture, type Picture } from '../../core/puzzle/picture.js';
import type { Field } from '../field.js';
import { patchesOf } from '../patches.js';
import { boundsWhere } from '../pixel-art/cells.js';
import { type Box, wholeBox } from '../raster.js';

/** A patch survives tidying where its cells' distances from the cut add up to this. */
const FAINTEST_PATCH = 0.42;
const LARGEST_NOISE = 6;
const COST_OF_DISTANCE = 1.4;

/**
 * Fills the cells that have `at` ink or more. A cell costs as much to flip as it lies far from that. `tidy` clears away
 * small, faint patches, which in a photo are noise.
 */
export function cut(ink: Field, at: number, invert: boolean, tidy = false): Draft {
  const draft = {
    picture: blankPicture(ink),
    cost: ink.values.map((value) => Math.min(1, COST_OF_DISTANCE * Math.abs(value - at))),
  };
  for (let cell = 0; cell < ink.values.length; cell++)
    draft.picture.cells[cell] = ink.values[cell] >= at !== invert ? 1 : 0;
  if (tidy) for (const colour of [1, 0]) clearFaint(draft, colour);
  guardStrokes(draft.picture, draft.cost);
  return draft;
}

function clearFaint({ picture, cost }: Draft, colour: number): void {
  for (const patch of patchesOf(picture, (cell) => picture.cells[cell] === colour)) {
    const isFaint = patch.length <= LARGEST_NOISE && patch.reduce((sum, cell) => sum + cost[cell], 0) < FAINTEST_PATCH;
    if (isFaint) for (const cell of patch) picture.cells[cell] ^= 1;
  }
}

/** Makes a cell dear where emptying it would cut a line in two. */
function guardStrokes({ width, height, cells }: Picture, cost: Float32Array): void {
  const ring = [-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1];
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++) {
      let arms = 0;
      for (let side = 0; side < 8 && cells[cell] === 1; side += 2) {
        if (cells[cell + ring[side]] === 0) arms += cells[cell + ring[side + 1]] | cells[cell + ring[(side + 2) % 8]];
      }
      if (arms > 1) cost[cell] = 1;
    }
  }
}

/** The smallest box that holds every filled cell. For a blank picture, the whole of it. */
export function filledBounds(picture: AnyPicture): Box {
  return boundsWhere(picture, (cell) => picture.cells[cell] !== 0) ?? wholeBox(picture);
}
