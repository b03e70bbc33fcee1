import type { BoardView, Margins } from './board-view.js';
import { element, setVariables } from './dom.js';
import { load, save } from './storage.js';

// Cell sizes, in CSS pixels.
const LARGEST_FITTED = 52;
/** Below this, numbers can't be read, so the board scrolls instead. */
const SMALLEST_READ = 14;
/** What a finger can hit. A board that scrolls anyway gets it too. */
const SMALLEST_TOUCHED = 20;
const ZOOM = { least: 6, most: 72, step: 1.25 };
/** Clues stay in view while the grid scrolls, over at most this share of the screen. Longer ones lose their far end. */
const MOST_PINNED = 0.45;
const FRAME = 3;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Fits a board to the room that the screen leaves it, and scrolls it where it can't fit. */
export class Viewport {
  readonly root: HTMLElement;
  readonly scroller: HTMLElement;
  /** The side of a cell, in CSS pixels. */
  cell = SMALLEST_TOUCHED;
  private readonly observer = new ResizeObserver(() => this.resize());
  /** A zoom is remembered for grids of one size: what suits a 25×25 would make a 5×5 tiny. */
  private readonly zoomKey: string;
  private chosen: number | undefined;

  constructor(
    private readonly board: BoardView,
    private readonly resized: (scrolls: boolean) => void,
  ) {
    this.scroller = element('div', { class: 'scroller', tabindex: '-1' }, board.root);
    this.root = element('div', { class: 'viewport' }, this.scroller);
    this.zoomKey = `nonoforge-zoom:${board.game.width}x${board.game.height}`;
    const remembered = load(this.zoomKey);
    if (typeof remembered === 'number') this.chosen = withinZoom(remembered);
    this.observer.observe(this.root);
    this.scroller.addEventListener('scroll', () => board.flagCutClues(this.cluesInView()), { passive: true });
  }

  /** A step that passes the usual size stops there, so that the buttons always lead back to it. */
  zoomBy(steps: number): void {
    const [wanted, usual] = [this.cell * ZOOM.step ** steps, this.usualCell()];
    const { left, top, right, bottom } = this.gridInView();
    const passesUsual = (this.cell - usual) * (wanted - usual) < 0;
    this.zoomTo(passesUsual ? usual : wanted, { x: (left + right) / 2, y: (top + bottom) / 2 });
  }

  /** Zooms so that the part of the grid at `from` comes to lie at `to`. */
  zoomTo(cell: number, from: Point, to = from): void {
    const [before, was] = [this.board.grid.getBoundingClientRect(), this.cell];
    const wanted = withinZoom(cell);
    if (wanted !== was) {
      this.chosen = wanted === this.usualCell() ? undefined : wanted;
      save(this.zoomKey, this.chosen);
      this.resize();
    }
    const [after, scale] = [this.board.grid.getBoundingClientRect(), this.cell / was];
    this.scroller.scrollBy(after.x + (from.x - before.x) * scale - to.x, after.y + (from.y - before.y) * scale - to.y);
  }

  /** The part of the screen that shows cells: inside the scroller, and clear of the pinned clues. */
  gridInView(): DOMRect {
    const { x, y } = this.scroller.getBoundingClientRect();
    const corner = this.board.root.children[0].getBoundingClientRect();
    const [right, bottom] = [x + this.scroller.clientWidth, y + this.scroller.clientHeight];
    return new DOMRect(corner.right, corner.bottom, right - corner.right, bottom - corner.bottom);
  }

  /** How far a cell reaches out of view. It is negative at the left and at the top. */
  overhang(cell: number): Point {
    const [box, view] = [this.board.cells[cell].getBoundingClientRect(), this.gridInView()];
    const beyond = (before: number, after: number): number => (before < 0 ? before : Math.max(0, after));
    return {
      x: beyond(box.left - view.left, box.right - view.right),
      y: beyond(box.top - view.top, box.bottom - view.bottom),
    };
  }

  /** Scrolls no more than it must. `scrollIntoView` would also scroll a page that embeds this one. */
  bringIntoView(cell: number): void {
    const { x, y } = this.overhang(cell);
    this.scroller.scrollBy(x, y);
  }

  resize(): void {
    const { margins, root: board } = this.board;
    // A solved picture is only looked at, so it may be as small as it must.
    this.cell = board.classList.contains('solved') ? this.fittingCell() : (this.chosen ?? this.usualCell());
    const pinned = this.pinned();
    setVariables(board, {
      cell: `${this.cell}px`,
      'unpinned-left': margins.left - pinned.left,
      'unpinned-top': margins.top - pinned.top,
    });
    this.board.flagCutClues(this.cluesInView());
    this.resized(this.cell > this.fittingCell(Number.POSITIVE_INFINITY));
  }

  close(): void {
    this.observer.disconnect();
  }

  private fittingCell(largest = LARGEST_FITTED): number {
    const { margins, game } = this.board;
    const across = (this.root.clientWidth - FRAME) / (margins.left + game.width);
    const down = (this.root.clientHeight - FRAME) / (margins.top + game.height);
    return Math.max(1, Math.floor(Math.min(across, down, largest)));
  }

  private usualCell(): number {
    const smallest = matchMedia('(pointer: coarse)').matches ? SMALLEST_TOUCHED : SMALLEST_READ;
    const fitting = this.fittingCell();
    return fitting >= smallest ? fitting : SMALLEST_TOUCHED;
  }

  private pinned(): Margins {
    const { left, top } = this.board.margins;
    const most = (pixels: number): number => (pixels * MOST_PINNED) / this.cell;
    return { left: Math.min(left, most(this.root.clientWidth)), top: Math.min(top, most(this.root.clientHeight)) };
  }

  private cluesInView(): Margins {
    const [{ left, top }, pinned] = [this.board.margins, this.pinned()];
    return {
      left: Math.max(pinned.left, left - this.scroller.scrollLeft / this.cell),
      top: Math.max(pinned.top, top - this.scroller.scrollTop / this.cell),
    };
  }
}

function withinZoom(cell: number): number {
  return Math.max(ZOOM.least, Math.min(ZOOM.most, Math.round(cell)));
}
