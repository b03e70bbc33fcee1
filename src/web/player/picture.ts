import { drawAnswer } from '../../render/artwork.js';
import { COLOURS } from '../../render/inks.js';
import { answerTo } from './answer.js';
import type { PagePuzzle } from './data.js';
import { element } from './dom.js';

/** The solved picture, one pixel a cell, in its colours where it has them. */
export function pictureOf(puzzle: PagePuzzle): HTMLCanvasElement {
  const canvas = element('canvas', { class: 'picture', 'aria-hidden': 'true' });
  canvas.width = puzzle.columns.length;
  canvas.height = puzzle.rows.length;
  const context = canvas.getContext('2d');
  if (context === null) return canvas;
  context.fillStyle = COLOURS.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const { colour, thickness, boxes } of drawAnswer({ ...puzzle, ...answerTo(puzzle) }).layers) {
    context.fillStyle = colour;
    if (thickness === undefined) for (const { x, y, width, height } of boxes) context.fillRect(x, y, width, height);
  }
  return canvas;
}
