// The methods that go by light and dark, for photos and whatever else has no flat shape of its own.

import { sumOf } from '../../field.js';
import { cellsOver } from '../../photo/cells.js';
import { inked, levelled, type Pen } from '../../photo/ink.js';
import { portrait } from '../../photo/portrait.js';
import type { Scene } from '../../scene/scene.js';
import type { Inking, Method } from '../method.js';

type Ranked = Pen & { readonly handicap: number };

/** Each gives line logic more to start from than the one before it, and its handicap says what it loses. */
const PENS: readonly Ranked[] = [
  { level: 0.32, outline: 'thin', handicap: 0 },
  { level: 0.32, outline: 'bold', handicap: 0.025 },
  { level: 0.46, outline: 'bold', handicap: 0.06 },
  { level: 0.62, outline: 'bold', handicap: 0.12 },
  { level: 0.4, outline: 'ground', handicap: 0.2 },
];
const PENS_FOR_SCENES: readonly Ranked[] = [
  { level: 0.36, outline: 'none', handicap: 0 },
  { level: 0.48, outline: 'none', handicap: 0.05 },
  { level: 0.6, outline: 'none', handicap: 0.12 },
];
/** A changed cell shows far more on a face, so there a bolder pen is taken sooner. */
const PENS_FOR_PEOPLE: readonly Ranked[] = [
  { level: 0.34, outline: 'thin', handicap: 0 },
  { level: 0.48, outline: 'thin', handicap: 0.004 },
  { level: 0.34, outline: 'bold', handicap: 0.007 },
  { level: 0.48, outline: 'bold', handicap: 0.011 },
  { level: 0.8, outline: 'thin', handicap: 0.018 },
  { level: 0.8, outline: 'bold', handicap: 0.025 },
  { level: 0.4, outline: 'ground', handicap: 0.05 },
];
const LEANING = { outline: 0.05, local: 0.02, global: -0.06 };

/** As one would ink a photo: its outline, the strong lines inside it, and its dark parts filled. */
export const outline: Method = {
  suits: ({ artwork, foreground }) => (artwork || foreground === undefined ? undefined : LEANING.outline),
  inkings,
};

/** Each cell against its surroundings, near and far, which keeps detail in both the shadows and the highlights. */
export const local: Method = {
  suits: ({ foreground }) => (foreground ? undefined : LEANING.local),
  inkings,
};

export const global: Method = {
  suits: ({ artwork, photo }) => (artwork || photo ? undefined : LEANING.global),
  inkings: (scene, { level }) => [{ draw: (grid) => levelled(scene.lightOver(grid), hasLightSubject(scene), level) }],
};

function inkings(scene: Scene): Inking[] {
  const pens = !scene.foreground ? PENS_FOR_SCENES : scene.raster.photo?.faces.length ? PENS_FOR_PEOPLE : PENS;
  return pens.map((pen) => ({
    draw(grid) {
      const cells = cellsOver(scene)(grid);
      return cells.features ? portrait(cells, cells.features, pen) : inked(cells, pen);
    },
    handicap: pen.handicap,
  }));
}

/** Whether a drawing is lighter than its ground, and so is the light part that must be filled. */
function hasLightSubject({ foreground, backdrop, planes: [light] }: Scene): boolean {
  if (foreground?.ground === undefined) return backdrop < 128;
  const { mask, ground } = foreground;
  return sumOf(light.values.map((own, pixel) => mask.values[pixel] * (own - ground.colour[0]))) > 0;
}
