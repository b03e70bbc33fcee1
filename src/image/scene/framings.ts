import { LIMITS } from '../../support/limits.js';
import type { Controls } from '../controls.js';
import { sumOf } from '../field.js';
import { evenGrid, fitInside, type Grid, gridOf, shiftGrid } from '../grid.js';
import { colourStep, stepProfiles } from '../pixel-art/edges.js';
import { wholeBox } from '../raster.js';
import type { Scene } from './scene.js';
import { snapLines } from './snap-grid.js';

/** One way to lay a grid over an image. */
export interface Framing {
  readonly grid: Grid;
  /** Taken off its pictures' scores, so that a near tie goes the same way for every copy of an image. */
  readonly handicap: number;
}

const SHIFT = 0.3;
const SHIFT_HANDICAP = 0.08;
const SNAP_HANDICAP = 0.01;
/** A line more or less bends the proportions and moves every cell, so it must win clearly. */
const RESIZE_HANDICAP = 0.055;
/** In cells. A side that misses a whole number by less is not resized. */
const LEAST_MISFIT = 0.1;
const LEVEL_SHIFTS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const SLANTED_SHIFTS = [
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
];

/** Only a drawing's margins are trimmed under `--crop none`. */
export const keepsFrame = (scene: Scene, { crop }: Controls): boolean => crop === 'none' && !scene.artwork;

/** The grids worth trying, plainest first. `thorough` adds more, for a search that wants a certain tier. */
export function framingsOf(scene: Scene, controls: Controls, thorough: boolean): Framing[] {
  const { size } = controls;
  const { artwork, raster } = scene;
  const box = keepsFrame(scene, controls) ? wholeBox(raster) : scene.box;
  const plain = evenGrid(box, fitInside(box, size));
  const shifts = thorough ? [...LEVEL_SHIFTS, ...SLANTED_SHIFTS] : artwork ? LEVEL_SHIFTS : [];
  return [
    { grid: plain, handicap: 0 },
    ...(artwork ? snapped(scene, plain, size) : []),
    ...shifts.map(([x, y]) => ({ grid: shiftGrid(plain, SHIFT * x, SHIFT * y), handicap: SHIFT_HANDICAP })),
  ];
}

/** Grids fitted to a drawing's straight edges, with a line more or less on the shorter side, which can centre a stroke. */
function snapped(scene: Scene, plain: Grid, limit: Controls['size']): Framing[] {
  const { foreground, raster } = scene;
  if (foreground === undefined) return [];
  const { columns, rows } = stepProfiles(raster, colourStep, 0);
  if (Math.max(straightness(columns), straightness(rows)) < LEAST_STRAIGHT) return [];
  const { box } = foreground;
  const scale = Math.min(limit.width / box.width, limit.height / box.height);
  const others = (length: number, cells: number): number[] => {
    const other = length * scale > cells ? cells + 1 : cells - 1;
    return Math.abs(length * scale - cells) > LEAST_MISFIT && other >= LIMITS.smallestSideMade ? [other] : [];
  };
  const sizes = [
    plain,
    ...others(box.width, plain.width).map((width) => ({ width, height: plain.height })),
    ...others(box.height, plain.height).map((height) => ({ width: plain.width, height })),
  ];
  return sizes.map((size, index) => {
    const { xs, ys } = evenGrid(box, size);
    const grid = gridOf(snapLines(xs, columns), snapLines(ys, rows));
    return { grid, handicap: index === 0 ? SNAP_HANDICAP : RESIZE_HANDICAP };
  });
}

const LEAST_STRAIGHT = 0.22;
const SPIKE = { reachesASide: 50, overSides: 2 };

/** How spiky an edge profile is. Level and upright edges make spikes, and curves don't. */
function straightness(profile: Float32Array): number {
  const reach = Math.ceil(profile.length / SPIKE.reachesASide);
  const excess = profile.map((strength, at) =>
    Math.max(0, strength - SPIKE.overSides * Math.max(profile[at - reach] ?? 0, profile[at + reach] ?? 0)),
  );
  return sumOf(excess) / (sumOf(profile) || 1);
}
