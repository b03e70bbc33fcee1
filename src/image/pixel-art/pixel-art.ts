import type { Size } from '../../core/puzzle/size.js';
import { LIMITS } from '../../support/limits.js';
import type { Controls } from '../controls.js';
import { croppedPart } from '../decode/decode.js';
import { ImageFault } from '../decode/fault.js';
import type { OpenImage } from '../decode/open-image.js';
import { sumOf } from '../field.js';
import { evenGrid } from '../grid.js';
import { type Raster, wholeBox } from '../raster.js';
import { cellsOf, withoutNoise, withoutSurround } from './cells.js';
import { withoutCheckerboard } from './checkerboard.js';
import { colourStep, lightStep, stepProfiles, wordsOf } from './edges.js';
import { findLattice, isConvincing } from './find-lattice.js';
import { gridWithPitch } from './lattice.js';
import { insideMargin, onItsPaper } from './paper.js';

/** Enough to see a grid line one pixel wide in a screenshot. */
const MOST_PIXELS_READ = 2048;
/** An image that was not enlarged is surely pixel art where it is this small and plain. */
const NATIVE = { longestSide: LIMITS.largestSideMade, mostTones: 32 };

/** The cells of some pixel art, on the whole of its canvas. */
interface Canvas {
  readonly cells: Raster;
  /** It is more than a few straight edges that happen to fit a grid. */
  readonly sure: boolean;
}

type Request = Pick<Controls, 'size' | 'crop' | 'pixelSize'> & {
  /** The ground of the sheet that it is a sprite of, as `wordsOf` gives a pixel. */
  readonly paper?: number;
};

/** An image as pixel art of one pixel a cell, or undefined where it is none. `glance` is the image as decoded. */
export async function asPixelArt(image: OpenImage, glance: Raster, request: Request): Promise<Raster | undefined> {
  const canvas = await canvasOf(image, glance, request);
  if (canvas === undefined) return undefined;
  const paper = request.paper === undefined ? -1 : wordsOf(canvas.cells).indexOf(request.paper);
  const art = onItsPaper(canvas.cells, paper < 0 ? undefined : paper);
  const { width, height } = insideMargin(art);
  // A flag of three stripes fits a grid of three cells, and is better drawn as any other image is.
  if (Math.min(width, height) < LIMITS.smallestSideMade && request.pixelSize === undefined) return undefined;
  return canvas.sure || fitsInside(art, request.size) ? art : undefined;
}

/** Whether pixel art, less the margin of its paper, fits a grid as it is. */
export function fitsInside(art: Raster, size: Size): boolean {
  const { width, height } = insideMargin(art);
  return width <= size.width && height <= size.height;
}

async function canvasOf(image: OpenImage, glance: Raster, request: Request): Promise<Canvas | undefined> {
  const { size, crop, pixelSize } = request;
  const part = croppedPart(image, crop);
  const isWhole = glance.width >= Math.floor(part.width) && glance.height >= Math.floor(part.height) && !glance.vector;
  if (pixelSize === undefined && (glance.vector || !(mayBeNative(glance) || mayBeEnlarged(glance)))) return undefined;
  const read = isWhole ? glance : await image.read(part, MOST_PIXELS_READ);
  const raster = withoutCheckerboard(read) ?? read;
  if (pixelSize !== undefined) {
    const cells = [part.width, part.height].map((side) => Math.round(side / pixelSize));
    if (Math.max(...cells) > LIMITS.largestSideRead) {
      throw new ImageFault(
        'too-large',
        `at that pixel size it has ${cells.join('×')} cells; try a larger --pixel-size`,
      );
    }
    if (Math.min(...cells) < 1)
      throw new ImageFault('bad-crop', 'it is less than one cell; try a smaller --pixel-size');
    const grid = gridWithPitch(stepProfiles(raster, colourStep, 0), (pixelSize * raster.width) / part.width);
    return { cells: tidied(withoutNoise(cellsOf(raster, grid))), sure: true };
  }
  const lattice = findLattice(raster);
  // An image that fits as it stands may use doubled pixels on purpose.
  const fitsAsItStands = part.width <= size.width && part.height <= size.height;
  const sure = lattice !== undefined && isConvincing(lattice);
  if (lattice !== undefined && (sure || !fitsAsItStands)) {
    const cells = cellsOf(raster, lattice.grid);
    return { cells: tidied(lattice.kind === 'crisp' ? cells : withoutNoise(cells)), sure };
  }
  if (raster.width < Math.floor(part.width) || !mayBeNative(raster)) return undefined;
  return { cells: tidied(cellsOf(raster, evenGrid(wholeBox(raster), raster))), sure: false };
}

/** Small and plain enough to be pixel art that was not enlarged. */
function mayBeNative(raster: Raster): boolean {
  if (Math.max(raster.width, raster.height) > NATIVE.longestSide) return false;
  const tones = new Set<number>();
  return wordsOf(raster).every(
    (word, pixel, words) =>
      word === words[pixel - 1] || raster.data[4 * pixel + 3] === 0 || tones.add(word).size <= NATIVE.mostTones,
  );
}

/** Grid lines can hide a checkerboard until the cells have been taken. */
function tidied(cells: Raster): Raster {
  return withoutSurround(withoutCheckerboard(cells) ?? cells);
}

/** Of photos' edges at most about 40% are level or upright, and of enlarged pixel art's over 60%. */
const SQUARE_EDGES = { step: 3, mostSlant: 0.08, leastShare: 0.52 };
const QUIET_LINES = { share: 0.3, mostOfEdges: 0.06, faintestStep: 12 };

/** A quick look that spares photos and icons a second decoding: most edges are square, and many lines have none. */
function mayBeEnlarged(raster: Raster): boolean {
  const { width, height, data } = raster;
  let [edges, square] = [0, 0];
  for (let y = 1; y < height; y++) {
    for (let x = 1 + (y % SQUARE_EDGES.step); x < width; x += SQUARE_EDGES.step) {
      const pixel = y * width + x;
      const across = colourStep(data, pixel, pixel - 1);
      const down = colourStep(data, pixel, pixel - width);
      if (Math.max(across, down) <= QUIET_LINES.faintestStep) continue;
      edges++;
      if (Math.min(across, down) < SQUARE_EDGES.mostSlant * Math.max(across, down)) square++;
    }
  }
  if (square <= SQUARE_EDGES.leastShare * edges) return false;
  return Object.values(stepProfiles(raster, lightStep, QUIET_LINES.faintestStep)).every((profile: Float32Array) => {
    const edged = profile.slice(profile.findIndex(Boolean), profile.findLastIndex(Boolean) + 1).sort();
    return sumOf(edged, 0, Math.floor(QUIET_LINES.share * edged.length)) <= QUIET_LINES.mostOfEdges * sumOf(edged);
  });
}
