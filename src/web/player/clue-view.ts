import { type Clues, clueAt } from '../../core/puzzle/clues.js';
import { colourAt } from '../../core/puzzle/palette.js';
import { lineName } from '../../core/solver/board.js';
import * as layout from '../../render/layout.js';
import { textColourOn } from '../../support/colour.js';
import { element, setVariables } from './dom.js';
import type { Mark } from './marks.js';
import { say } from './text.js';

/** One line's numbers, each on its colour. Lines are numbered rows first, then columns. */
export function numbersView(clues: Clues, line: number): HTMLElement[] {
  const { runs, colours = '' } = clueAt(clues, line);
  return layout.numbersOf(runs).map((value, run) => {
    const number = element('span', {}, String(value));
    if (run < colours.length) paint(number, clues, colours[run]);
    if (line < clues.rows.length) setVariables(number, { slot: layout.slotWidth(value) });
    else setVariables(number, { number: layout.sizeInColumn(value), digits: String(value).length });
    return number;
  });
}

/** In cells: what a letter adds to a number of a row's clue. */
export const LETTER_WIDTH = 0.3;

/** In cells: how far a line's clue reaches from the grid. */
export function clueDepth(clues: Clues, line: number, lettered: boolean): number {
  const numbers = layout.numbersOf(clueAt(clues, line).runs);
  const taken = (value: number): number =>
    line < clues.rows.length ? layout.slotWidth(value) + (lettered ? LETTER_WIDTH : 0) : layout.NUMBER_PITCH;
  return numbers.reduce((sum, value) => sum + taken(value), layout.CLUE_PADDING);
}

/** Gives an element the colour of a letter as `--fill`, and what reads on it as `--on-fill`. */
export function paint(target: HTMLElement, { palette }: Clues, letter: Mark): void {
  const fill = palette?.[colourAt(letter) - 1];
  if (fill === undefined) return;
  setVariables(target, { fill, 'on-fill': textColourOn(fill) });
  target.dataset.letter = letter;
}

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
