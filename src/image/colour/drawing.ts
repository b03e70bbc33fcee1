import { blankField, type Field, fieldOf } from '../field.js';
import { cellLength, type Grid, Sampler } from '../grid.js';
import type { Scene } from '../scene/scene.js';
import { keepStrokes, keepStrokesAndGaps } from '../strokes.js';
import { type GroundRules, grounded } from './background.js';
import { patchworkOf, withoutGround } from './patchwork.js';
import { reduce } from './reduce.js';
import type { Painting } from './settle.js';
import { cellsOfSpot, spotsOf } from './spots.js';

/** The share of a cell's width at which a line is still drawn: on the background, and inside the subject. */
const LEAST_LINE = { outer: 0.3, inner: 0.42, gap: 0.55 };
/** A kept line beats the colour that it lies on, which may hold all the rest of the cell. */
const LINE_CLAIM = 0.9;
/** Just enough to tidy a cell that two colours share evenly. */
const PULL = 0.03;
/** Dear to change, whatever its neighbours. */
const SPOT_CLAIM = 1.5;

/** An icon, a logo or a cartoon in flat colours. The palette is chosen on `plain`. */
export function paintDrawing(scene: Scene, most: number, plain: Grid, rules: GroundRules): Painting {
  const cell = cellLength(plain);
  const { raster, foreground } = scene;
  const ground = rules.plain;
  // A plain ground is told by its colour, since its mask leaves out what is only a little darker.
  const patchwork = withoutGround(patchworkOf(raster, ground ? undefined : foreground?.mask), ground);
  const { labels, palette, background } = reduce(grounded(patchwork, rules), most, cell);
  const hues = [background, ...palette];
  const spots = spotsOf(raster, labels, hues, cell);
  // Spots are lifted off and set down whole, or one that straddles four cells would smear or vanish.
  for (const { pixels, surround } of spots) for (const pixel of pixels) labels[pixel] = surround;
  const samplers = hues.map((_, colour) => new Sampler(fieldOf(raster, (pixel) => Number(labels[pixel] === colour))));
  return {
    palette,
    background,
    pulls: [PULL],
    claims(grid) {
      const claims = withLines(samplers.map((sampler) => sampler.over(grid)));
      // The smaller spot comes later and wins a cell, as a pupil does from the white of its eye.
      for (const spot of spots) {
        for (const at of cellsOfSpot(spot, grid)) {
          for (const [other, { values }] of claims.entries()) values[at] = other === spot.colour ? SPOT_CLAIM : 0;
        }
      }
      return claims;
    },
  };
}

/** Turns each colour's share of the cells into claims that keep the outline true and thin lines whole. */
function withLines(shares: readonly Field[]): Field[] {
  const [ground, ...colours] = shares;
  const cover = fieldOf(ground, (cell) => 1 - ground.values[cell]);
  const shape = keepStrokesAndGaps(cover, LEAST_LINE.outer, LEAST_LINE.gap).values;
  const claims = [blankField(ground)];
  for (const share of colours) {
    const lined = keepStrokes(share, LEAST_LINE.inner).values;
    claims.push(
      fieldOf(share, (cell) => {
        const own = share.values[cell];
        // On the outline a colour is cut short by the ground, which doesn't make it a line.
        const isLine = lined[cell] > own && ground.values[cell] < own;
        return isLine ? LINE_CLAIM + own / 4 : own;
      }),
    );
  }
  // The ground meets the colours all together, or it would win the cells where two of them share the outline.
  for (let cell = 0; cell < shape.length; cell++) {
    let best = 0;
    for (const { values } of claims) best = Math.max(best, values[cell]);
    claims[0].values[cell] = best + 1 - 2 * shape[cell];
  }
  return claims;
}
