import type { BoardView } from './board-view.js';
import type { Mark } from './marks.js';
import type { Viewport } from './viewport.js';

/** `move` leaves the cells alone, so that a finger scrolls a large grid. */
export type Tool = 'fill' | 'cross' | 'clear' | 'move';

/** What the pointer and the keys act on. */
export interface Controls {
  readonly board: BoardView;
  readonly viewport: Viewport;
  /** Undefined once the puzzle takes no more marks. */
  tool(): Tool | undefined;
  /** The mark that a tool makes now: in the chosen colour, and tentative if the player wants that. */
  markOf(tool: Exclude<Tool, 'move'>): Mark;
  /** The move is complete. A message tells the player why it did not do what they may have expected. */
  moved(message?: string): void;
  pointedAt(cell: number | undefined): void;
}

/** From `start` towards `end`, along whichever of its row and column is the nearer. */
export function straightLine(board: BoardView, start: number, end: number): number[] {
  const [from, to] = [board.placeOf(start), board.placeOf(end)];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [x, y] = Math.abs(across) >= Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
  const length = Math.max(Math.abs(across), Math.abs(down)) + 1;
  return Array.from({ length }, (_, step) => board.cellAt(from.x + step * x, from.y + step * y));
}
