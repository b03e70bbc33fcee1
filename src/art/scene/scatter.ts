import type { Size } from '../../core/puzzle/size.js';
import { between, pick, type Random } from '../../support/random.js';
import { type Area, type Canvas, Role } from '../toolkit/canvas.js';
import { paint } from '../toolkit/paint.js';
import { sketch } from '../toolkit/sketch.js';
import { whole } from './layout.js';
import type { Prop } from './props.js';

const TRIES_A_PROP = 8;
/** Props grow with the grid from this side on, but more slowly than it, so that more of them fit. */
const SIDE_OF_SMALLEST_PROPS = 18;
const LEAST_SIDE_FOR_SPECKS = 25;

/** Puts up to `count` props into clear parts of an area. Standing ones rest on its bottom edge. */
export function scatter(
  canvas: Canvas,
  area: Area,
  props: readonly Prop[],
  count: number,
  standing: boolean,
  random: Random,
): void {
  const growth = Math.max(1, Math.min(canvas.width, canvas.height) / SIDE_OF_SMALLEST_PROPS) ** 0.8;
  const specksShow = canvas.coloured || Math.min(canvas.width, canvas.height) < LEAST_SIDE_FOR_SPECKS;
  let choices = specksShow ? props.filter(({ isSpeck }) => !isSpeck) : props;
  for (let placed = 0, tries = 0; placed < count && tries < 3 * count && choices.length > 0; tries++) {
    const prop = pick(random, choices);
    const scale = 1 + (growth - 1) * (0.5 + random() * 0.7);
    const width = prop.width + 2 * Math.round((prop.width * (scale - 1)) / 2);
    const height = Math.round((prop.height * width) / prop.width);
    const reach = prop.overhangs === 'side' ? between(random, 1, width >> 1) : 0;
    const bounds = { left: area.left - reach, top: area.top, right: area.right + reach, bottom: area.bottom };
    const spot =
      prop.overhangs === 'corner'
        ? findCorner(canvas, width, random)
        : findSpot(canvas, bounds, { width, height }, standing, random);
    if (spot === undefined) continue;
    paint(canvas, sketch(prop.draw, random), { area: spot, facesLeft: random() < 0.5 }, Role.scenery);
    if (!prop.repeats) choices = choices.filter(({ repeats }) => repeats);
    placed++;
  }
}

/** Sometimes fills the top or bottom pair of corners with triangles, where the subject leaves both clear. */
export function mountCorners(canvas: Canvas, random: Random): void {
  if (random() < 0.5) return;
  const { width, height } = canvas;
  const reach = between(random, 2, 2 + Math.floor(Math.min(width, height) / 10));
  const colour = pick(random, ['silver', 'sand', 'pink', 'teal'] as const);
  for (const atTop of [true, false]) {
    const cells: [number, number][] = [];
    for (let row = 0; row < reach; row++) {
      const y = atTop ? row : height - 1 - row;
      for (let x = 0; x + row < reach; x++) cells.push([x, y], [width - 1 - x, y]);
    }
    if (!cells.every(([x, y]) => canvas.isClear({ left: x, top: y, right: x + 1, bottom: y + 1 }))) continue;
    for (const [x, y] of cells) canvas.behind(x, y, colour);
  }
}

/** Easy puzzles on a cramped grid have nothing beside the subject. */
const LEAST_INTRICACY_FOR_GLINTS = 0.6;
const MOST_GLINTS = 4;
const LEAST_SIDE_FOR_GLINTS = 8;

/** Short dashes that keep clear of the subject. Their small clues are slow to place, which a solid shape's are not. */
export function addGlints(canvas: Canvas, random: Random, intricacy: number): void {
  const most = Math.ceil((MOST_GLINTS * (intricacy - LEAST_INTRICACY_FOR_GLINTS)) / (1 - LEAST_INTRICACY_FOR_GLINTS));
  if (most <= 0 || Math.min(canvas.width, canvas.height) < LEAST_SIDE_FOR_GLINTS) return;
  for (let glints = between(random, 0, most); glints > 0; glints--) {
    const spot = findSpot(
      canvas,
      whole(canvas),
      random() < 0.5 ? { width: 2, height: 1 } : { width: 1, height: 2 },
      random() < 0.4,
      random,
    );
    if (spot === undefined || !canvas.isClear(spot)) continue;
    canvas.behind(spot.left, spot.top, 'gold');
    canvas.behind(spot.right - 1, spot.bottom - 1, 'gold');
  }
}

function findSpot(canvas: Canvas, area: Area, size: Size, standing: boolean, random: Random): Area | undefined {
  const { width, height } = size;
  const spareX = area.right - area.left - width;
  const spareY = area.bottom - area.top - height;
  if (spareX < 0 || spareY < 0) return undefined;
  for (let attempt = 0; attempt < TRIES_A_PROP; attempt++) {
    // Clear room is mostly along the edges, so spots beyond an edge are drawn too and pulled back onto it.
    const left = area.left + Math.min(spareX, Math.max(0, between(random, -3, spareX + 3)));
    const top =
      area.top +
      (standing ? spareY : Math.max(0, between(random, -2, Math.floor((spareY * attempt) / (TRIES_A_PROP - 1)))));
    const spot = { left, top, right: left + width, bottom: top + height };
    if (canvas.isClear(standing ? { left, top, right: spot.right, bottom: spot.bottom - 1 } : spot)) return spot;
  }
  return undefined;
}

/** A square centred on a top corner of the grid. */
function findCorner(canvas: Canvas, side: number, random: Random): Area | undefined {
  const half = side >> 1;
  const left = pick(random, [0, canvas.width - 1]) - half;
  const spot = { left, top: -half, right: left + side, bottom: side - half };
  return canvas.isClear(spot) ? spot : undefined;
}
