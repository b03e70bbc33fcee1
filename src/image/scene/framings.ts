import type { Controls } from '../controls.js';
import { sumOf } from '../field.js';
import { evenGrid, fitInside, type Grid, gridOf, shiftGrid } from '../grid.js';
import { colourStep, stepProfiles } from '../pixel-art/edges.js';
import { wholeBox } from '../raster.js';
import type { Scene } from './scene.js';

/** One way to lay a grid over an image. */
export interface Framing {
  readonly grid: Grid;
  /** Taken off its pictures' scores, so that a near tie goes the same way for every copy of an image. */
  readonly handicap: number;
}

const HANDICAP = { snapped: 0.01, shifted: 0.08 };
/** In cells. */
const SHIFTS = [0, 0.3, -0.3];
/** An edge pulls by its strength to this `power`, against a `hold` of so many usual edges. `lean` is in cells. */
const SNAP = { power: 6, hold: 3, lean: 0.05 };

/** Only a drawing's margins are trimmed under `--crop none`. */
export const keepsFrame = (scene: Scene, { crop }: Controls): boolean => crop === 'none' && !scene.artwork;

/** The grids worth trying, plainest first. `thorough` adds more, for a search that wants a certain tier or has failed. */
export function framingsOf(scene: Scene, controls: Controls, thorough: boolean): Framing[] {
  const box = keepsFrame(scene, controls) ? wholeBox(scene.raster) : scene.box;
  const plain = evenGrid(box, fitInside(box, controls.size));
  const framings = [{ grid: plain, handicap: 0 }];
  if (scene.artwork) {
    const { columns, rows } = stepProfiles(scene.raster, colourStep, 0);
    framings.push({ grid: gridOf(snapped(plain.xs, columns), snapped(plain.ys, rows)), handicap: HANDICAP.snapped });
  }
  const shifted = thorough ? SHIFTS.flatMap((down) => SHIFTS.map((right) => shiftGrid(plain, right, down))) : [];
  return [...framings, ...shifted.slice(1).map((grid) => ({ grid, handicap: HANDICAP.shifted }))];
}

/**
 * Moves evenly spaced lines onto the image's straight edges, as font hinting does, so that a stroke falls on whole
 * cells rather than on two halves. `profile` holds the edge strength at each pixel boundary.
 */
function snapped(even: readonly number[], profile: Float32Array): number[] {
  const [cells, cell] = [even.length - 1, even[1] - even[0]];
  const usual = sumOf(profile) / (cells * cell) || 1;
  return even.map((line, index) => {
    if (index % cells === 0) return line;
    // An edge halfway between two lines pulls only the inner one, which keeps a symmetric subject symmetric.
    const middle = line + SNAP.lean * cell * Math.sign(2 * index - cells);
    let [moment, total] = [0, SNAP.hold ** SNAP.power];
    for (let at = Math.ceil(middle - cell / 2); at < middle + cell / 2; at++) {
      // A smoothed edge lies across two pixels, and pulls as a whole from the stronger one.
      const beside = Math.max(profile[at - 1] ?? 0, profile[at + 1] ?? 0);
      const pull = profile[at] < beside ? 0 : ((profile[at] + beside) / usual) ** SNAP.power;
      moment += pull * (at - line);
      total += pull;
    }
    return line + moment / total;
  });
}
