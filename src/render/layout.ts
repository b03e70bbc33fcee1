import type { Clue, Clues } from '../core/puzzle/clues.js';
import type { Size } from '../core/puzzle/size.js';

// Every length here is in cells, so one layout serves pixels, paper and the player at any scale.

/** The font size of a clue's numbers. */
export const NUMBER_SIZE = 0.62;
/** The widths and heights of DejaVu Sans Condensed's digits, in ems. Arial's and Helvetica's are narrower. */
export const DIGIT_WIDTH = 0.572;
export const DIGIT_HEIGHT = 0.73;
/** What one number of a column's clue takes. */
export const NUMBER_PITCH = 0.78;
/** Between two numbers of a row's clue: wider than a digit, so that 1 1 is never read as 11. */
const NUMBER_GAP = 0.42;
/** Between the grid and its clues, and beyond the longest clue. */
export const CLUE_PADDING = 0.1;
/** The most of a column's width that a number may take. */
const WIDEST_NUMBER = 0.8;
export const WIDEST_LETTERED = 0.88;
/** A letter ends a number as clearly as a gap does, so lettered numbers stand closer. */
const LETTER_WIDTH = 0.2;
export const HEAVY_LINE_EVERY = 5;

/** The whole puzzle's size, and where its grid starts. */
export interface Layout extends Size {
  readonly left: number;
  readonly top: number;
}

/** A number of a clue, by its centre. */
export interface PlacedNumber {
  readonly value: number;
  /** The letter of its run's colour, or nothing. */
  readonly letter: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** All the room that it has. */
  readonly slot: Size;
}

/** The numbers that a clue shows. */
export function numbersOf(clue: Clue): Clue {
  return clue.length === 0 ? [0] : clue;
}

export function textWidth(value: number, size = NUMBER_SIZE): number {
  return String(value).length * DIGIT_WIDTH * size;
}

/** What a number of a row's clue takes. */
export function slotWidth(value: number): number {
  return textWidth(value) + NUMBER_GAP;
}

/** Numbers of three digits or more shrink to fit their column. */
export function sizeInColumn(value: number): number {
  return Math.min(NUMBER_SIZE, WIDEST_NUMBER / textWidth(value, 1));
}

/** `lettered` leaves room for a colour's letter after each number. */
export function layoutOf({ rows, columns, rowColors }: Clues, lettered = false): Layout {
  const extra = lettered && rowColors ? LETTER_WIDTH : 0;
  const widths = rows.map((clue) => numbersOf(clue).reduce((sum, value) => sum + slotWidth(value) + extra, 0));
  const left = Math.max(...widths) + 2 * CLUE_PADDING;
  const top = Math.max(...columns.map((clue) => numbersOf(clue).length)) * NUMBER_PITCH + 2 * CLUE_PADDING;
  return { left, top, width: left + columns.length, height: top + rows.length };
}

export function placeNumbers(clues: Clues, { left, top }: Layout, lettered = false): PlacedNumber[] {
  const { rows, columns, rowColors, columnColors } = clues;
  const extra = lettered && rowColors ? LETTER_WIDTH : 0;
  const placed: PlacedNumber[] = [];
  columns.forEach((clue, column) => {
    numbersOf(clue).forEach((value, position, { length }) => {
      const y = top - CLUE_PADDING - (length - position - 0.5) * NUMBER_PITCH;
      const size = extra
        ? Math.min(NUMBER_SIZE, WIDEST_LETTERED / (textWidth(value, 1) + DIGIT_WIDTH))
        : sizeInColumn(value);
      const letter = columnColors?.[column][position] ?? '';
      placed.push({ value, letter, x: left + column + 0.5, y, size, slot: { width: 1, height: NUMBER_PITCH } });
    });
  });
  rows.forEach((clue, row) => {
    const numbers = numbersOf(clue);
    let x = numbers.reduce((start, value) => start - slotWidth(value) - extra, left - CLUE_PADDING);
    numbers.forEach((value, position) => {
      const slot = { width: slotWidth(value) + extra, height: 1 };
      const letter = rowColors?.[row][position] ?? '';
      placed.push({ value, letter, x: x + slot.width / 2, y: top + row + 0.5, size: NUMBER_SIZE, slot });
      x += slot.width;
    });
  });
  return placed;
}

/** Whether the grid line before cell `index`, of `count` cells, is a heavy one. */
export function isHeavyLine(index: number, count: number): boolean {
  return index % HEAVY_LINE_EVERY === 0 || index === count;
}
