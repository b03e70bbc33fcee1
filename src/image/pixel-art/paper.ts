import { cluesOf } from '../../core/puzzle/clues.js';
import { solvePuzzle } from '../../core/solver/verdict.js';
import { LIMITS } from '../../support/limits.js';
import { type Box, colourAt, cornerPixels, lengthOf, type Raster, wholeBox } from '../raster.js';
import { isKey } from '../scene/backing.js';
import { boundsWhere, colourSamplesOf, partOf, shareOfBorder } from './cells.js';
import { wordsOf } from './edges.js';

/** The share of the border that a colour needs to be the paper: any colour, or white. */
const LEAST_BORDER = { any: 0.5, white: 0.1 };
const WHITE = 0.96;
/** A colour this far from grey is a choice of ink. */
const VIVID = 0.2;
/** In cells. A frame is one cell thick. */
const WIDE_MARGIN = 2;

/** A cell with the colour that the art is drawn on. Undefined where the art covers all of its canvas. */
function paperOf(cells: Raster): number | undefined {
  const tones = colourSamplesOf(cells);
  const clear = tones.find((tone) => cells.data[4 * tone + 3] === 0);
  if (clear !== undefined || tones.length === 1) return clear ?? tones[0];
  const lightness = (tone: number): number => colourAt(cells, tone)[0];
  if (tones.length === 2) {
    const [dark, light] = tones.sort((a, b) => lightness(a) - lightness(b));
    return isLightOnDark(cells, dark, light) ? dark : light;
  }
  const white = tones.find((tone) => lightness(tone) > WHITE && shareOfBorder(cells, tone) >= LEAST_BORDER.white);
  const words = wordsOf(cells);
  const corners = cornerPixels(cells);
  const inCorners = (tone: number): number => corners.filter((corner) => words[corner] === words[tone]).length;
  const isGround = (tone: number): boolean => inCorners(tone) === 4 || shareOfBorder(cells, tone) > LEAST_BORDER.any;
  const key = corners.find((corner) => isKey(colourAt(cells, corner)) && inCorners(corner) > 1);
  return key ?? white ?? corners.find(isGround);
}

/** In art of two tones dark is the ink, unless it lies round the light tone and more speaks for it being the paper. */
function isLightOnDark(cells: Raster, dark: number, light: number): boolean {
  const words = wordsOf(cells);
  const border = shareOfBorder(cells, dark);
  if (border <= LEAST_BORDER.any || cornerPixels(cells).some((corner) => words[corner] !== words[dark])) return false;
  const box = boundsWhere(cells, (cell) => words[cell] === words[light]) as Box;
  const inside = partOf(cells, box);
  const lightInside = wordsOf(inside).indexOf(words[light]);
  if (border === 1 && shareOfBorder(inside, lightInside) === 1) return false;
  if (!isNoGuess(cells, dark)) return border === 1 || isNoGuess(cells, light);
  const margin = Math.min(box.left, box.top, cells.width - box.left - box.width, cells.height - box.top - box.height);
  const [, redness, yellowness] = colourAt(cells, light);
  return margin >= WIDE_MARGIN || (margin > 0 && lengthOf(redness, yellowness) > VIVID);
}

function isNoGuess(art: Raster, ink: number): boolean {
  if (Math.max(art.width, art.height) > LIMITS.largestSideMade) return false;
  const words = wordsOf(art);
  const cells = Uint8Array.from(words, (word) => Number(word === words[ink]));
  return solvePuzzle(cluesOf({ width: art.width, height: art.height, cells }), { timeout: 0 }).verdict === 'no-guess';
}

/**
 * The art cut close, with a margin of its paper one cell wide, so that all who look for a ground at the border find
 * the same one. Art without paper gets a clear margin.
 */
export function onItsPaper(cells: Raster, paper = paperOf(cells)): Raster {
  const words = wordsOf(cells);
  const drawn = paper === undefined ? undefined : boundsWhere(cells, (cell) => words[cell] !== words[paper]);
  const { left, top, width, height } = drawn ?? wholeBox(cells);
  const framed = { left: left - 1, top: top - 1, width: width + 2, height: height + 2 };
  // There is no pixel -1, which leaves the margin clear.
  return { ...partOf(cells, framed, paper ?? -1), pixelArt: true };
}

/** The art itself, in what `onItsPaper` gives. */
export function insideMargin({ width, height }: Raster): Box {
  return { left: 1, top: 1, width: width - 2, height: height - 2 };
}
