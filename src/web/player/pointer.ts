import type { BoardView } from './board-view.js';
import { type Controls, straightLine } from './controls.js';
import { element, setVariables } from './dom.js';
import { dragged, type Mark, pressed } from './marks.js';
import { say } from './text.js';
import type { Point } from './viewport.js';

/** In CSS pixels. A drag that has passed the last whole cell in view scrolls while it is this near the edge. */
const EDGE = 18;
/** In CSS pixels. A finger can't leave the screen, so this near its side counts as past every cell. */
const SCREEN_RIM = 6;
/** In cells. A press may roll this far over its cell's border, and still be no drag. */
const ROLL = 0.3;
/** In cells a second: at the edge itself, and at most. Slow enough to stop on a count. */
const SCROLL_SPEED = { atEdge: 7, most: 30 };
/** In seconds. A frame that comes late must not make the grid jump. */
const LONGEST_FRAME = 0.1;

interface Drag {
  readonly pointer: number;
  readonly start: number;
  readonly wanted: Mark;
  at: Point;
  /** The cells that it covers now. */
  cells: readonly number[];
  /** Once it has left its first cell it is no press, even if it comes back. */
  hasLeft: boolean;
  isScrolling?: boolean;
  /** It has met only marks that it passes over. */
  isIdle?: boolean;
}

/** Mouse, pen and touch: a press marks a cell, and a drag marks along its row or its column. */
export function listenToPointer(controls: Controls): void {
  const { board, viewport } = controls;
  const { grid, game } = board;
  const counter = element('output', { class: 'drag-length', 'aria-hidden': 'true', hidden: '' });
  viewport.root.append(counter);
  let drag: Drag | undefined;

  const follow = (held: Drag): void => {
    // Only cells in view are marked: the grid scrolls to bring up more.
    const view = viewport.gridInView();
    const x = Math.max(view.left + 1, Math.min(view.right - 1, held.at.x));
    const y = Math.max(view.top + 1, Math.min(view.bottom - 1, held.at.y));
    held.hasLeft ||= Math.max(...offsetOf(board, held).map(Math.abs)) > (0.5 + ROLL) * viewport.cell;
    const cells = straightLine(board, held.start, held.hasLeft ? board.cellUnder({ x, y }) : held.start);
    setVariables(counter, { x: `${x}px`, y: `${y}px` });
    if (cells.at(-1) === held.cells.at(-1)) return;
    held.cells = cells;
    game.dropMove();
    const before = cells.map((cell) => game.marks[cell]);
    const first = before[before[0] === held.wanted ? 1 : 0];
    const after = before.map((mark) => (held.hasLeft ? dragged(mark, held.wanted, first) : pressed(mark, held.wanted)));
    for (const [at, cell] of cells.entries()) game.set(cell, after[at]);
    held.isIdle = after.join() === before.join() && after.some((mark) => mark !== held.wanted);
    counter.hidden = !held.hasLeft;
    counter.textContent = String(cells.length);
    controls.pointedAt(cells.at(-1));
    board.refresh();
  };
  const scrollWith = (held: Drag, since: number, owed = 0): void => {
    requestAnimationFrame((now) => {
      if (drag !== held || !grid.isConnected) return;
      const { across, speed } = pullOf(controls, held);
      held.isScrolling = speed !== 0;
      // A scroller moves by whole pixels, so the fraction waits for the next frame.
      const due = owed + speed * viewport.cell * Math.max(0, Math.min(LONGEST_FRAME, (now - since) / 1000));
      const pixels = Math.trunc(due);
      viewport.scroller.scrollBy(across ? pixels : 0, across ? 0 : pixels);
      if (pixels !== 0) follow(held);
      scrollWith(held, now, due - pixels);
    });
  };
  const endDrag = (kept: boolean): void => {
    const message = kept && drag?.hasLeft && drag.isIdle ? say('passedOver') : '';
    drag = undefined;
    counter.hidden = true;
    if (!kept) game.dropMove();
    controls.moved(message);
  };

  grid.addEventListener('pointerdown', (event) => {
    const tool = controls.tool();
    if (drag !== undefined || tool === undefined || !event.isPrimary || ![0, 2].includes(event.button)) return;
    const start = board.cellUnder(event);
    if (tool === 'move') return controls.pointedAt(start);
    const other = tool === 'cross' ? 'fill' : 'cross';
    const wanted = controls.markOf(event.button === 2 || event.shiftKey ? other : tool);
    drag = { pointer: event.pointerId, start, wanted, at: event, cells: [], hasLeft: false };
    grid.setPointerCapture(event.pointerId);
    // A second finger, wherever it lands, means a pinch and not a mark.
    addEventListener('pointerdown', () => drag && grid.isConnected && endDrag(false), { capture: true, once: true });
    board.moveCursor(start);
    board.focus();
    follow(drag);
    scrollWith(drag, event.timeStamp);
  });
  grid.addEventListener('pointermove', (event) => {
    if (drag?.pointer === event.pointerId && controls.tool() !== undefined) {
      drag.at = event;
      follow(drag);
    } else if (event.pointerType !== 'touch') controls.pointedAt(board.cellUnder(event));
  });
  grid.addEventListener('pointerup', ({ pointerId }) => drag?.pointer === pointerId && endDrag(true));
  grid.addEventListener('pointercancel', ({ pointerId }) => drag?.pointer === pointerId && endDrag(false));
  grid.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && controls.pointedAt(undefined));
  // Otherwise a quick drag ends as a fling, which moves nothing but swallows the next tap on a button.
  grid.addEventListener('touchmove', (event) => drag && event.cancelable && event.preventDefault(), { passive: false });
  grid.addEventListener('contextmenu', (event) => event.preventDefault());
  // Screen readers and voice control send a click with no pointer.
  grid.addEventListener('click', ({ detail, target }) => {
    const [cell, tool] = [board.cells.indexOf(target as HTMLElement), controls.tool()];
    if (detail > 0 || cell < 0 || tool === undefined || tool === 'move') return;
    game.set(cell, pressed(game.marks[cell], controls.markOf(tool)));
    controls.moved();
  });
}

/** In CSS pixels: how far right of the middle of its first cell a drag is, and how far down. */
function offsetOf(board: BoardView, { start, at }: Drag): [right: number, down: number] {
  const { left, right, top, bottom } = board.cells[start].getBoundingClientRect();
  return [at.x - (left + right) / 2, at.y - (top + bottom) / 2];
}

/** How fast a drag scrolls along its line, in cells a second. It is negative towards the line's start. */
function pullOf({ board, viewport }: Controls, drag: Drag): { across: boolean; speed: number } {
  const { start, cells, at, hasLeft, isScrolling } = drag;
  const view = viewport.gridInView();
  const [right, down] = offsetOf(board, drag);
  const across = Math.abs(right) >= Math.abs(down);
  const [position, first, last] = across ? [at.x, view.left, view.right] : [at.y, view.top, view.bottom];
  const hidden = (cell: number): number => Math.abs(viewport.overhang(cell)[across ? 'x' : 'y']);
  const isPastView = position < first || position > Math.min(last, (across ? innerWidth : innerHeight) - SCREEN_RIM);
  const isOnItsWay = hasLeft && (isScrolling || isPastView || hidden(cells[cells.length - 1]) > 1);
  const depth = Math.min(0, position - first - EDGE) + Math.max(0, position - last + EDGE);
  const isOutward = depth * (across ? right : down) > 0 || hidden(start) > viewport.cell;
  const speed = Math.min(SCROLL_SPEED.most, (Math.abs(depth) / EDGE) * SCROLL_SPEED.atEdge);
  return { across, speed: isOnItsWay && isOutward ? Math.sign(depth) * speed : 0 };
}
