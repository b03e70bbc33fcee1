import type { Size } from '../../core/puzzle/size.js';
import type { Box } from '../artwork.js';
import { INCH, MILLIMETRE } from './paper.js';

/** What decides the shape of every page. */
export interface Sheet {
  readonly paper: Size;
  /** The inside margin of a bound book. Loose sheets have none. */
  readonly gutter?: number;
  readonly largePrint: boolean;
}

/** The least inside margin that Amazon KDP takes, by the thickness of the book. */
const BINDINGS = [
  { pages: 150, inches: 0.375 },
  { pages: 300, inches: 0.5 },
  { pages: 500, inches: 0.625 },
  { pages: 700, inches: 0.75 },
  { pages: 828, inches: 0.875 },
] as const;
export const FEWEST_BOUND_PAGES = 24;
export const MOST_BOUND_PAGES = BINDINGS[BINDINGS.length - 1].pages;
/** A pencil needs more room by the spine than an eye does. */
const ROOM_TO_WRITE = 0.25 * INCH;
const TRIMMED_MARGIN = 0.45 * INCH;
const MARGIN = 14 * MILLIMETRE;
/** Taken from the bottom of the page for its number. */
const FOOTER = { usual: 6 * MILLIMETRE, largePrint: 9 * MILLIMETRE };

export const SMALLEST_TYPE = 7;
const SMALLEST_LARGE_TYPE = 16;
/** Large print keeps this share of the differences between sizes, so that headings still fit. */
const LARGE_TYPE_SPREAD = 0.6;

export function gutterFor(pages: number): number {
  const { inches } = BINDINGS.find((binding) => pages <= binding.pages) ?? BINDINGS[BINDINGS.length - 1];
  return inches * INCH + ROOM_TO_WRITE;
}

/** The part of a page that holds its content. Odd pages lie to the right of the spine. */
export function printArea({ paper, gutter, largePrint }: Sheet, page = 1): Box {
  const [inside, outside] = gutter === undefined ? [MARGIN, MARGIN] : [gutter, TRIMMED_MARGIN];
  return {
    x: page % 2 === 1 ? inside : outside,
    y: MARGIN,
    width: paper.width - inside - outside,
    height: paper.height - 2 * MARGIN - FOOTER[largePrint ? 'largePrint' : 'usual'],
  };
}

/** A loose sheet can lie on its side. */
export function onItsSide(sheet: Sheet): Sheet {
  return { ...sheet, paper: { width: sheet.paper.height, height: sheet.paper.width } };
}

/** The room for a puzzle that is turned. The pages of a bound book all stand upright, so there only the content turns. */
export function turnedRoom(sheet: Sheet): Size {
  if (sheet.gutter === undefined) return printArea(onItsSide(sheet));
  const { width, height } = printArea(sheet);
  return { width: height, height: width };
}

export function typeSize({ largePrint }: Sheet, size: number): number {
  return largePrint ? Math.max(size, SMALLEST_LARGE_TYPE + (size - SMALLEST_TYPE) * LARGE_TYPE_SPREAD) : size;
}
