import type { Size } from '../../core/puzzle/size.js';
import { evenGrid, type Grid, partOfGrid } from '../grid.js';
import { findLattice, usesMostLines } from '../pixel-art/find-lattice.js';
import { insideMargin } from '../pixel-art/paper.js';
import type { Box } from '../raster.js';
import type { Scene } from './scene.js';

/** A box takes in a cell that it covers more of than this. */
const SLIVER = 0.3;

/** The grid that pixel art was drawn on, without its margins, where that fits inside `limit`. */
export function findPixelGrid({ raster, box }: Scene, limit: Size): Grid | undefined {
  const pixels = raster.pixelArt ? insideMargin(raster) : wholeCells(box);
  const fits = ({ width, height }: Size): boolean => width <= limit.width && height <= limit.height;
  if (!raster.vector) return fits(pixels) ? evenGrid(pixels, pixels) : undefined;

  const lattice = findLattice(raster);
  if (lattice === undefined || !usesMostLines(lattice)) return undefined;
  const { xs, ys } = lattice.grid;
  const [wide, high] = [xs[1] - xs[0], ys[1] - ys[0]];
  const cells = wholeCells({
    left: Math.max(0, box.left - xs[0]) / wide,
    top: Math.max(0, box.top - ys[0]) / high,
    width: box.width / wide,
    height: box.height / high,
  });
  return fits(cells) ? partOfGrid(lattice.grid, cells) : undefined;
}

function wholeCells({ left, top, width, height }: Box): Box {
  const first = { left: Math.floor(left + SLIVER), top: Math.floor(top + SLIVER) };
  return {
    ...first,
    width: Math.ceil(left + width - SLIVER) - first.left,
    height: Math.ceil(top + height - SLIVER) - first.top,
  };
}
