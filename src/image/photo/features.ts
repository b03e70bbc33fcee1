// Draws faces from their landmarks, as a cartoonist would. At a few cells to an eye, its own pixels are a smudge.

import type { Size } from '../../core/puzzle/size.js';
import { blankField, type Field, fieldOf } from '../field.js';
import type { Grid } from '../grid.js';
import { boxAround, type Face, type Point } from '../raster.js';
import { spanOf } from './faces.js';

/** Where each part starts and ends among the landmarks. */
const PARTS = {
  jaw: [0, 17],
  brows: [
    [17, 22],
    [22, 27],
  ],
  chin: 8,
  noseTip: 30,
  nostrils: [31, 36],
  eyes: [
    [36, 42],
    [42, 48],
  ],
  lips: [48, 60],
  opening: [60, 68],
} as const;

/** In cells. A narrower face has no room for features, and wider ones have room for bolder eyes. */
const SPAN = { least: 8, wide: 16, large: 21 };
/** The share of the way from chin to brows that a forehead reaches above them: surely, and at most. */
const FOREHEAD = { bare: 0.15, whole: 0.5 };
/** As a share of the face's span. */
const NOSE_SIDE = 0.1;
/** In cells: lips that are this far apart show teeth. */
const OPEN_MOUTH = 0.9;
/** In cells: the corners of a mouth are lifted by this, since a level line looks glum. */
const SMILE = 0.5;
/** An eye under this share of the other's width is round the side of the head. */
const HIDDEN_EYE = 0.5;

const partOf = (face: Face, [from, to]: readonly [number, number]): Face => face.slice(from, to);

function middleOf(points: Face): Point {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** Sets the cells whose middles lie inside a convex polygon. */
export function fill({ width, height, values }: Field, polygon: Face): void {
  for (let y = 0; y < height; y++) {
    const crossings = polygon.flatMap(([x0, y0], at) => {
      const [x1, y1] = polygon[(at + 1) % polygon.length];
      return y0 > y + 0.5 === y1 > y + 0.5 ? [] : Math.round(x0 + ((x1 - x0) * (y + 0.5 - y0)) / (y1 - y0));
    });
    const [from, to] = [Math.max(0, Math.min(...crossings)), Math.min(width, Math.max(...crossings))];
    if (from < to) values.fill(1, y * width + from, y * width + to);
  }
}

/** 1 on each face, from its chin to some way up its `forehead`. */
export function skinOf(faces: readonly Face[], size: Size, forehead = FOREHEAD.bare): Field {
  const skin = blankField(size);
  for (const face of faces) {
    const brows = PARTS.brows.flatMap((brow) => partOf(face, brow)).reverse();
    const [[x0, y0], [x1, y1]] = [face[PARTS.chin], middleOf(brows)];
    fill(skin, [
      ...partOf(face, PARTS.jaw),
      ...brows.map(([x, y]): Point => [x + forehead * (x1 - x0), y + forehead * (y1 - y0)]),
    ]);
  }
  return skin;
}

/** Each field is 1 in the cells that are that, and 0 elsewhere. */
export interface Features {
  readonly skin: Field;
  /** The skin, with the whole forehead. */
  readonly head: Field;
  /** Eyes, brows, nose and mouth. */
  readonly lines: Field;
  readonly jaw: Field;
  readonly lips: Field;
  /** The whites of the eyes, and teeth. */
  readonly whites: Field;
  /** What lies close round the lines, and must stay clear for them to show. */
  readonly clear: Field;
}

/** The features of the faces that are large enough on an even grid, or undefined where none is. */
export function featuresOf(inPixels: readonly Face[], grid: Grid): Features | undefined {
  const { xs, ys, width, height } = grid;
  const faces = inPixels
    .map((face): Face => face.map(([x, y]) => [(x - xs[0]) / (xs[1] - xs[0]), (y - ys[0]) / (ys[1] - ys[0])]))
    .filter((face) => spanOf(face) >= SPAN.least);
  if (faces.length === 0) return undefined;
  const [lines, jaw, whites, mouths] = [blankField(grid), blankField(grid), blankField(grid), blankField(grid)];
  const dot = ({ values }: Field, x: number, y: number): void => {
    if (x >= 0 && y >= 0 && x < width && y < height) values[Math.floor(y) * width + Math.floor(x)] = 1;
  };
  /** One cell in each column, or in each row where the line is steep, so that it is never lumpy. */
  const stroke = (field: Field, points: Face): void => {
    for (const [at, to] of points.slice(1).entries()) {
      const from = points[at];
      const axis = Number(Math.abs(to[1] - from[1]) > Math.abs(to[0] - from[0]));
      const last = Math.max(from[axis], to[axis]);
      for (let place = Math.round(Math.min(from[axis], to[axis])) + 0.5; place <= last; place++) {
        const across =
          from[1 - axis] + ((to[1 - axis] - from[1 - axis]) * (place - from[axis])) / (to[axis] - from[axis]);
        dot(field, axis ? across : place, axis ? place : across);
      }
    }
  };

  const run = (field: Field, from: number, to: number, y: number): void => {
    for (let x = from; x <= to; x++) dot(field, x, y);
  };

  for (const face of faces) {
    const isWide = spanOf(face) >= SPAN.wide;
    const eyes = PARTS.eyes.map((eye) => partOf(face, eye));
    const widths = eyes.map((eye) => boxAround(eye).width);
    const middles = eyes.map(middleOf);
    // Eyes that are nearly level share a row, or one would seem to droop.
    const level = Math.abs(middles[0][1] - middles[1][1]) < 1 ? middleOf(middles)[1] : undefined;
    for (const [side, [x, y]] of middles.entries()) {
      if (widths[side] < HIDDEN_EYE * widths[1 - side]) continue;
      const lid = Math.round(level ?? y) - 1;
      const [left, right] = isWide ? [Math.round(x) - 1, Math.round(x)] : [Math.floor(x), Math.floor(x)];
      run(lines, left - Number(isWide || side === 0), right + Number(isWide || side === 1), lid);
      run(whites, left - 1, right + 1, lid + 1);
      run(lines, left, right, lid + 1);
      if (spanOf(face) >= SPAN.large) run(lines, left, right, lid + 2);
      const brow = boxAround(partOf(face, PARTS.brows[side]));
      const [from, to] = [Math.round(brow.left), Math.round(brow.left + brow.width) - 1];
      const row = Math.min(Math.round(brow.top), lid - 2);
      run(lines, from + 1 - side, to - side, row);
      if (row < lid - 2) run(lines, side ? to - 1 : from, side ? to : from + 1, row + 1);
    }

    const nose = boxAround(partOf(face, PARTS.nostrils));
    const [from, to] = [Math.round(nose.left), Math.round(nose.left + nose.width) - 1];
    const base = Math.floor(nose.top + nose.height / 2);
    run(lines, from, to, base);
    // The side of the nose is drawn where it points.
    const wing = face[PARTS.noseTip][0] < middleOf(middles)[0] ? from : to;
    for (let up = 1; up <= NOSE_SIDE * spanOf(face); up++) dot(lines, wing, base - up);

    const [lips, opening] = [partOf(face, PARTS.lips), partOf(face, PARTS.opening)];
    const [upper, lower] = [opening.slice(1, 4), opening.slice(5)];
    const [top, bottom] = [middleOf(upper)[1], middleOf(lower)[1]];
    const isOpen = isWide && bottom - top > OPEN_MOUTH;
    const row = Math.max(base + 2, Math.floor(isOpen ? top - 0.5 : top)) + 0.5;
    const below = isOpen ? Math.max(row + 2, Math.floor(bottom) + 0.5) : row + 2;
    const along = (points: Face, y: number): Face => points.map(([x]) => [x, y]);
    const [left, right] = [lips[0], lips[6]].map(([x, y]): Point => [x, Math.min(row + y - top - SMILE, row + 1)]);
    stroke(lines, [left, ...along(upper, row), right]);
    const ring = [
      right,
      ...along([lips[7]], below - 0.6),
      ...along(lower, below),
      ...along([lips[11]], below - 0.6),
      left,
    ];
    if (isOpen) {
      stroke(lines, ring);
      fill(whites, [...ring, ...along(upper, row)]);
    } else if (isWide) stroke(lines, along(lower, below));
    fill(mouths, lips);
    stroke(jaw, partOf(face, PARTS.jaw));
  }
  const clear = fieldOf(grid, (cell) => Number([-1, 1, -width, width].some((step) => lines.values[cell + step] === 1)));
  return {
    skin: skinOf(faces, grid),
    head: skinOf(faces, grid, FOREHEAD.whole),
    lines,
    jaw,
    lips: mouths,
    whites,
    clear,
  };
}
