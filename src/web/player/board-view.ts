import { clueAt } from '../../core/puzzle/clues.js';
import { colourAt } from '../../core/puzzle/palette.js';
import { Wording } from '../../core/solver/explain/wording.js';
import * as layout from '../../render/layout.js';
import { textColourOn } from '../../support/colour.js';
import { clueDepth, LETTER_WIDTH, numbersView, paint } from './clue-view.js';
import { element, setVariables } from './dom.js';
import { finishedNumbers, type Game } from './game.js';
import { BLACK, BLANK, CROSS, firm, isTentative, type Mark } from './marks.js';
import { phrasebook, say } from './text.js';

/** In cells: how much of the board the clues take, beside the grid and above it. */
export interface Margins {
  readonly left: number;
  readonly top: number;
}

/** A game's clues and cells as elements, sized by the CSS variable `--cell`. Lines are numbered rows first. */
export class BoardView {
  readonly root: HTMLElement;
  readonly grid: HTMLElement;
  readonly cells: HTMLElement[] = [];
  readonly words: Wording;
  margins: Margins = { left: 0, top: 0 };
  /** The one cell that the keyboard acts on. */
  cursor = 0;
  private readonly clues: HTMLElement[];
  private depths: number[] = [];
  private readonly shown: (Mark | undefined)[] = [];

  constructor(readonly game: Game) {
    const { clues, width, height } = game;
    this.words = new Wording(clues, phrasebook);
    this.clues = Array.from({ length: height + width }, (_, line) =>
      element('div', { class: 'clue' }, ...numbersView(clues, line)),
    );
    const label = say('grid', { columns: width, rows: height });
    this.grid = element('div', { class: 'grid', role: 'grid', 'aria-label': label });
    for (const y of clues.rows.keys()) this.grid.append(this.rowOf(y));
    // Screen readers get the clues with each cell instead.
    const strip = (name: string, lines: readonly HTMLElement[]): HTMLElement =>
      element('div', { class: name, 'aria-hidden': 'true' }, ...lines);
    const [rows, columns] = [this.clues.slice(0, height), this.clues.slice(height)];
    const strips = [strip('corner', []), strip('column-clues', columns), strip('row-clues', rows)];
    this.root = element('div', { class: clues.palette ? 'board coloured' : 'board' }, ...strips, this.grid);
    setVariables(this.root, { number: layout.NUMBER_SIZE, pitch: layout.NUMBER_PITCH, padding: layout.CLUE_PADDING });
    const ground = clues.background;
    if (ground !== undefined) setVariables(this.root, { ground, 'on-ground': textColourOn(ground) });
    this.showLetters(false);
    this.refresh();
  }

  showLetters(lettered: boolean): void {
    const { clues, height } = this.game;
    this.depths = this.clues.map((_, line) => clueDepth(clues, line, lettered));
    const deepest = (depths: readonly number[]): number => Math.max(...depths) + layout.CLUE_PADDING;
    this.margins = { left: deepest(this.depths.slice(0, height)), top: deepest(this.depths.slice(height)) };
    setVariables(this.root, { ...this.margins, letter: lettered ? LETTER_WIDTH : 0 });
    this.root.classList.toggle('lettered', lettered);
  }

  /** Flags the clues of which some numbers lie beyond the part of each margin that is in view. */
  flagCutClues(visible: Margins): void {
    // Set on the strips, since a variable on the root would restyle every cell at each scroll.
    const [, columns, rows] = this.root.children as HTMLCollectionOf<HTMLElement>;
    setVariables(rows, { 'visible-left': visible.left });
    setVariables(columns, { 'visible-top': visible.top });
    for (const [line, clue] of this.clues.entries()) {
      const room = line < this.game.height ? visible.left : visible.top;
      clue.classList.toggle('cut', this.depths[line] > room + layout.CLUE_PADDING);
    }
  }

  /** Brings the cells and the dimming of clues into line with the game. */
  refresh(): void {
    const { game } = this;
    const changed = new Set<number>();
    game.marks.forEach((mark, cell) => {
      if (this.shown[cell] === mark) return;
      this.shown[cell] = mark;
      this.showMark(cell, mark);
      for (const line of this.linesAt(cell)) changed.add(line);
    });
    for (const line of changed) {
      const finished = finishedNumbers(clueAt(game.clues, line), game.line(line));
      for (const [run, done] of finished.entries()) this.clues[line].children[run].classList.toggle('done', done);
    }
  }

  placeOf(cell: number): { x: number; y: number } {
    return { x: cell % this.game.width, y: Math.floor(cell / this.game.width) };
  }

  /** The row and the column that cross at a cell. */
  linesAt(cell: number): [row: number, column: number] {
    const { x, y } = this.placeOf(cell);
    return [y, this.game.height + x];
  }

  /** The cell at a place, or the nearest one where that is off the grid. */
  cellAt(x: number, y: number): number {
    const { width, height } = this.game;
    const within = (at: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(at)));
    return within(y, height) * width + within(x, width);
  }

  cellUnder(point: { readonly x: number; readonly y: number }): number {
    const { left, top, width, height } = this.cells[0].getBoundingClientRect();
    return this.cellAt((point.x - left) / width, (point.y - top) / height);
  }

  moveCursor(cell: number): void {
    this.cells[this.cursor].removeAttribute('tabindex');
    this.cursor = cell;
    this.cells[cell].tabIndex = 0;
    const { x, y } = this.placeOf(cell);
    const [rowClue, columnClue] = this.linesAt(cell).map((line) => this.words.clue(clueAt(this.game.clues, line)));
    const description = say('cellClues', { row: y + 1, rowClue, column: x + 1, columnClue });
    this.cells[cell].setAttribute('aria-description', description);
  }

  focus(): void {
    this.cells[this.cursor].focus({ preventScroll: true });
  }

  /** Highlights some lines' clues and some cells, in place of the last of that kind. */
  highlight(kind: 'current' | 'hinted', lines: readonly number[], cells: readonly number[] = []): void {
    for (const lit of this.root.querySelectorAll(`.${kind}`)) lit.classList.remove(kind);
    for (const line of lines) this.clues[line].classList.add(kind);
    for (const cell of cells) this.cells[cell].classList.add(kind);
  }

  private showMark(cell: number, mark: Mark): void {
    const [view, plain] = [this.cells[cell], firm(mark)];
    const kind = plain === BLANK ? 'blank' : plain === CROSS ? 'crossed' : 'filled';
    const isColour = kind === 'filled' && plain !== BLACK;
    if (isColour) paint(view, this.game.clues, plain);
    view.dataset.mark = isTentative(mark) ? `maybe-${kind}` : kind;
    const { x, y } = this.placeOf(cell);
    const values = { row: y + 1, column: x + 1, mark: isColour ? this.words.name(colourAt(plain), 'cell') : say(kind) };
    view.setAttribute('aria-label', say(isTentative(mark) ? 'cellMaybe' : 'cell', values));
  }

  private rowOf(y: number): HTMLElement {
    const { width, height } = this.game;
    const row = element('div', { role: 'row', class: layout.isHeavyLine(y + 1, height) ? 'heavy' : '' });
    for (let x = 0; x < width; x++) {
      const classes = layout.isHeavyLine(x + 1, width) ? 'cell heavy' : 'cell';
      this.cells.push(row.appendChild(element('div', { role: 'gridcell', class: classes })));
    }
    return row;
  }
}
