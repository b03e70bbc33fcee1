import type { Size } from '../../core/puzzle/size.js';
import { blankField, blur, type Field, fieldOf, ramp } from '../field.js';
import { evenGrid, Sampler } from '../grid.js';
import { patchesOf } from '../patches.js';
import { type Box, wholeBox } from '../raster.js';

/** Above `sure` a pixel is surely the subject's, and under `possible` surely not. */
const LEVEL = { possible: 0.1, likely: 0.4, sure: 0.85 };
/** A piece with less than this share of the largest one's area is a scrap. */
const LEAST_PIECE = 0.15;
/** In pixels of the model's answer: the reach of the blur that any edge has there. */
const FRINGE = 1.5;
const NEAR_PIECE = 0.05;
const CRISP = { from: 0.2, to: 0.65 };

export interface Subject {
  /** How much of each pixel it covers. */
  readonly mask: Field;
  /** From 0 to 1: of all that may be the subject, the share that surely is. */
  readonly sureness: number;
}

/** The model's answer without its scraps and haze, stretched to `size`. */
export function subjectOf(answer: Field, size: Size): Subject {
  const peak = answer.values.reduce((most, value) => Math.max(most, value), LEVEL.possible);
  const pieces = patchesOf(answer, (pixel) => answer.values[pixel] > LEVEL.likely * peak);
  const largest = pieces.reduce((most, { length }) => Math.max(most, length), 0);
  const kept = blankField(answer);
  for (const piece of pieces)
    if (piece.length >= LEAST_PIECE * largest) for (const pixel of piece) kept.values[pixel] = 1;
  const near = blur(kept, FRINGE).values;
  let sure = 0;
  let unsure = 0;
  for (let pixel = 0; pixel < near.length; pixel++) {
    const value = answer.values[pixel];
    const onFringe = near[pixel] > NEAR_PIECE && near[pixel] < 1 - NEAR_PIECE;
    if (value > LEVEL.sure) sure++;
    else if (value > LEVEL.possible && !onFringe) unsure++;
  }
  const crisp = fieldOf(answer, (pixel) =>
    near[pixel] > NEAR_PIECE ? ramp(answer.values[pixel] / peak, CRISP.from, CRISP.to) : 0,
  );
  return { mask: stretched(crisp, size), sureness: sure / Math.max(1, sure + unsure) };
}

/** A part of a mask, stretched to `size`. */
export function stretched(mask: Field, size: Size, part: Box = wholeBox(mask)): Field {
  return new Sampler(mask).over(evenGrid(part, size));
}
