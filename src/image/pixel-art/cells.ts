import type { Size } from '../../core/puzzle/size.js';
import { clamp } from '../field.js';
import { boxOfGrid, type Grid } from '../grid.js';
import { groupsBySize } from '../palette.js';
import { type Box, borderPixels, copied, partIn, type Raster, WHOLE_FRAME } from '../raster.js';
import { colourStep, wordsOf } from './edges.js';

/** Where a part of a raster, given in its pixels, lies on the source. */
export function frameOf(raster: Raster, part: Box): Box {
  return partIn(raster.frame ?? WHOLE_FRAME, part, raster);
}

/** One pixel for each cell: the one in its middle. Nearly clear pixels all become the same. */
export function cellsOf(raster: Raster, grid: Grid): Raster {
  const { width, height, xs, ys } = grid;
  const middle = (lines: readonly number[], cell: number, length: number): number =>
    clamp(Math.floor((lines[cell] + lines[cell + 1]) / 2), 0, length - 1);
  const words = wordsOf(raster);
  const cells = new Uint32Array(width * height).map((_, cell) => {
    const pixel =
      middle(ys, Math.floor(cell / width), raster.height) * raster.width + middle(xs, cell % width, raster.width);
    return raster.data[4 * pixel + 3] < FAINTEST_ALPHA ? 0 : words[pixel];
  });
  return { width, height, data: new Uint8Array(cells.buffer), pixelArt: true, frame: frameOf(raster, boxOfGrid(grid)) };
}

const FAINTEST_ALPHA = 16;

/** A part of a raster, in whole pixels. Where it reaches outside, it takes the colour of the pixel `paper`. */
export function partOf(raster: Raster, part: Box, paper = 0): Raster {
  const { width, height } = part;
  const words = wordsOf(raster);
  const cells = copied(words, raster, part, new Uint32Array(width * height).fill(words[paper]));
  return { ...raster, width, height, data: new Uint8Array(cells.buffer), frame: frameOf(raster, part) };
}

/** One pixel of each colour, the commonest colour first. */
export function colourSamplesOf(raster: Raster): number[] {
  const words = wordsOf(raster);
  return groupsBySize([...words.keys()], (pixel) => words[pixel]).map(([pixel]) => pixel);
}

/** Art of two tones is a puzzle as drawn. With more, there are other ways to draw it. */
export function isShaded(art: Raster): boolean {
  return colourSamplesOf(art).length > 2;
}

/** In levels. No artist picks two colours as near as `sign`, and JPEG moves one by up to `most`. */
const NOISE = { sign: 3, most: 36, tonesLookedAt: 64 };

/** Where resampling or a codec has scattered the colours, gathers each into the commonest one near it. */
export function withoutNoise(raster: Raster): Raster {
  const tones = colourSamplesOf(raster);
  const within = (levels: number, tone: number) => (other: number) =>
    other !== tone && colourStep(raster.data, tone, other) <= levels;
  if (!tones.slice(0, NOISE.tonesLookedAt).some((tone) => tones.some(within(NOISE.sign, tone)))) return raster;
  const words = wordsOf(raster);
  const kept: number[] = [];
  const merged = new Map<number, number>();
  for (const tone of tones) {
    const near = kept.find(within(NOISE.most, tone));
    if (near === undefined) kept.push(tone);
    merged.set(words[tone], words[near ?? tone]);
  }
  return { ...raster, data: new Uint8Array(words.map((word) => merged.get(word) ?? word).buffer) };
}

/** The smallest box that holds every pixel that passes a test. */
export function boundsWhere({ width, height }: Size, test: (pixel: number) => boolean): Box | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!test(y * width + x)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** In levels. Editors surround a canvas with some grey, and an artist frames a picture in black. */
const SURROUND = { mostTint: 24, lightest: 250, black: 16 };

/** The canvas inside an editor's surround: a grey that lies all round a rectangle and nowhere in it. */
export function withoutSurround(cells: Raster): Raster {
  const words = wordsOf(cells);
  const [red, green, blue, alpha] = cells.data;
  const [darkest, lightest] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  if (alpha < 255 || lightest - darkest > SURROUND.mostTint || darkest > SURROUND.lightest) return cells;
  const box = boundsWhere(cells, (cell) => words[cell] !== words[0]);
  if (box === undefined) return cells;
  const canvas = partOf(cells, box);
  const isFrame = lightest < SURROUND.black && box.left === 1 && box.top === 1;
  const onBothSides = (start: number, length: number, whole: number): boolean => start > 0 && start + length < whole;
  const around = onBothSides(box.left, box.width, cells.width) || onBothSides(box.top, box.height, cells.height);
  return around && !isFrame && !wordsOf(canvas).includes(words[0]) && colourSamplesOf(canvas).length > 1
    ? canvas
    : cells;
}

/** The share of a raster's border that has the colour of the pixel `tone`. */
export function shareOfBorder(raster: Raster, tone: number): number {
  const words = wordsOf(raster);
  const border = borderPixels(raster);
  return border.filter((pixel) => words[pixel] === words[tone]).length / border.length;
}
