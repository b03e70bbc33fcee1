import { clamp } from '../field.js';
import type { Grid } from '../grid.js';
import type { Raster } from '../raster.js';
import { ALIKE, colourStep, type EdgeProfiles, lightStep, stepProfiles, wordsOf } from './edges.js';
import { type Lattice, latticeOf, type Tolerance } from './lattice.js';

/** Steps in levels. Under `faint` they are a codec's noise, and under `strong` they may be JPEG's ripples. */
const STEP = { faint: 9, strong: 33 };
/** With ripples about, an edge this faint beside the strongest is one of them. */
const FAINTEST_AMONG_RIPPLES = 0.015;

/** Grid lines put an edge on both sides of every line. */
const RULED: Tolerance = { leastPitch: 3.9, reach: (pitch) => 0.4 + 0.18 * pitch, leastOnLines: 0.97 };
/** Copying pixels puts each edge on the pixel nearest to its line. */
const CRISP: Tolerance = {
  leastPitch: 1.45,
  reach: (pitch) => Math.min(0.75, 0.3 * pitch),
  leastOnLines: 1,
  single: true,
};
/** Resampling smears an edge over a pixel or so. */
const SMEARED: Tolerance = {
  leastPitch: 2.9,
  reach: (pitch) => Math.min(0.26 * pitch, Math.max(1.6, 0.06 * pitch)),
  leastOnLines: 0.94,
};

/** Lines that must carry an edge before a lattice that chance could give is believed. */
const CONVINCING_LINES = 7;
/** Nearly any few edges fit a pitch under two pixels. */
const FINE = { pitch: 1.9, leastLines: 14 };

interface FoundLattice extends Lattice {
  /** Only a crisp one keeps the artist's colours to the level. */
  readonly kind: 'crisp' | 'ruled' | 'smeared';
}

/** The grid that an image was drawn on before it was enlarged, if it was. */
export function findLattice(raster: Raster): FoundLattice | undefined {
  const everyEdge = stepProfiles(raster, colourStep, STEP.faint);
  const isEven = (lattice: Lattice): boolean => usesMostLines(lattice) && hasEvenCells(raster, lattice.grid);
  const ruled = latticeOf(everyEdge, RULED, (lattice) => hasGridLines(raster, lattice, STEP.faint));
  const clean = as('ruled', ruled) ?? as('crisp', crispLattice(everyEdge));
  if (clean !== undefined || !hasBlends(raster)) return clean;
  const smeared = latticeOf(everyEdge, SMEARED, isEven);
  if (raster.vector) return as('smeared', smeared);

  const strongEdges = stepProfiles(raster, lightStep, STEP.strong);
  const among = (tolerance: Tolerance, test: (lattice: Lattice) => boolean): Lattice | undefined =>
    latticeOf(
      strongEdges,
      { ...tolerance, faintest: FAINTEST_AMONG_RIPPLES },
      (lattice) => usesMostLines(lattice) && test(lattice),
    );
  const rippled = among(RULED, (lattice) => hasGridLines(raster, lattice, STEP.strong));
  return as('ruled', rippled) ?? as('smeared', among(CRISP, isBelievable) ?? among(SMEARED, isEven) ?? smeared);
}

const as = (kind: FoundLattice['kind'], lattice?: Lattice): FoundLattice | undefined => lattice && { ...lattice, kind };

/** Edges that fit whole pixels exactly may also fit a slightly wider pitch loosely, down to this ratio. */
const NEAR_PITCH = 0.6;

function crispLattice(edges: EdgeProfiles): Lattice | undefined {
  const loose = latticeOf(edges, CRISP, isBelievable);
  if (loose === undefined) return undefined;
  const leastPitch = Math.max(FINE.pitch, NEAR_PITCH * loose.pitch);
  return latticeOf(edges, { ...CRISP, leastPitch, reach: () => 1e-6 }) ?? loose;
}

const LEAST_LINES_USED = 0.65;

/** Straight strokes can fit some grid by chance. Pixel art also uses most of the grid's lines. */
export function usesMostLines({ linesUsed, inner }: Lattice): boolean {
  return linesUsed >= LEAST_LINES_USED * (inner.width + inner.height + 2);
}

/** Curves can fit a fine grid, if it is allowed some smear. */
export function isConvincing(lattice: FoundLattice): boolean {
  const { kind, pitch, linesUsed } = lattice;
  if (kind === 'smeared' && pitch < CORNER.leastPitch) return false;
  return kind === 'ruled' || (linesUsed >= CONVINCING_LINES && usesMostLines(lattice));
}

function isBelievable(lattice: Lattice): boolean {
  return lattice.pitch >= FINE.pitch || (lattice.linesUsed >= FINE.leastLines && usesMostLines(lattice));
}

/** The pixel at a place that is counted in cells. */
function pixelAt({ width, height }: Raster, { xs, ys }: Grid, x: number, y: number): number {
  const column = clamp(Math.floor(xs[0] + x * (xs[1] - xs[0])), 0, width - 1);
  return clamp(Math.floor(ys[0] + y * (ys[1] - ys[0])), 0, height - 1) * width + column;
}

/** An image of two colours has not been resampled. */
function hasBlends(raster: Raster): boolean {
  const words = wordsOf(raster);
  const second = words.find((word) => word !== words[0]);
  return words.some((word) => word !== words[0] && word !== second);
}

/** How far from a cell's middle its corners are looked at, in cells. */
const CORNER = { out: 0.25, leastPitch: 6 };
const MOST_UNEVEN = { light: 77, ofContrast: 0.5 };

/** Whether each cell is one colour out to its corners, which rules out shapes that are square but for a rounding. */
function hasEvenCells(raster: Raster, grid: Grid): boolean {
  const { out } = CORNER;
  if (grid.xs[1] - grid.xs[0] < CORNER.leastPitch) return true;
  const middle = (x: number, y: number): number => pixelAt(raster, grid, x, y);
  let [uneven, contrast] = [0, 0];
  for (let y = 0.5; y < grid.height; y++) {
    for (let x = 0.5; x < grid.width; x++) {
      const across = (side: number): number =>
        lightStep(raster.data, middle(x - out, y - side), middle(x + out, y + side));
      uneven = Math.max(uneven, across(out), across(-out));
      contrast = Math.max(contrast, lightStep(raster.data, middle(x, y), middle(0.5, 0.5)));
    }
  }
  return uneven <= Math.min(MOST_UNEVEN.light, MOST_UNEVEN.ofContrast * contrast);
}

const GRID_LINES = { leastCells: 3, leastShare: 0.85, tones: 4 };
/** How many pairs of cells a line must part. Fewer will do from a `wide` pitch on. */
const LEAST_PAIRS = { narrow: 6, wide: 2, widePitch: 10 };

/** Whether, for cells of some tone, a line runs between nearly every two neighbours. It may not show on other tones. */
function hasGridLines(raster: Raster, { grid, inner, pitch }: Lattice, faintest: number): boolean {
  if (Math.min(inner.width, inner.height) < GRID_LINES.leastCells) return false;
  const { data, width } = raster;
  let unlike = 0;
  const tallies = Array.from({ length: 2 * GRID_LINES.tones }, () => ({ pairs: 0, parted: 0 }));
  const look = (from: number, to: number, stride: number): void => {
    if (colourStep(data, from, to) > ALIKE) {
      unlike++;
      return;
    }
    const tone = data[4 * from + 3] < 128 ? 0 : Math.floor((GRID_LINES.tones * data[4 * from + 1]) / 256);
    const tally = tallies[2 * tone + Number(stride > 1)];
    let between = from;
    while (between < to && colourStep(data, from, between) <= faintest) between += stride;
    tally.pairs++;
    if (between < to) tally.parted++;
  };
  // A margin has no lines.
  const [right, bottom] = [inner.left + inner.width, inner.top + inner.height];
  for (let y = inner.top + 0.5; y < bottom; y++) {
    for (let x = inner.left + 0.5; x < right; x++) {
      const middle = pixelAt(raster, grid, x, y);
      if (x + 1 < right) look(middle, pixelAt(raster, grid, x + 1, y), 1);
      if (y + 1 < bottom) look(middle, pixelAt(raster, grid, x, y + 1), width);
    }
  }
  // Where all cells are alike, the lines are the picture.
  if (unlike === 0) return false;
  const least = pitch < LEAST_PAIRS.widePitch ? LEAST_PAIRS.narrow : LEAST_PAIRS.wide;
  const isRuled = ({ pairs, parted }: (typeof tallies)[number]): boolean =>
    parted >= least && parted >= GRID_LINES.leastShare * pairs;
  return tallies.some((tally, index) => index % 2 === 0 && isRuled(tally) && isRuled(tallies[index + 1]));
}
