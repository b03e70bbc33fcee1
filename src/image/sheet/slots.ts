import type { Layout } from '../controls.js';
import { ImageFault } from '../decode/fault.js';
import type { OpenImage } from '../decode/open-image.js';
import { groupsBySize } from '../palette.js';
import { boundsWhere } from '../pixel-art/cells.js';
import { withoutCheckerboard } from '../pixel-art/checkerboard.js';
import { ALIKE, colourStep, wordsOf } from '../pixel-art/edges.js';
import { type Box, colourAt, partIn, type Raster } from '../raster.js';
import { type Axis, axesOf, plainLines, type Span } from './lines.js';

/** Where one sprite lies on a sheet. */
export interface Slot {
  /** Counted from 1, row by row, the empty slots included. */
  readonly number: number;
  readonly box: Box;
  /** The sheet's ground, as `wordsOf` gives a pixel. */
  readonly paper: number;
}

const MOST_PIXELS_READ = 4096;
const LEAST_SLOT_PIXELS = 3;
/** How far a cut may move from its even place, as a share of a slot: to a gutter's line, and to a blank one. */
const REACH = { gutter: 0.2, blank: 0.4 };

type SlottedAxis = Axis & { readonly slots: number };

/** The slots of a sheet that hold something, without the gutters between them. */
export async function slotsOf(image: OpenImage, part: Box, { columns, rows }: Layout): Promise<Slot[]> {
  const read = await image.read(part, MOST_PIXELS_READ);
  const raster = withoutCheckerboard(read) ?? read;
  const { width, height, data } = raster;
  if (Math.min(width / columns, height / rows) < LEAST_SLOT_PIXELS) {
    throw new ImageFault(
      'bad-crop',
      `at ${width}×${height} it is too small for ${columns}x${rows} sprites; check --sheet`,
    );
  }
  const ground = groundOf(raster, { columns, rows });
  const alike = (one: number, other: number): boolean => colourStep(data, one, other) <= ALIKE;
  const axes = axesOf(raster).map((axis, index) => ({ ...axis, slots: [columns, rows][index] }));
  const plain = axes.map((axis) => plainLines(raster, axis));
  const plainOnes = (ofGround: boolean): boolean[][] =>
    axes.map(({ pixel }, axis) =>
      plain[axis].map((isPlain, line) => isPlain && alike(pixel(line, 0), ground) === ofGround),
    );
  // A gutter of its own colour runs right across the sheet, near every cut.
  const [ruled, blank] = [false, true].map(plainOnes);
  const onGutters = axes.map((axis, index) => cutsOf(axis, ruled[index], REACH.gutter));
  const hasGutters = onGutters.every((cuts) => !cuts.includes(undefined)) && columns * rows > 1;
  const [across, down] = axes.map((axis, index): Span[] => {
    const found = hasGutters ? onGutters[index] : cutsOf(axis, blank[index], REACH.blank);
    const cuts = [0, ...found.map((cut, before) => cut ?? evenCut(axis, before + 1)), axis.lines];
    return cuts
      .slice(1)
      .map((end, slot) => (hasGutters ? withoutGutters([cuts[slot], end], ruled[index]) : [cuts[slot], end]));
  });
  const paper = wordsOf(raster)[ground];
  return down.flatMap(([top, bottom], row) =>
    across.flatMap(([left, right], column) => {
      const box = { left, top, width: right - left, height: bottom - top };
      const isInked = (cell: number): boolean =>
        !alike((top + Math.floor(cell / box.width)) * width + left + (cell % box.width), ground);
      if (boundsWhere(box, isInked) === undefined) return [];
      return { number: row * columns + column + 1, box: partIn(part, box, raster), paper };
    }),
  );
}

function evenCut({ lines, slots }: SlottedAxis, cut: number): number {
  return Math.round((cut * lines) / slots);
}

/** For each cut between slots, the nearest place that has a free line on one side. */
function cutsOf(axis: SlottedAxis, free: readonly boolean[], reach: number): (number | undefined)[] {
  return Array.from({ length: axis.slots - 1 }, (_, before) => {
    const even = evenCut(axis, before + 1);
    for (let by = 0; by <= (reach * axis.lines) / axis.slots; by++) {
      const cut = [even - by, even + by].find((at) => free[at - 1] || free[at]);
      if (cut !== undefined) return cut;
    }
    return undefined;
  });
}

function withoutGutters([start, end]: Span, gutter: readonly boolean[]): Span {
  let [from, to] = [start, end];
  while (from < to && gutter[from]) from++;
  while (from < to && gutter[to - 1]) to--;
  return [from, to];
}

/** Where in a slot its ground is looked for, as shares of its side: clear of a gutter, and of most sprites. */
const CORNERS = [0.15, 0.85];
/** The shares of those corners at which clear ones, or else white ones, are the ground though others are commoner. */
const GROUND = { clear: 0.1, white: 0.4, whiteLight: 0.9 };

/** A pixel of the colour that the sprites stand on. */
function groundOf(raster: Raster, { columns, rows }: Layout): number {
  const { width, height, data } = raster;
  const spots = (slots: number, length: number): number[] =>
    Array.from({ length: slots }, (_, slot) =>
      CORNERS.map((share) => Math.floor(((slot + share) * length) / slots)),
    ).flat();
  const corners = spots(rows, height).flatMap((y) => spots(columns, width).map((x) => y * width + x));
  const words = wordsOf(raster);
  const clear = corners.filter((pixel) => data[4 * pixel + 3] === 0);
  if (clear.length >= GROUND.clear * corners.length) return clear[0];
  const ranked = groupsBySize(corners, (pixel) => words[pixel]);
  const white = ranked.find(
    (tone) => tone.length >= GROUND.white * corners.length && colourAt(raster, tone[0])[0] > GROUND.whiteLight,
  );
  return (white ?? ranked[0])[0];
}
