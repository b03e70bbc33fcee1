import { LIMITS } from '../../support/limits.js';
import { type Grid, gridOf } from '../grid.js';
import type { Box } from '../raster.js';
import type { EdgeProfiles } from './edges.js';

/** Evenly spaced lines along one axis, at `phase` plus any whole number of `pitch`. */
interface Ruling {
  readonly phase: number;
  readonly pitch: number;
  /** How many lines carry an edge. The first of them is at `phase`, and the last `cells` further. */
  readonly used: number;
  readonly cells: number;
}

/** A grid that an image's edges lie on. It covers the whole image, so its outer lines may lie a little outside. */
export interface Lattice {
  readonly grid: Grid;
  readonly pitch: number;
  readonly linesUsed: number;
  /** The cells between the outermost edges. */
  readonly inner: Box;
}

/** How closely edges must follow the lines. */
export interface Tolerance {
  readonly leastPitch: number;
  /** How far from its line an edge may lie, in pixels. */
  reach(pitch: number): number;
  /** The share of the edges' strength that must lie so near. */
  readonly leastOnLines: number;
  /** No line may have edges at two places. */
  readonly single?: boolean;
  /** Edges under this share of the strongest are noise. */
  readonly faintest?: number;
}

interface Edge {
  readonly at: number;
  readonly strength: number;
}

const MOST_STRETCH = 0.08;
/** Room for margins round the largest puzzle. */
const MOST_CELLS = 2 * LIMITS.largestSideMade;

/** The coarsest lattice that the edges fit and that passes a test. */
export function latticeOf(
  { columns, rows }: EdgeProfiles,
  tolerance: Tolerance,
  test = (_: Lattice) => true,
): Lattice | undefined {
  const axes = [columns, rows].map((profile) => edgesOf(profile, tolerance.faintest));
  if (axes.some((edges) => edges.length === 0)) return undefined;
  const longer = spanOf(axes[0]) >= spanOf(axes[1]) ? 0 : 1;
  const span = spanOf(axes[longer]);
  for (let cells = 1; cells <= MOST_CELLS && span / cells >= tolerance.leastPitch; cells++) {
    const lead = fit(axes[longer], span / cells, tolerance);
    const other = lead && fit(axes[1 - longer], lead.pitch, tolerance);
    if (lead === undefined || other === undefined) continue;
    const [across, down] = longer === 0 ? [lead, other] : [other, lead];
    const grid = gridOf(linesOf(across, columns.length - 1), linesOf(down, rows.length - 1));
    if (Math.min(grid.width, grid.height) < LIMITS.smallestSideMade) continue;
    const [left, top] = [across, down].map(({ phase, pitch }) => -Math.round(-phase / pitch));
    const inner = { left, top, width: across.cells, height: down.cells };
    const lattice = { grid, pitch: lead.pitch, linesUsed: lead.used + other.used, inner };
    if (test(lattice)) return lattice;
  }
  return undefined;
}

/** The grid of a known pitch. It starts at the image's corner, unless the edges clearly lie elsewhere. */
export function gridWithPitch({ columns, rows }: EdgeProfiles, pitch: number): Grid {
  const [xs, ys] = [columns, rows].map((profile) =>
    linesOf({ pitch, phase: phaseOf(profile, pitch) }, profile.length - 1),
  );
  return gridOf(xs, ys);
}

/** Edges that agree less than this on a phase have none. */
const LEAST_AGREEMENT = 0.25;

function phaseOf(profile: Float32Array, pitch: number): number {
  let [sine, cosine, total] = [0, 0, 0];
  for (const { at, strength } of edgesOf(profile)) {
    sine += strength * Math.sin((2 * Math.PI * at) / pitch);
    cosine += strength * Math.cos((2 * Math.PI * at) / pitch);
    total += strength;
  }
  return Math.hypot(sine, cosine) > LEAST_AGREEMENT * total ? (pitch * Math.atan2(sine, cosine)) / (2 * Math.PI) : 0;
}

function edgesOf(profile: Float32Array, faintest = 0): Edge[] {
  const floor = faintest * profile.reduce((most, strength) => Math.max(most, strength), 0);
  const edges: Edge[] = [];
  for (let at = 0; at < profile.length; at++) if (profile[at] > floor) edges.push({ at, strength: profile[at] });
  return edges;
}

function spanOf(edges: readonly Edge[]): number {
  return edges[edges.length - 1].at - edges[0].at;
}

/** The ruling near a pitch that best fits some edges, by least squares. Undefined where they stray too far from it. */
function fit(edges: readonly Edge[], near: number, { reach, leastOnLines, single }: Tolerance): Ruling | undefined {
  const cells = Math.round(spanOf(edges) / near);
  const rough = cells === 0 ? near : spanOf(edges) / cells;
  const lineOf = (at: number): number => Math.round((at - edges[0].at) / rough);
  let [used, latest, total, lines, places, squares, products] = [0, -1, 0, 0, 0, 0, 0];
  for (const { at, strength } of edges) {
    const line = lineOf(at);
    if (line !== latest) used++;
    else if (single) return undefined;
    latest = line;
    // Where each line has one edge, a faint one places it as well as a strong one.
    const weight = single ? 1 : strength;
    total += weight;
    lines += weight * line;
    places += weight * at;
    squares += weight * line * line;
    products += weight * line * at;
  }
  const pitch = cells === 0 ? near : (total * products - lines * places) / (total * squares - lines * lines);
  if (Math.abs(pitch / near - 1) > MOST_STRETCH) return undefined;
  const phase = (places - pitch * lines) / total;
  const farthest = reach(pitch);
  let mayStray = (1 - leastOnLines) * total;
  for (const { at, strength } of edges) {
    if (Math.abs(at - phase - pitch * lineOf(at)) > farthest) mayStray -= single ? 1 : strength;
    if (mayStray < 0) return undefined;
  }
  return { phase, pitch, used, cells };
}

/** The lines round each cell whose middle lies in the image. */
function linesOf({ phase, pitch }: Pick<Ruling, 'phase' | 'pitch'>, length: number): number[] {
  const first = Math.round(-phase / pitch);
  const last = Math.round((length - phase) / pitch);
  return Array.from({ length: last - first + 1 }, (_, line) => phase + pitch * (first + line));
}
