// Changes to a painting. Cells are numbered row by row, and colours from 1, with 0 for the background.

import { draftOf } from '../../core/forge/admit.js';
import { cellsAllowed } from '../../core/forge/change-budget.js';
import { cellsBeside } from '../../core/forge/neighbours.js';
import { type Painting, pictureOfPainting } from '../../core/forge/painting.js';
import { repair } from '../../core/forge/repair.js';
import { Workpiece } from '../../core/forge/workpiece.js';
import { spreadApart, standardHues, WHITE } from '../../core/puzzle/palette.js';
import { pictureRows } from '../../core/puzzle/picture.js';
import { COLOURS } from '../../render/inks.js';

/** The most cells that a proposal may flip. More would be another picture. */
const MENDING_BUDGET = { percent: 6 };

/** The background first. */
export const huesOf = ({ palette = [COLOURS.ink], background = WHITE }: Painting): string[] => [background, ...palette];

export function painted(painting: Painting, cells: Iterable<number>, colour: number): Painting {
  const picture = pictureOfPainting(painting);
  for (const cell of cells) picture.cells[cell] = colour;
  return { ...painting, solution: pictureRows(picture) };
}

/** The cells of a straight line, so that a quick drag leaves no gaps. */
export function line(from: number, to: number, width: number): number[] {
  const [x, y] = [from % width, Math.floor(from / width)];
  const [across, down] = [(to % width) - x, Math.floor(to / width) - y];
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  const cellAt = (share: number): number => Math.round(y + share * down) * width + Math.round(x + share * across);
  return Array.from({ length: steps + 1 }, (_, at) => cellAt(at / steps));
}

/** The patch of one colour that holds a cell. */
export function patch(painting: Painting, start: number): number[] {
  const picture = pictureOfPainting(painting);
  const found = new Set([start]);
  for (const cell of found)
    for (const next of cellsBeside(picture, cell)) if (picture.cells[next] === picture.cells[start]) found.add(next);
  return [...found];
}

/** Gives a colour, or a new one, a hue. That is moved just far enough from the others for players to tell them apart. */
export function withHue(painting: Painting, colour: number, wanted?: string): Painting {
  const hues = huesOf(painting);
  const others = hues.filter((_, at) => at !== colour);
  hues[colour] = spreadApart([...others, wanted ?? standardHues(colour).palette[colour - 1]])[others.length];
  const [background, ...palette] = hues;
  return { solution: painting.solution.map((row) => row.replaceAll('#', 'a')), palette, background };
}

export interface Mending {
  readonly painting: Painting;
  readonly flips: readonly number[];
}

/** The few flips that would prove a painting. Cells that differ from `before` are the painter's, and go last. */
export function mended(painting: Painting, before: Painting): Mending | undefined {
  const picture = pictureOfPainting(painting);
  const piece = new Workpiece(draftOf(picture, pictureOfPainting(before)));
  if (!piece.solve() && !repair(piece, cellsAllowed(MENDING_BUDGET, picture))) return undefined;
  return { painting: { ...painting, solution: pictureRows(piece.picture) }, flips: piece.changedCells() };
}
