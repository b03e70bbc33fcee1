import { type Rgb, rgbOf, rgbOfLab } from '../../support/colour.js';
import { clamp, type Field, fieldOf } from '../field.js';
import { type Grid, oncePerGrid } from '../grid.js';
import { ColourCount, nearestSwatch } from '../palette.js';
import { type Colour, colourDistance } from '../raster.js';
import type { Scene } from '../scene/scene.js';
import { keepStrokes, LEAST_STROKE } from '../strokes.js';
import { grounded, plainGroundOf, surroundingsOf } from './background.js';
import { type Painting, spaceWith } from './painting.js';
import { reduce } from './reduce.js';
import { colourTonesOf } from './tones.js';

/** Shading gives a photo its form, so hues count for less than in a drawing. */
const space = spaceWith(1.8);
const LEAST_APART = 0.07;
const ROUNDS = 6;
/** A cell is sure of its colour where the next one is this much farther off. */
const SURE_LEAD = 0.15;
const PULLS = [0.065, 0.095, 0.135, 0.19];
/** Highlights would eat into the outline on white. */
const GROUND = { mostLost: { toWhite: 0.04, toTint: 0.15 }, wholeEdge: 0.7 };
/** The outline is the mask's, whatever the colours along it. */
const OUTLINE_CLAIM = 3;
/** A cell counts as the share of cells with a hue `within` reach of its own, from `leastShare` up, to this power. */
const RARITY = { within: 0.1, leastShare: 0.02, power: -0.65, samples: 200 };

/** A photo or a shaded drawing: its subject on a background, or else its whole frame. The palette is chosen on `plain`. */
export function paintPhoto(scene: Scene, most: number, plain: Grid): Painting {
  const mask = scene.foreground?.mask;
  const cellsOver = oncePerGrid((grid) => {
    const { planes, interest } = colourTonesOf(scene.raster, mask, grid);
    const cover = mask && scene.coverOver(grid);
    const rgbs = Array.from(interest.values, (_, cell): Rgb => {
      const [red, green, blue] = rgbOfLab([planes[0].values[cell], planes[1].values[cell], planes[2].values[cell]]);
      return [clamp(red, 0, 255), clamp(green, 0, 255), clamp(blue, 0, 255)];
    });
    const shape = cover ? keepStrokes(cover, LEAST_STROKE) : fieldOf(grid, () => 1);
    return { rgbs, colours: rgbs.map((rgb) => space(...rgb)), shape: shape.values, interest: interest.values };
  });

  const { rgbs, colours, shape, interest } = cellsOver(plain);
  const count = new ColourCount(space);
  const inside = [...rgbs.keys()].filter((cell) => shape[cell] >= 0.5);
  const rarities = raritiesOf(inside.map((cell) => colours[cell]));
  for (const [at, cell] of inside.entries()) count.add(...rgbs[cell], rarities[at] * interest[cell] ** 2);
  const swatches = count.palette(most + (mask ? 0 : 1), LEAST_APART, ROUNDS);
  const labels = Uint8Array.from(colours, (colour, cell) =>
    shape[cell] < 0.5 ? 0 : 1 + nearestSwatch(swatches, colour),
  );
  const patchwork = { width: plain.width, height: plain.height, swatches, labels };
  const setting = grounded(patchwork, { ...GROUND, plain: plainGroundOf(scene), preferred: surroundingsOf(scene) });
  const { palette, background } = reduce(setting, most, 1);
  const paints = [background, ...palette].map((hue) => space(...rgbOf(hue)));
  const isFrame = setting.patchwork !== patchwork;

  const claims = (grid: Grid): Field[] => {
    const cells = cellsOver(grid);
    const all = paints.map((paint) =>
      fieldOf(grid, (cell) => (-cells.interest[cell] * colourDistance(cells.colours[cell], paint)) / SURE_LEAD),
    );
    if (isFrame) return all;
    const [, ...own] = all;
    const best = (cell: number): number => Math.max(...own.map(({ values }) => values[cell]));
    return [fieldOf(grid, (cell) => best(cell) + OUTLINE_CLAIM * (1 - 2 * cells.shape[cell])), ...own];
  };
  return { palette, background, pulls: PULLS, claims };
}

/** A rare hue tells more than one more shade of a common one, as a red lamp does on a white train. */
function raritiesOf(colours: readonly Colour[]): number[] {
  const step = Math.ceil(colours.length / RARITY.samples);
  const samples = colours.filter((_, at) => at % step === 0);
  return colours.map(([, red, yellow]) => {
    let alike = 0;
    for (const other of samples) alike += Number((red - other[1]) ** 2 + (yellow - other[2]) ** 2 < RARITY.within ** 2);
    return (RARITY.leastShare + alike / samples.length) ** RARITY.power;
  });
}
