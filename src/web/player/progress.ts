import { answerTo } from './answer.js';
import type { Entry, PagePuzzle } from './data.js';
import { button, element } from './dom.js';
import { load, save } from './storage.js';
import { say } from './text.js';

/** What the browser keeps of one puzzle. */
export interface Progress {
  /** One character a cell, or nothing where no cell is marked. */
  readonly marks: string;
  /** The marks before the move that left the grid blank. */
  readonly cleared?: string;
  /** How far the grid was scrolled, in CSS pixels. */
  readonly scroll?: { readonly left?: number; readonly top?: number };
  readonly milliseconds: number;
  readonly hints: number;
  /** The first solve. A second one, with the picture known, says nothing of the puzzle. */
  readonly result?: { readonly seconds: number; readonly hints: number };
}

const PREFIX = 'nonoforge:';
const PLAYER_KEY = 'nonoforge-player';
const UNTOUCHED: Progress = { marks: '', milliseconds: 0, hints: 0 };

/** Kept by the puzzle's id, so it carries over to tomorrow's export of the same calendar. */
export function loadProgress(id: string): Progress {
  const { marks, cleared, scroll, milliseconds, hints, result } = (load(PREFIX + id) ?? {}) as Partial<Progress>;
  if (typeof marks !== 'string' || !isCount(milliseconds) || !isCount(hints)) return UNTOUCHED;
  return {
    marks,
    cleared: typeof cleared === 'string' ? cleared : undefined,
    scroll: { left: Number(scroll?.left), top: Number(scroll?.top) },
    milliseconds,
    hints,
    result: isCount(result?.seconds) && isCount(result.hints) ? result : undefined,
  };
}

/** Returns false where it will last only until the page is closed. */
export function saveProgress(id: string, progress: Progress): boolean {
  return save(PREFIX + id, progress);
}

export function isSolved({ puzzle }: Entry): boolean {
  return loadProgress(puzzle.id).result !== undefined;
}

/** A name would give the picture away, so it waits for the solve, and a mosaic's for its last tile. */
export function earnedTitle(entry: Entry): string {
  return ((entry.tiles ?? [entry]).every(isSolved) && answerTo(entry.puzzle).title) || '';
}

/** Calls back when another tab changes a puzzle's progress. */
export function watchProgress(changed: (id: string) => void): void {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)));
}

function isCount(value: unknown): value is number {
  return typeof value === 'number' && value >= 0;
}

/** Lets `tune` compare one player's times. It is made at the first download, and its letter keeps it text in a spreadsheet. */
function playerId(): string {
  const stored = String(load(PLAYER_KEY));
  const id = /^p\d+$/.test(stored) ? stored : `p${crypto.getRandomValues(new Uint32Array(2)).join('')}`;
  save(PLAYER_KEY, id);
  return id;
}

/** One row a solved puzzle. A cell is an id, a date or a number, so a spreadsheet finds no formula in any. */
function timesCsv(puzzles: readonly PagePuzzle[]): string {
  const player = playerId();
  const rows = puzzles.flatMap(({ id, date = '' }) => {
    const { result } = loadProgress(id);
    return result === undefined ? [] : [`"${id}",${date},${result.seconds},${result.hints},${player}`];
  });
  return ['id,date,seconds,hints,player', ...new Set(rows), ''].join('\r\n');
}

export function timesButton(puzzles: readonly PagePuzzle[]): HTMLButtonElement {
  const download = (): void => {
    const href = `data:text/csv;charset=utf-8,${encodeURIComponent(timesCsv(puzzles))}`;
    element('a', { download: 'times.csv', href }).click();
  };
  return button(say('downloadTimes'), download, { icon: 'download' });
}
