import { type Controls, straightLine } from './controls.js';
import { BLANK, dragged, type Mark, pressed } from './marks.js';

const FAR = Number.POSITIVE_INFINITY;
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
  home: [-FAR, 0],
  end: [FAR, 0],
  pageup: [0, -FAR],
  pagedown: [0, FAR],
};
const KEY_TOOLS: Readonly<Record<string, 'chosen' | 'cross' | 'clear'>> = {
  ' ': 'chosen',
  enter: 'chosen',
  x: 'cross',
  delete: 'clear',
  backspace: 'clear',
};

/**
 * In lower case. On a Greek or Cyrillic keyboard, a letter counts as the Latin one in its place, and on a French or
 * Czech one the top row gives digits without Shift.
 */
export function keyOf({ key, code }: KeyboardEvent): string {
  const byPlace = /^\P{ASCII}$/u.test(key) || code.startsWith('Digit');
  return (byPlace ? code.replace(/^(Key|Digit)/, '') : key).toLowerCase();
}

/** Arrows move the cursor, and with Shift carry its cell's mark along, over any other marks on the way. */
export function listenToKeys(controls: Controls): void {
  const { board, viewport } = controls;
  const { game } = board;
  let carried: Mark | undefined;
  board.grid.addEventListener('pointerdown', () => {
    carried = undefined;
  });
  board.grid.addEventListener('keydown', (event) => {
    const key = keyOf(event);
    const { cursor } = board;
    if (key !== 'shift' && !(event.shiftKey && key in STEPS)) carried = undefined;
    if (event.ctrlKey || event.metaKey || event.altKey || !(key in STEPS || key in KEY_TOOLS)) return;
    event.preventDefault();
    const chosen = controls.tool();
    if (key in STEPS) {
      const { x, y } = board.placeOf(cursor);
      const next = board.cellAt(x + STEPS[key][0], y + STEPS[key][1]);
      board.moveCursor(next);
      board.focus();
      viewport.bringIntoView(next);
      controls.pointedAt(next);
      if (!chosen || !event.shiftKey || (carried ?? game.marks[cursor]) === BLANK) return;
      carried ??= game.marks[cursor];
      for (const cell of straightLine(board, cursor, next)) game.set(cell, dragged(game.marks[cell], carried));
      controls.moved();
    } else if (chosen && !event.repeat) {
      const tool = KEY_TOOLS[key] === 'chosen' ? chosen : KEY_TOOLS[key];
      game.set(cursor, pressed(game.marks[cursor], controls.markOf(tool === 'move' ? 'fill' : tool)));
      controls.moved();
    }
  });
}
