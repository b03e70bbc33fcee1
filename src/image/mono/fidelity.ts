import type { AnyPicture } from '../../core/puzzle/picture.js';
import { clamp, type Field, fieldOf, quantile, type Steps, stepsOf } from '../field.js';
import type { Grid } from '../grid.js';
import type { Scene } from '../scene/scene.js';
import { keepStrokes } from '../strokes.js';

/** An edge drawn one cell from where the image has it counts this much. */
const NEAR_MISS = 0.6;
/** The step in colour that counts as a full edge. Inside flat artwork it is less where all the markings are faint. */
const PHOTO_STEP = { quantile: 0.93, least: 0.03 };
const INNER_STEP = { quantile: 0.97, least: 0.1, most: 0.45, leastCover: 0.98 };
const LEAST_OUTLINE_STEP = 0.1;

/** Judges pictures against the image under one grid. */
export class Judge {
  /** From 0 to 1: how much of an edge the image has after each cell. */
  private readonly edges: Steps;

  constructor(scene: Scene, grid: Grid, leastInk: number) {
    const planes = scene.coloursOver(grid);
    const cover = scene.flat || scene.cutout ? scene.coverOver(grid) : undefined;
    const steps = stepsOf(planes);
    const usual = (way: keyof Steps): number => quantile(steps[way], PHOTO_STEP.quantile);
    const strong = cover ? innerStep(steps, cover) : Math.max(PHOTO_STEP.least, (usual('right') + usual('down')) / 2);
    const shape = cover && stepsOf([keepStrokes(cover, leastInk)]);
    const ofCover = cover && stepsOf([cover]);
    const edgesAlong = (way: keyof Steps): Float32Array =>
      fieldOf(grid, (cell) => {
        if (shape && ofCover) {
          // On the outline the shape alone counts, so that a dark subject and a pale one are judged alike.
          const onSubject = scene.cutout ? cover.values[cell] : 1;
          const marking = onSubject * clamp((steps[way][cell] - ofCover[way][cell]) / strong);
          return shape[way][cell] > LEAST_OUTLINE_STEP ? shape[way][cell] : Math.max(shape[way][cell], marking);
        }
        return Math.min(1, steps[way][cell] / strong);
      }).values;
    this.edges = { right: edgesAlong('right'), down: edgesAlong('down') };
  }

  /** From 0 to 1: the harmonic mean of how much of the image's edges the picture has, and how many of its own are true. */
  likeness({ width, height, cells }: AnyPicture): number {
    let wanted = 0;
    let found = 0;
    let drawn = 0;
    let supported = 0;
    for (const [edges, step, length] of [
      [this.edges.right, 1, width],
      [this.edges.down, width, height],
    ] as const) {
      for (let y = 0; y < height; y++) {
        for (let x = 0, cell = y * width; x < width; x++, cell++) {
          const place = step === 1 ? x : y;
          if (place === length - 1) continue;
          const weight = edges[cell] * edges[cell];
          wanted += weight;
          if (cells[cell] !== cells[cell + step]) {
            found += weight;
            drawn++;
            const beside = Math.max(place > 0 ? edges[cell - step] : 0, edges[cell + step]);
            supported += Math.max(edges[cell], NEAR_MISS * beside);
          } else if (
            (place > 0 && cells[cell - step] !== cells[cell]) ||
            (place < length - 2 && cells[cell + 2 * step] !== cells[cell])
          ) {
            found += NEAR_MISS * weight;
          }
        }
      }
    }
    if (found === 0 || supported === 0) return 0;
    return 2 / (wanted / found + drawn / supported);
  }
}

function innerStep({ right, down }: Steps, { width, values: cover }: Field): number {
  const inner = cover.map((own, cell) =>
    Math.min(own, cover[cell + 1], cover[cell + width]) > INNER_STEP.leastCover ? Math.max(right[cell], down[cell]) : 0,
  );
  return clamp(quantile(inner, INNER_STEP.quantile), INNER_STEP.least, INNER_STEP.most);
}

/** The share of cells with no neighbour of their own colour at a side. */
export function speckle({ width, height, cells }: AnyPicture): number {
  let lone = 0;
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++) {
      const own = cells[cell];
      const isLoneInRow = cells[cell - 1] !== own && cells[cell + 1] !== own;
      if (isLoneInRow && cells[cell - width] !== own && cells[cell + width] !== own) lone++;
    }
  }
  return lone / cells.length;
}
