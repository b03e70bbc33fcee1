import type { Size } from '../../core/puzzle/size.js';
import { totalOf } from '../../core/solver/fits-clues.js';
import { NonoforgeError } from '../../support/errors.js';
import type { Box } from '../artwork.js';
import { HEAVY_LINE_EVERY, type Layout } from '../layout.js';
import { MILLIMETRE } from './paper.js';
import { printArea, type Sheet, turnedRoom } from './sheet.js';
import { type Part, splitOverPages } from './split.js';

/** In large print, this gives numbers of 16 points. */
const SHARED_CELL = { usual: 4.5 * MILLIMETRE, largePrint: 9.15 * MILLIMETRE };
const LARGEST_CELL = { usual: 8 * MILLIMETRE, largePrint: 13 * MILLIMETRE };
const MOST_IN_A_ROW = 3;
/** Three abreast need more, or puzzles of one size would come now in twos and now in threes. */
const CELL_IN_FULL_ROW = 5.5 * MILLIMETRE;
/** Where it saves no page, a puzzle is turned only for cells this many times as large. */
const WORTH_TURNING = 1.2;
const GAP = 7 * MILLIMETRE;
const WIDEST_GAP = 20 * MILLIMETRE;

/** In a bound book, this share of a row's spare height goes under its heading, so that pages are not top-heavy. */
const SINKAGE = 0.3;

/** A puzzle to place. */
export interface Item extends Layout {
  /** Its position among the items. */
  readonly index: number;
  /** The room that it needs above it, in points. */
  readonly heading: number;
  readonly smallestCell: number;
}

export interface Plan {
  readonly sheet: Sheet;
  readonly firstPage: number;
  /** What each part of a divided puzzle adds to its heading. */
  readonly partNote: number;
  /** Puzzles share a page only while their cells stay this large. */
  readonly sharedCell: number;
}

/** A puzzle, or one part of a large one, on a page. */
export interface Placement {
  readonly index: number;
  /** Where its heading starts, and the width that it may take. */
  readonly slot: Omit<Box, 'height'>;
  readonly cell: number;
  /** How far below the top of the heading the artwork starts. */
  readonly drop: number;
  readonly part?: Part;
}

export interface PuzzlePage {
  readonly turned?: boolean;
  /** None on a page that only moves a spread on to facing pages. */
  readonly placements: readonly Placement[];
}

type Row = readonly Item[];

export function sharedCellOf({ largePrint }: Sheet, smallestCell: number): number {
  return Math.max(smallestCell, SHARED_CELL[largePrint ? 'largePrint' : 'usual']);
}

function largestCellOf({ sheet, sharedCell }: Plan): number {
  return Math.max(sharedCell, LARGEST_CELL[sheet.largePrint ? 'largePrint' : 'usual']);
}

/** Lays puzzles out in order, several to a page where they are small. No cell is under its `smallestCell`. */
export function paginate(items: readonly Item[], plan: Plan): PuzzlePage[] {
  const { sheet, firstPage, sharedCell } = plan;
  const area = printArea(sheet);
  const pages: PuzzlePage[] = [];
  let rows: Row[] = [];
  const endPage = (): void => {
    if (rows.length > 0) pages.push({ placements: fillPage(rows, area, plan) });
    rows = [];
  };
  for (let next = 0; next < items.length; ) {
    if (cellInRow([items[next]], area) < items[next].smallestCell) {
      endPage();
      const parts = splitPages(items[next], plan);
      // Printed on both sides, a left and a right half must face each other, not share a leaf.
      const startsOnRight = (firstPage + pages.length) % 2 === 1;
      if (startsOnRight && parts[0].placements[0].part?.across === 2) pages.push({ placements: [] });
      for (const page of parts) pages.push(page);
      next++;
      continue;
    }
    let row = items.slice(next, next + MOST_IN_A_ROW);
    if (row.length === MOST_IN_A_ROW && cellInRow(row, area) < CELL_IN_FULL_ROW) row = row.slice(0, -1);
    while (row.length > 1 && cellInRow(row, area) < sharedCell) row = row.slice(0, -1);
    if (heightOf([...rows, row], area, sharedCell) > area.height) endPage();
    rows.push(row);
    next += row.length;
  }
  endPage();
  return pages;
}

/** The largest cell at which a row fits on an empty page. */
function cellInRow(row: Row, area: Size): number {
  const across = (area.width - GAP * (row.length - 1)) / totalOf(row.map(({ width }) => width));
  return Math.min(across, (area.height - headingOf(row)) / tallest(row));
}

function headingOf(row: Row): number {
  return Math.max(...row.map(({ heading }) => heading));
}

/** The grids of a row start level, under the deepest of their clues. */
function deepestClues(row: Row): number {
  return Math.max(...row.map(({ top }) => top));
}

function tallest(row: Row): number {
  return deepestClues(row) + Math.max(...row.map(({ height, top }) => height - top));
}

function heightOf(rows: readonly Row[], area: Size, cell: number): number {
  const heights = rows.map((row) => headingOf(row) + tallest(row) * Math.min(cell, cellInRow(row, area)));
  return totalOf(heights) + GAP * (rows.length - 1);
}

/** Grows the cells until the page is full, and spreads what room is left between the rows. */
function fillPage(rows: readonly Row[], area: Size, plan: Plan): Placement[] {
  const { sharedCell } = plan;
  let largest = largestCellOf(plan);
  while (largest > sharedCell && heightOf(rows, area, largest) > area.height + 1e-6) {
    largest = Math.max(sharedCell, largest - 0.1);
  }
  const spare = area.height - heightOf(rows, area, largest);
  const gap = Math.min(WIDEST_GAP, GAP + spare / rows.length);
  const sinkage = plan.sheet.gutter === undefined ? 0 : Math.min(WIDEST_GAP, (spare * SINKAGE) / rows.length);
  let y = 0;
  return rows.flatMap((row) => {
    const cell = Math.min(largest, cellInRow(row, area));
    let x = 0;
    const placements = slotWidths(row, cell, area).map((width, position) => {
      const slot = { x, y, width };
      x += width + GAP;
      const { index, top } = row[position];
      return { index, slot, cell, drop: headingOf(row) + sinkage + (deepestClues(row) - top) * cell };
    });
    y += headingOf(row) + tallest(row) * cell + gap;
    return placements;
  });
}

/** As near to equal as the puzzles' own widths allow, so that columns line up from row to row. */
function slotWidths(row: Row, cell: number, area: Size): number[] {
  const needed = row.map(({ width }) => width * cell);
  let room = area.width - GAP * (row.length - 1);
  let sharing = row.length;
  for (const width of needed.toSorted((a, b) => b - a)) {
    if (sharing === 1 || width <= room / sharing) break;
    room -= width;
    sharing--;
  }
  return needed.map((width) => Math.max(width, room / sharing));
}

/** Whether a puzzle fits one page, upright or turned. */
export function fitsWhole(item: Item, sheet: Sheet): boolean {
  return [printArea(sheet), turnedRoom(sheet)].some((area) => cellInRow([item], area) >= item.smallestCell);
}

/** A puzzle too large for an upright page is turned, or cut into parts, whichever keeps its clues on fewer pages. */
function splitPages(item: Item, plan: Plan): PuzzlePage[] {
  const { index, smallestCell } = item;
  const [upright, turned] = [printArea(plan.sheet), turnedRoom(plan.sheet)].map(({ width, height }, side) => {
    const whole = cellInRow([item], { width, height }) >= smallestCell;
    const drop = item.heading + (whole ? 0 : plan.partNote);
    const most = Math.min(width, height - drop) / HEAVY_LINE_EVERY;
    if (!whole && most < smallestCell) {
      const advice = `choose a larger --paper, or at most ${Math.max(1, Math.floor(most / MILLIMETRE))}`;
      throw new NonoforgeError(`--min-cell: a page has no room for ${HEAVY_LINE_EVERY} such cells; ${advice}`);
    }
    const parts = splitOverPages(item, { width, height: height - drop }, smallestCell);
    const cell = Math.min(
      largestCellOf(plan),
      ...parts.flatMap((part) => [width / part.width, (height - drop) / part.height]),
    );
    const pages = parts.map((part) => ({
      turned: side === 1,
      placements: [{ index, slot: { x: 0, y: 0, width }, cell, drop, part: whole ? undefined : part }],
    }));
    return { pages, cell, clued: Number(parts[0].clued) };
  });
  const gain =
    turned.clued - upright.clued ||
    upright.pages.length - turned.pages.length ||
    turned.cell - upright.cell * WORTH_TURNING;
  return (gain > 0 ? turned : upright).pages;
}
