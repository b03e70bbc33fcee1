import { patchworkOf } from '../../colour/patchwork.js';
import { type Field, fieldOf, splitLevel } from '../../field.js';
import type { Grid } from '../../grid.js';
import { cellsOf, isShaded } from '../../pixel-art/cells.js';
import { wordsOf } from '../../pixel-art/edges.js';
import { colourAt } from '../../raster.js';
import type { Scene } from '../../scene/scene.js';
import type { Method } from '../method.js';
import { bestFillings, carve, FOR_CARVING, withRim } from '../regions.js';

/** For shaded art that line logic can't solve as first drawn: other shares of its colours, and then its bare shape. */
const HANDICAPS = { carvings: [0, 0.1, 0.12], shape: 0.25 };

/** Pixel art, one cell for each of its own pixels. Its grid comes from `findPixelGrid`. */
export const exact: Method = {
  suits: () => 0,

  inkings(scene, { level }) {
    if (level !== undefined) return [{ draw: (grid) => byLightness(scene, grid, level) }];
    const carvings = HANDICAPS.carvings.map((handicap, rank) => ({
      handicap,
      draw: (grid: Grid) => carved(scene, grid, rank),
    }));
    return [...carvings, { handicap: HANDICAPS.shape, draw: (grid) => shapeOf(scene, grid) }];
  },
};

/** 1 in each cell that is not the ground's. */
function shapeOf(scene: Scene, grid: Grid): Field {
  const { raster } = scene;
  if (raster.pixelArt && !isShaded(raster)) {
    const [paper] = wordsOf(raster);
    const words = wordsOf(cellsOf(raster, grid));
    return fieldOf(grid, (cell) => Number(words[cell] !== paper));
  }
  const cover = scene.foreground && scene.coverOver(grid);
  return fieldOf(grid, (cell) => Number(cover === undefined || cover.values[cell] >= 0.5));
}

/** The shape with some of its colours emptied inside its outline, by the way that ranks at `rank`. */
function carved(scene: Scene, grid: Grid, rank: number): Field {
  const shape = shapeOf(scene, grid);
  if (rank === 0 && !shape.values.includes(0)) return byLightness(scene, grid);
  const regions = patchworkOf(cellsOf(scene.raster, grid), shape, { ...FOR_CARVING, apart: 2 * FOR_CARVING.apart });
  const fillings = bestFillings(regions, 1, rank + 1);
  return withRim(carve(shape, regions, fillings[fillings.length - 1]), shape);
}

/** Dark is filled, unless a level is given and the ground lies under it. */
function byLightness({ raster, foreground }: Scene, grid: Grid, level?: number): Field {
  const art = cellsOf(raster, grid);
  const { values } = fieldOf(art, (cell) => (art.data[4 * cell + 3] < 128 ? 1 : colourAt(art, cell)[0]));
  const cut = level ?? splitLevel(values);
  const darkGround = level !== undefined && (foreground?.ground?.colour[0] ?? 1) < level;
  return fieldOf(art, (cell) => Number(values[cell] < cut !== darkGround));
}
