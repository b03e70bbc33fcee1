import { LEAST_COLOUR_DISTANCE } from '../../core/puzzle/palette.js';
import { type Lab, labDistance, labOfRgb } from '../../support/colour.js';
import { ramp } from '../field.js';
import type { Swatch } from '../palette.js';
import type { Layout } from './patchwork.js';

/** A hue tells what a thing is, where a lightness often tells only how it was lit. */
const HUE_WEIGHT = 2;
/** An edge between colours this far apart is as plain as an edge can be. */
const FULL_CONTRAST = 0.4;
/** What a cell's length of plain edge is worth, against a cell whose colour is wrong by 1. */
const EDGE_WORTH = 0.35;
/** A shift does less harm than a merge over the same distance, since the colour's edges gain by it. */
const SHIFT_WORTH = 0.7;
/** In cells. */
const SHOWS_AT_WIDTH = [0.1, 0.55] as const;
/** Any other colour would leave a hole in the subject. */
const MOST_INTO_BACKGROUND = 0.1;
/** A colour goes, though there is room for it, where that loses less than this for each cell of the subject's side. */
const NEEDLESS = 0.03;
/** A small colour is mostly a telling one, such as an eye's or a beak's, so areas count less than in proportion. */
const AREA = { power: 0.75, worth: 2 };

/**
 * Gives up colours until `most` are left, and then any that tell nothing, down to `fewest`. Each time the one goes
 * whose loss changes the least area and wipes out the least edge. `colours` starts with the background, which stays, and
 * which takes in others only where it is `open`. Returns, for each colour, the one that now stands for it.
 */
export function mergeColours(
  colours: readonly Swatch[],
  { areas, borders }: Layout,
  most: number,
  open: boolean,
  fewest: number,
): number[] {
  const labs = colours
    .map(({ rgb }) => labOfRgb(rgb))
    .map(([light, a, b]): Lab => [light, HUE_WEIGHT * a, HUE_WEIGHT * b]);
  const distances = labs.map((one) => labs.map((other) => labDistance(one, other)));
  // The outline counts in full however pale the subject, whose colour will be shifted to show it.
  const contrast = (one: number, other: number): number =>
    (one === 0) !== (other === 0) ? 1 : Math.min(1, distances[one][other] / FULL_CONTRAST);
  // Hairlines have long edges, yet leave no trace on the grid.
  const shows = areas.map((area, one) =>
    one === 0 ? 1 : ramp((2 * area) / (borders[one].reduce((sum, length) => sum + length) || 1), ...SHOWS_AT_WIDTH),
  );
  const weights = areas.map((area, one) => AREA.worth * (area * shows[one]) ** AREA.power);
  const lossOf = (into: readonly number[]): number => {
    let loss = 0;
    for (let one = 1; one < into.length; one++) {
      loss += weights[one] * distances[one][into[one]];
      for (let other = 0; other < one; other++) {
        // Two colours that are too alike can both stay only if one is shifted.
        if (into[one] === one && into[other] === other) {
          const shifted = other === 0 ? weights[one] : Math.min(weights[one], weights[other]);
          loss += shifted * Math.max(0, LEAST_COLOUR_DISTANCE - distances[one][other]) * SHIFT_WORTH;
        }
        const faded = contrast(one, other) - contrast(into[one], into[other]);
        if (faded > 0) loss += EDGE_WORTH * borders[one][other] * Math.min(shows[one], shows[other]) * faded;
      }
    }
    return loss;
  };
  const needless = NEEDLESS * Math.sqrt(areas.slice(1).reduce((sum, area) => sum + area, 0));

  let into = colours.map((_, colour) => colour);
  for (;;) {
    const left = [...new Set(into)].filter((colour) => colour > 0);
    if (left.length <= Math.min(fewest, most)) return into;
    const before = into;
    const trials = left.flatMap((gone) =>
      [...(open && distances[0][gone] < MOST_INTO_BACKGROUND ? [0] : []), ...left]
        .filter((heir) => heir !== gone)
        .map((heir) => before.map((colour) => (colour === gone ? heir : colour))),
    );
    const losses = trials.map(lossOf);
    const least = Math.min(...losses);
    if (left.length <= most && least - lossOf(into) > needless) return into;
    into = trials[losses.indexOf(least)];
  }
}
