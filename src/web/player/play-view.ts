import type { LineName } from '../../core/solver/board.js';
import { hintFrom } from '../../core/solver/explain/hint.js';
import { timeText } from '../../support/words.js';
import { adviceView, fitAdvice } from './advice.js';
import { BoardView } from './board-view.js';
import { readOut } from './clue-view.js';
import type { Controls } from './controls.js';
import type { Entry, PageData } from './data.js';
import { button, element, icon, isDialogOpen, showDialog } from './dom.js';
import { Game } from './game.js';
import { showHowToPlay } from './how-to-play.js';
import { keyOf, listenToKeys } from './keys.js';
import { BLACK, BLANK, CROSS, firm, isTentative, type Mark } from './marks.js';
import { listenToPinch } from './pinch.js';
import { listenToPointer } from './pointer.js';
import { loadProgress, type Progress, saveProgress } from './progress.js';
import { pictureOf } from './solved-picture.js';
import { onwardView, resultView, tellHost } from './solved-view.js';
import { Stopwatch } from './stopwatch.js';
import { phrasebook, say, sizeText, tierText } from './text.js';
import { Toolbox } from './toolbox.js';
import { Viewport } from './viewport.js';

export interface Sitting {
  readonly entry: Entry;
  readonly entries: readonly Entry[];
  readonly data: PageData;
  /** Shows this puzzle afresh, from what is saved. */
  reopen(): void;
}

const TICK = 250;

/** One puzzle in play. */
export class PlayView {
  readonly root: HTMLElement;
  readonly board: BoardView;
  private readonly game: Game;
  private readonly viewport: Viewport;
  private readonly toolbox: Toolbox;
  private readonly stopwatch: Stopwatch;
  private readonly closing = new AbortController();
  private readonly dialogs = new MutationObserver(() => this.runClock());
  private readonly ticker = setInterval(() => this.showTime(), TICK);
  private readonly clock = element('span', { class: 'timer', role: 'timer', 'aria-label': say('time') });
  private readonly status = element('p', { class: 'status', role: 'status' });
  private readonly readout = element('div', { class: 'readout', 'aria-hidden': 'true' });
  private readonly maybes = element('div', { class: 'maybes' });
  private readonly advice = element('div', { class: 'advice' }, this.status);
  private readonly toolbar = element('div', { class: 'toolbar' });
  private readonly undo = button(say('undo'), () => this.replay('undo'), { icon: 'undo', shortcut: say('undoKey') });
  private readonly redo = button(say('redo'), () => this.replay('redo'), { icon: 'redo', shortcut: say('redoKey') });
  private hints: number;
  private result: Progress['result'];
  private solved = false;

  constructor(private readonly sitting: Sitting) {
    const { puzzle } = sitting.entry;
    const saved = loadProgress(puzzle.id);
    this.hints = saved.hints;
    this.result = saved.result;
    this.stopwatch = new Stopwatch(saved.milliseconds);
    this.game = new Game(puzzle, saved.marks, saved.cleared);
    this.board = new BoardView(this.game);
    this.viewport = new Viewport(this.board, (scrolls) => {
      this.root.classList.toggle('scrolls', scrolls);
      if (!scrolls && this.toolbox.tool === 'move') this.toolbox.choose('fill');
    });
    this.toolbox = new Toolbox(this.board, sitting.data.letters ?? false, (lettered) => {
      this.root.classList.toggle('lettered', lettered);
      this.board.showLetters(lettered);
      this.viewport.resize();
    });
    this.root = element('main', { class: 'play' }, this.header(), this.viewport.root, this.panel());
    this.toolbox.showLetters();
    this.board.moveCursor(0);
    this.pointAt(this.board.linesAt(0));
    this.listen();
    this.runClock();
    this.update('');
  }

  /** For when the view is in the document, and so has a size. */
  restoreScroll(): void {
    this.viewport.resize();
    this.viewport.scroller.scrollTo(loadProgress(this.sitting.entry.puzzle.id).scroll);
  }

  /** `keep` is false where what is saved is newer than what is shown. */
  close(keep: boolean): void {
    if (keep) this.save();
    this.closing.abort();
    this.dialogs.disconnect();
    clearInterval(this.ticker);
    this.viewport.close();
  }

  private header(): HTMLElement {
    const { entry, entries, data } = this.sitting;
    const details = say('tierAndSize', { tier: tierText(entry.puzzle.tier), size: sizeText(entry.puzzle) });
    const name = element('h1', { dir: 'auto' }, entry.name);
    const heading = element('div', { class: 'name' }, name, element('p', { class: 'faint' }, details));
    const link = { class: 'button bare', href: '#', 'aria-label': say('allPuzzles'), title: say('allPuzzles') };
    const back = entries.some((other) => other !== entry) && element('a', link, icon('back'));
    const zoomOut = button(say('zoomOut'), () => this.viewport.zoomBy(-1), { icon: 'smaller', kind: 'bare' });
    const zoomIn = button(say('zoomIn'), () => this.viewport.zoomBy(1), { icon: 'larger', kind: 'bare' });
    const help = button(say('howToPlay'), () => showHowToPlay(data), { icon: 'help', kind: 'bare' });
    return element('header', {}, back, heading, this.clock, zoomOut, zoomIn, help);
  }

  private panel(): HTMLElement {
    const restart = button(say('restart'), () => this.askToRestart(), { icon: 'restart' });
    const help = button(say('hint'), () => this.giveHint(), { icon: 'hint', shortcut: 'H' });
    const actions = element('div', { class: 'actions' }, this.undo, this.redo, restart, help);
    const { palette, tools } = this.toolbox;
    this.toolbar.append(...(palette ? [palette] : []), tools, actions);
    this.maybes.append(
      button(say('keepMaybes'), () => this.changeAll(firm)),
      button(say('dropMaybes'), () => this.changeAll((mark) => (isTentative(mark) ? BLANK : mark))),
    );
    return element(
      'div',
      { class: 'panel' },
      element('div', { class: 'notes' }, this.readout, this.advice, this.maybes),
      this.toolbar,
    );
  }

  private listen(): void {
    const { board, viewport, toolbox } = this;
    const controls: Controls = {
      board,
      viewport,
      tool: () => (this.solved ? undefined : toolbox.tool),
      markOf: (tool) => toolbox.markOf(tool),
      moved: (message) => this.endMove(message),
      pointedAt: (cell) => (cell === undefined ? board.highlight('current', []) : this.pointAt(board.linesAt(cell))),
    };
    listenToPointer(controls);
    listenToKeys(controls);
    listenToPinch(viewport);
    const { signal } = this.closing;
    addEventListener('keydown', (event) => this.onShortcut(event), { signal });
    addEventListener('pagehide', () => this.save(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.save(), { signal });
    document.addEventListener('visibilitychange', () => this.runClock(), { signal });
    this.dialogs.observe(document.body, { childList: true });
  }

  private onShortcut(event: KeyboardEvent): void {
    if (this.solved || event.altKey || event.defaultPrevented || isDialogOpen()) return;
    const key = `${event.ctrlKey || event.metaKey ? 'ctrl+' : ''}${keyOf(event)}`;
    if (key === 'ctrl+y' || (key === 'ctrl+z' && event.shiftKey)) this.replay('redo');
    else if (key === 'ctrl+z') this.replay('undo');
    else if (key.startsWith('arrow')) this.board.focus();
    else if (event.repeat) return;
    else if (key === 'h') this.giveHint();
    else if (!this.toolbox.onKey(key)) return;
    event.preventDefault();
  }

  private pointAt(lines: readonly number[]): void {
    this.advice.classList.remove('long');
    this.board.highlight('current', lines);
    readOut(this.readout, this.game.clues, lines);
  }

  private replay(direction: 'undo' | 'redo'): void {
    this.game[direction]();
    this.endMove();
  }

  private changeAll(change: (mark: Mark) => Mark, message?: string): void {
    this.game.setAll(change);
    this.endMove(message);
    this.board.focus();
  }

  /** One move, so Undo takes it back. The clock runs on, since the player has still seen the puzzle. */
  private askToRestart(): void {
    if (this.game.isBlank) return;
    const clear = button(say('restartAnswer'), () => this.changeAll(() => BLANK, say('restarted')), {
      kind: 'primary',
    });
    const cancel = button(say('cancel'), () => undefined);
    showDialog(say('restartQuestion'), element('div', { class: 'onward' }, cancel, clear));
  }

  private giveHint(): void {
    const { game, board } = this;
    const crosses = game.usesCrosses;
    const found = hintFrom(phrasebook, game.clues, game.grid(), crosses);
    if (!('line' in found && found.line && found.cells)) return;
    const cells = found.cells.map(({ row, column, state, color = BLACK }) => {
      const cell = board.cellAt(column, row);
      game.set(cell, state === 'filled' ? color : crosses ? CROSS : BLANK);
      return cell;
    });
    this.hints++;
    if (board.words.usesLetters) this.toolbox.showLetters(true);
    this.endMove(found.message);
    if (this.solved) return;
    const numbered = ({ direction, index }: LineName): number => (direction === 'row' ? index : game.height + index);
    const lines = [found.line, ...(found.crossing ?? [])].map(numbered);
    const hadFocus = board.grid.contains(document.activeElement);
    board.moveCursor(cells[0]);
    if (hadFocus) board.focus();
    this.pointAt(lines);
    fitAdvice(this.advice);
    board.highlight('hinted', lines.slice(0, 1), cells);
    for (const cell of [cells[cells.length - 1], cells[0]]) this.viewport.bringIntoView(cell);
  }

  private endMove(message = ''): void {
    const wasSolved = this.solved;
    this.game.endMove();
    if (!wasSolved) this.update(message);
    if (!this.save() && this.status.textContent === '') this.status.textContent = say('notSaving');
    fitAdvice(this.advice);
    if (this.solved && !wasSolved) tellHost(this.sitting.entry, this.seconds(), this.hints);
  }

  private update(message: string): void {
    const { game, board } = this;
    board.refresh();
    const faulty = game.faultyLines();
    board.highlight('hinted', faulty);
    this.status.replaceChildren(
      ...adviceView(message || (faulty.length > 0 ? say('fullButWrong', { count: faulty.length }) : '')),
    );
    this.maybes.hidden = !game.marks.some(isTentative);
    // Unlike `disabled`, this leaves the focus where it is.
    this.undo.setAttribute('aria-disabled', String(!game.canUndo));
    this.redo.setAttribute('aria-disabled', String(!game.canRedo));
    if (game.isSolved) this.celebrate();
    this.showTime();
  }

  private runClock(): void {
    this.stopwatch.run(!document.hidden && !this.solved && !isDialogOpen());
  }

  /** `tune` takes no time of zero. */
  private seconds(): number {
    return Math.max(1, Math.floor(this.stopwatch.milliseconds / 1000));
  }

  private showTime(): void {
    const text = timeText(this.stopwatch.milliseconds / 1000);
    if (this.clock.textContent !== text) this.clock.textContent = text;
  }

  private save(): boolean {
    const { game, hints, result, sitting, viewport } = this;
    const marks = game.isBlank ? '' : game.marks.join('');
    const { milliseconds } = this.stopwatch;
    const scroll = { left: viewport.scroller.scrollLeft, top: viewport.scroller.scrollTop };
    return saveProgress(sitting.entry.puzzle.id, { marks, cleared: game.cleared, scroll, milliseconds, hints, result });
  }

  private celebrate(): void {
    const { board, hints, sitting } = this;
    const { entry, entries, data } = sitting;
    this.solved = true;
    this.runClock();
    if (this.result === undefined) {
      this.result = { seconds: this.seconds(), hints };
      // What follows counts this puzzle among the solved ones.
      this.save();
    }
    for (const view of [this.root, board.root]) view.classList.add('solved');
    board.root.append(pictureOf(entry.puzzle));
    board.grid.setAttribute('aria-readonly', 'true');
    board.highlight('current', []);
    const again = (): void => {
      this.close(false);
      saveProgress(entry.puzzle.id, { marks: '', milliseconds: 0, hints: 0, result: this.result });
      sitting.reopen();
    };
    // The status element stays in place, so that screen readers announce what it now says.
    this.status.replaceChildren(...resultView(entry, this.seconds(), hints));
    const focusIsLost = this.toolbar.contains(document.activeElement);
    this.maybes.hidden = true;
    this.toolbar.replaceWith(...onwardView(entry, entries, data, again));
    if (focusIsLost) board.focus();
    this.viewport.resize();
  }
}
