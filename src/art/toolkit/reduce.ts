import { spreadApart } from '../../core/puzzle/palette.js';
import type { ColourPicture } from '../../core/puzzle/picture.js';
import { labDistance, labOf } from '../../support/colour.js';
import { type Canvas, isShape, Role } from './canvas.js';
import { CODES, type Colour, HEXES, SHADOWS } from './colours.js';

/** The pale paints are deepened, so that white can be told from each of them. */
const DEEPENED: Partial<Record<Colour, string>> = {
  sky: '#b2def9',
  cream: '#fae3a4',
  blush: '#fbc9cd',
  mint: '#bfe9bf',
  lilac: '#d8c9f8',
};
const HUES = (Object.keys(CODES) as Colour[]).map((name, code) => DEEPENED[name] ?? HEXES[code]);
const LABS = HUES.map(labOf);
const GAPS = LABS.map((one) => LABS.map((other) => labDistance(one, other)));

/** Stands for the background among the paints' codes. */
const BACKGROUND = 255;
/** What a cell adds to its colour's claim on the palette, by role. */
const WORTH = [0, 1, 1, 1, 1, 2, 5];
/** Tried in turn where the scene's own backdrop is too like the subject. */
const SPARE_BACKDROPS: readonly Colour[] = ['sky', 'cream', 'azure', 'night', 'white'];
/** Between the background and the colours on the subject's outline. */
const CLEAR_CONTRAST = 0.125;
/** A gap in colour that is any larger is no more worth a place in the palette. */
const FULL_CONTRAST = 0.25;
/** Paints that are closer than this would be one colour to a player, even when spread apart. */
const SAME_COLOUR = 0.07;
/** An eye without a pupil is dark in a head that is lighter than this. */
const LIGHT_HEAD = 0.52;
/** A picture with fewer colours than this gains shadows, where it may have more. */
const LEAST_LIVELY = 3;

/** The canvas in at most `most` flat colours. The subject's come first, and those of its small features count extra. */
export function reduceColours(canvas: Canvas, most: number): ColourPicture {
  const { width, height } = canvas;
  const paints = paintsOf(canvas);
  const backdrop = chooseBackdrop(canvas, paints);
  let kept = choosePalette(canvas, paints, backdrop, most);
  for (const code of [...kept]) {
    if (kept.length >= Math.min(most, LEAST_LIVELY)) break;
    if (addShadow(canvas, paints, code)) kept = choosePalette(canvas, paints, backdrop, most);
  }
  const [background, ...palette] = spread([backdrop, ...kept]);
  return { width, height, cells: assign(canvas, paints, [backdrop, ...kept]), palette, background };
}

function neighbours({ width, ink }: Canvas, cell: number): number[] {
  const beside = [];
  if (cell % width > 0) beside.push(cell - 1);
  if (cell % width < width - 1) beside.push(cell + 1);
  if (cell >= width) beside.push(cell - width);
  if (cell + width < ink.length) beside.push(cell + width);
  return beside;
}

/** Each cell's paint, once the devices of black and white are put into colour. */
function paintsOf(canvas: Canvas): Uint8Array {
  const { colours, roles, ink } = canvas;
  const isPupil = (cell: number): boolean => roles[cell] === Role.eye && ink[cell] === 1;
  return colours.map((code, cell) => {
    if (roles[cell] === Role.backdrop) return BACKGROUND;
    if (ink[cell]) return code;
    const around = neighbours(canvas, cell).filter((other) => ink[other]);
    if (roles[cell] === Role.eye) {
      const hasPupil = [-1, 0, 1].some((down) =>
        [-1, 0, 1].some((across) => isPupil(cell + down * canvas.width + across)),
      );
      const bare = !hasPupil && around.length > 1 && around.every((other) => LABS[colours[other]][0] > LIGHT_HEAD);
      return bare ? CODES.black : code;
    }
    // A seam has the colour of what it was cut from, and is needed only between parts of one colour.
    const isSeam = roles[cell] === Role.seam && around.length > 0 && around.every((other) => colours[other] === code);
    return isSeam ? SHADOWS[code] : code;
  });
}

function chooseBackdrop(canvas: Canvas, paints: Uint8Array): number {
  const outline = new Map<number, number>();
  let length = 0;
  paints.forEach((code, cell) => {
    if (code === BACKGROUND || !neighbours(canvas, cell).some((other) => paints[other] === BACKGROUND)) return;
    outline.set(code, (outline.get(code) ?? 0) + 1);
    length++;
  });
  const lost = (backdrop: number): number =>
    [...outline].reduce((sum, [code, cells]) => sum + (GAPS[backdrop][code] < CLEAR_CONTRAST ? cells : 0), 0);
  const candidates = [canvas.backdrop, ...SPARE_BACKDROPS].map((name) => CODES[name]);
  const least = Math.min(...candidates.map(lost));
  // A stray cell or two is not worth another sky.
  return candidates.find((backdrop) => lost(backdrop) <= least + length / 25) as number;
}

/** Takes, time after time, the paint that is missed most: one with a large claim, and unlike those taken. */
function choosePalette({ roles }: Canvas, paints: Uint8Array, backdrop: number, most: number): number[] {
  const claims = HEXES.map(() => 0);
  paints.forEach((code, cell) => {
    if (code !== BACKGROUND) claims[code] += WORTH[roles[cell]];
  });
  const bodies = HEXES.map(() => 0);
  paints.forEach((code, cell) => {
    if (isShape(roles[cell])) bodies[code]++;
  });
  const kept = [bodies.indexOf(Math.max(...bodies))];
  while (kept.length < most) {
    const missed = claims.map((claim, code) => {
      // A hole can stand in for an opening, but never for a part of the body.
      const gap = Math.min(...[...kept, ...(bodies[code] > 0 ? [] : [backdrop])].map((other) => GAPS[code][other]));
      return gap < SAME_COLOUR ? 0 : Math.sqrt(claim) * Math.min(gap, FULL_CONTRAST);
    });
    if (Math.max(...missed) === 0) break;
    kept.push(missed.indexOf(Math.max(...missed)));
  }
  return kept;
}

/** Darkens the underside of the thick parts in one paint. Says whether there were any. */
function addShadow({ width, height, roles }: Canvas, paints: Uint8Array, code: number): boolean {
  const depth = Math.ceil(Math.min(width, height) / 16);
  const isLit = (cell: number): boolean => paints[cell] === code && isShape(roles[cell]);
  const underside: number[] = [];
  for (let x = 0; x < width; x++) {
    let cell = paints.length - width + x;
    while (cell >= 0 && roles[cell] === Role.backdrop) cell -= width;
    if (!isLit(cell)) continue;
    let thickness = 1;
    while (thickness <= 2 * depth && isLit(cell - thickness * width)) thickness++;
    if (thickness > 2 * depth) for (let up = 0; up < depth; up++) underside.push(cell - up * width);
  }
  for (const cell of underside) paints[cell] = SHADOWS[code];
  return underside.length > 0;
}

/** Numbers each cell by its place in `kept`, which starts with the backdrop. A patch of one paint goes as a whole. */
function assign(canvas: Canvas, paints: Uint8Array, kept: readonly number[]): Uint8Array {
  const { roles } = canvas;
  const nearest = (code: number, allowed: (place: number) => boolean): number => {
    const gaps = kept.map((other, place) => (allowed(place) ? GAPS[code][other] : Number.POSITIVE_INFINITY));
    return gaps.indexOf(Math.min(...gaps));
  };
  const cells = paints.map((code, cell) => {
    if (code === BACKGROUND) return 0;
    if (kept.includes(code, 1)) return kept.indexOf(code, 1);
    return nearest(code, (place) => place > 0 || !isShape(roles[cell]));
  });
  // An eye, a window or a stripe whose paint was dropped must still stand out from what is around it.
  const done = new Uint8Array(cells.length);
  for (let first = 0; first < cells.length; first++) {
    if (done[first] || roles[first] === Role.backdrop || isShape(roles[first])) continue;
    if (kept.includes(paints[first], 1)) continue;
    const patch = [first];
    const around = kept.map(() => 0);
    done[first] = 1;
    for (const cell of patch) {
      for (const other of neighbours(canvas, cell)) {
        if (paints[other] !== paints[first]) around[cells[other]]++;
        else if (!done[other] && roles[other] === roles[first]) {
          done[other] = 1;
          patch.push(other);
        }
      }
    }
    const ground = around.indexOf(Math.max(...around));
    const place = nearest(paints[first], (other) => other !== ground);
    for (const cell of patch) cells[cell] = place;
  }
  return cells;
}

/** Steering draws the same few palettes many times over, and spreading one is slow. */
const spreads = new Map<string, string[]>();
const MOST_SPREADS = 5000;

function spread(codes: readonly number[]): string[] {
  const name = codes.join();
  const hexes = spreads.get(name) ?? spreadApart(codes.map((code) => HUES[code]));
  if (spreads.size >= MOST_SPREADS) spreads.clear();
  spreads.set(name, hexes);
  return hexes;
}
