import type { Clues } from '../../core/puzzle/clues.js';
import { lineName } from '../../core/solver/board.js';
import { numbersView } from './clue-view.js';
import { element } from './dom.js';
import { say } from './text.js';

/** It has room for a row and a column. */
const MOST_LINES = 2;

/** Writes some lines' clues out whole, for when they are far from the cell or partly out of view. */
export function readOut(readout: HTMLElement, clues: Clues, lines: readonly number[]): void {
  const views = lines.slice(0, MOST_LINES).map((line) => {
    const { direction, index } = lineName(line, clues.rows.length);
    const numbers = numbersView(clues, line).flatMap((number) => [' ', number]);
    return element('p', {}, say('lineLabel', { direction, line: index + 1 }), ...numbers);
  });
  readout.replaceChildren(...views);
}
