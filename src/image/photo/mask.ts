import type { Size } from '../../core/puzzle/size.js';
import { blankField, blur, type Field, fieldOf, ramp, sumOf } from '../field.js';
import { evenGrid, Sampler } from '../grid.js';
import { patchesOf } from '../patches.js';
import { type Box, wholeBox } from '../raster.js';
import { boundsOf } from '../scene/bounds.js';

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

/** `cut` is the share of a side of the frame that a subject must touch to run out of it there. */
const WHOLE_THING = { mostOfFrame: 0.75, leastOfLargest: 0.8, cut: 0.03, mostSlender: 8 };

/** Whether a subject is told without its setting: it is no mere strip, and inside the frame. `strictly`, all in one piece. */
export function isWholeThing(mask: Field, strictly: boolean): boolean {
  const { width, height, values } = mask;
  const box = boundsOf(mask);
  const areas = patchesOf(mask, (pixel) => values[pixel] >= 0.5).map(({ length }) => length);
  const area = sumOf(Float32Array.from(areas));
  if (box === undefined || area > WHOLE_THING.mostOfFrame * values.length) return false;
  const [left, right, top] = [
    { left: 1, top: 0, width: 1, height },
    { left: width - 2, top: 0, width: 1, height },
    { left: 0, top: 1, width, height: 1 },
  ].map((side) => stretched(mask, { width: 1, height: 1 }, side).values[0] > WHOLE_THING.cut);
  const isStrip = (left || right) && box.width ** 2 > WHOLE_THING.mostSlender * area;
  const runsOut = Number(left) + Number(right) + Number(top) > (strictly ? 0 : 1);
  return !isStrip && !runsOut && (!strictly || Math.max(...areas) >= WHOLE_THING.leastOfLargest * area);
}
