import type { Field } from '../field.js';
import type { Face, Point } from '../raster.js';
import { middleOf, PARTS, partOf } from './landmarks.js';

/**
 * In shares of the way between the eyes. Glasses are a line across the nose that is `darker` than the skin a `step` above
 * and below it, and they are dark where the `lens` under each eye has less than `tint` of the light on the `cheek`.
 */
const GLASSES = { from: -0.2, places: 18, pitch: 0.02, step: 0.08, darker: 0.62, lens: 0.17, cheek: 0.6, tint: 0.45 };

/** Thin frames are lost in the cells, so they are looked for in the photo's own pixels. */
export function eyewearOf(face: Face, { width, values }: Field): 'none' | 'clear' | 'dark' {
  const [left, right] = PARTS.eyes.map((eye) => middleOf(partOf(face, eye)));
  const [dx, dy] = [right[0] - left[0], right[1] - left[1]];
  const lightBelow = ([x, y]: Point, down: number): number =>
    [-GLASSES.step, 0, GLASSES.step].reduce(
      (sum, aside) =>
        sum + values[Math.floor(y + aside * dy + down * dx) * width + Math.floor(x + aside * dx - down * dy)],
      0,
    );
  const underEyes = (down: number): number => lightBelow(left, down) + lightBelow(right, down);
  if (underEyes(GLASSES.lens) < GLASSES.tint * underEyes(GLASSES.cheek)) return 'dark';
  const onNose = (down: number): number => lightBelow(face[PARTS.bridge], down);
  const places = Array.from({ length: GLASSES.places }, (_, at) => GLASSES.from + at * GLASSES.pitch);
  const isLine = (at: number): boolean =>
    onNose(at) < GLASSES.darker * Math.min(onNose(at - GLASSES.step), onNose(at + GLASSES.step));
  return places.some(isLine) ? 'clear' : 'none';
}
