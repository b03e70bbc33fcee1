import { type Answer, cellLayers } from '../../render/artwork.js';
import { COLOURS } from '../../render/inks.js';

/** Paints a solved picture, one pixel a cell, in its colours where it has them. */
export function paintAnswer(canvas: HTMLCanvasElement, answer: Answer): HTMLCanvasElement {
  const grid = { x: 0, y: 0, width: answer.solution[0].length, height: answer.solution.length };
  [canvas.width, canvas.height] = [grid.width, grid.height];
  const context = canvas.getContext('2d');
  if (context === null) return canvas;
  for (const { colour, boxes } of [{ colour: COLOURS.paper, boxes: [grid] }, ...cellLayers(answer, grid)]) {
    context.fillStyle = colour;
    for (const { x, y, width, height } of boxes) context.fillRect(x, y, width, height);
  }
  return canvas;
}
