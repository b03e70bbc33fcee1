// Draws faces from their landmarks, as a cartoonist would. At a few cells to an eye, its own pixels are a smudge.

import type { Size } from '../../core/puzzle/size.js';
import { blankField, type Field, fieldOf } from '../field.js';
import type { Grid } from '../grid.js';
import { boxAround, type Face, type Point } from '../raster.js';
import { eyewearOf } from './eyewear.js';
import { bustOf, ROOM_FOR_HAIR, spanOf } from './faces.js';
import { middleOf, PARTS, partOf } from './landmarks.js';

/** In cells. A narrower face has no room for features, and wider ones have room for bolder eyes. */
const SPAN = { least: 8, wide: 16, large: 21 };
/** The share of the way from chin to brows that a forehead reaches above them: surely, and at most. */
const FOREHEAD = { bare: 0.15, whole: 0.5 };
/** As a share of the face's span. */
const NOSE_SIDE = 0.1;
/** As shares of the face's span: lips that are this far apart show teeth, or an open mouth, and corners this high smile. */
const MOUTH = { teeth: 0.035, open: 0.09, smile: -0.02 };
/** The left half of each mouth, whose last column runs on to the middle. An `o` is teeth. */
const MOUTHS = {
  level: ['.', '#', '.', '..#'],
  smile: ['#.', '.#', '.', '...#'],
  teeth: ['#.', '#', '.#o', '..#'],
  laugh: ['#.', '#', '.#o', '.#', '..#'],
};
/** An eye under this share of the other's width is round the side of the head. */
const HIDDEN_EYE = 0.5;
/** How far the neck shows below the chin, as a share of the face's span. */
const NECK = 0.45;
/** A lens's half width, as a share of the way between the eyes. */
const LENS = 0.4;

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
  /** The skin, with the whole forehead and the neck. */
  readonly head: Field;
  /** What can only be the people's own hair and clothes, and no pet. */
  readonly busts: Field;
  /** Eyes, brows, glasses, nose and mouth. */
  readonly lines: Field;
  readonly jaw: Field;
  /** The whites of the eyes, and teeth. */
  readonly whites: Field;
  /** What lies close round the lines, and must stay clear for them to show. */
  readonly clear: Field;
}

/** The features of the faces that are large enough on an even grid, or undefined where none is. */
export function featuresOf(inPixels: readonly Face[], light: Field, grid: Grid): Features | undefined {
  const { xs, ys, width, height } = grid;
  const onGrid = (face: Face): Face =>
    face.map(([x, y]) => [(x - xs[0]) / (xs[1] - xs[0]), (y - ys[0]) / (ys[1] - ys[0])]);
  const large = inPixels.filter((face) => spanOf(onGrid(face)) >= SPAN.least);
  const faces = large.map(onGrid);
  if (faces.length === 0) return undefined;
  const [lines, jaw, whites, busts] = [blankField(grid), blankField(grid), blankField(grid), blankField(grid)];
  const head = skinOf(faces, grid, FOREHEAD.whole);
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

  for (const [number, face] of faces.entries()) {
    const span = spanOf(face);
    const isWide = span >= SPAN.wide;
    const eyewear = isWide ? eyewearOf(large[number], light) : 'none';
    const eyes = PARTS.eyes.map((eye) => partOf(face, eye));
    const widths = eyes.map((eye) => boxAround(eye).width);
    const middles = eyes.map(middleOf);
    // Eyes that are nearly level share a row, or one would seem to droop.
    const level = Math.abs(middles[0][1] - middles[1][1]) < 1.5 ? middleOf(middles)[1] : undefined;
    for (const [side, [x, y]] of middles.entries()) {
      if (widths[side] < HIDDEN_EYE * widths[1 - side]) continue;
      const lid = Math.round(level ?? y) - 1;
      const [left, right] = isWide ? [Math.round(x) - 1, Math.round(x)] : [Math.floor(x), Math.floor(x)];
      const lowest = lid + (span >= SPAN.large && eyewear === 'none' ? 2 : 1);
      for (let row = lid; row <= lowest; row++) run(lines, left, right, row);
      if (eyewear !== 'none') {
        const reach = Math.max(2, Math.floor(LENS * (middles[1][0] - middles[0][0])) - 1);
        const [from, to, top, bottom] = [left - reach, right + reach, lid - (eyewear === 'dark' ? 1 : 2), lid + 3];
        for (let row = top; row < bottom; row++) {
          const isPane = row > top && eyewear === 'clear';
          run(isPane ? whites : lines, from, to, row);
          for (const edge of [from, to]) dot(lines, edge, row);
        }
        run(lines, from + 1, to - 1, bottom);
        const nose = Math.floor(middleOf(middles)[0]);
        run(lines, side ? nose : to, side ? from : nose, lid - 1);
        continue;
      }
      run(lines, left - Number(isWide || side === 0), right + Number(isWide || side === 1), lid);
      run(whites, left - 1, right + 1, lid + 1);
      const [from, to] = [left - 1 - Number(isWide && side === 0), right + 1 + Number(isWide && side === 1)];
      const brow = lid - (span >= SPAN.large ? 3 : 2);
      run(lines, from, to, brow);
    }

    const nose = boxAround(partOf(face, PARTS.nostrils));
    const [from, to] = [Math.round(nose.left), Math.round(nose.left + nose.width) - 1];
    const base = Math.floor(nose.top + nose.height / 2);
    run(lines, from, to, base);
    // The side of the nose is drawn where it points.
    const wing = face[PARTS.noseTip][0] < middleOf(middles)[0] ? from : to;
    for (let up = 1; up <= NOSE_SIDE * span; up++) dot(lines, wing, base - up);

    const [lips, opening] = [partOf(face, PARTS.lips), partOf(face, PARTS.opening)];
    const [top, bottom] = [opening.slice(1, 4), opening.slice(5)].map((lip) => middleOf(lip)[1]);
    const [[x0, y0], [x1, y1]] = [lips[0], lips[6]];
    const [first, last] = [Math.round(x0), Math.round(x1) - 1];
    const row = Math.max(base + 2 + Number(isWide), Math.floor(top));
    const gap = isWide ? (bottom - top) / span : 0;
    const isSmiling = (top - (y0 + y1) / 2) / span > MOUTH.smile;
    const closed = isSmiling ? 'smile' : 'level';
    const mouth = MOUTHS[gap > MOUTH.open ? 'laugh' : gap > MOUTH.teeth && isSmiling ? 'teeth' : closed];
    for (const [down, half] of mouth.slice(0, isWide ? undefined : 2).entries()) {
      for (let x = first; x <= last; x++) {
        const mark = half[Math.min(x - first, last - x, half.length - 1)];
        if (mark !== '.') dot(mark === '#' ? lines : whites, x, row - 1 + down);
      }
    }
    stroke(jaw, partOf(face, PARTS.jaw));
    const [nape, throat] = PARTS.neck.map((at) => face[at]);
    const [middle, chin] = [(nape[0] + throat[0]) / 2, face[PARTS.chin][1]];
    fill(head, [nape, throat, [throat[0], chin], [middle, chin + NECK * span], [nape[0], chin]]);
    fill(busts, bustOf(face, ROOM_FOR_HAIR));
  }
  const clear = fieldOf(grid, (cell) => Number([-1, 1, -width, width].some((step) => lines.values[cell + step] === 1)));
  return { skin: skinOf(faces, grid), head, busts, lines, jaw, whites, clear };
}
