import { type Clues, formatClue } from './clues.js';
import { designOf } from './design.js';
import { type ColourName, colourAt, colourName, type Hues, letterOf } from './palette.js';
import { validateClues, validateGrid } from './validate-clues.js';

/** Two characters are about as wide as a line is high, which keeps the picture's proportions. */
const SQUARE_CELL = 2;
const COLUMNS_A_LABEL = 5;

/** Shows text on a colour, which is `#rrggbb`. */
export type Paint = (text: string, colour: string) => string;

const UNPAINTED: Paint = (text) => text;

/**
 * A puzzle for a terminal, from a grid of one string a row: clues above and to the left, line numbers below and to the
 * right. `#` and `.` are drawn as filled and empty cells, and any other character as itself. A puzzle of several
 * colours is drawn in their letters, with a legend.
 */
export function puzzleText(clues: Clues, grid: readonly string[]): string {
  return paintedText(clues, grid);
}

/** `puzzleText`, with each run and cell of a colour puzzle on its colour. */
export function paintedText(clues: Clues, grid: readonly string[], paint = UNPAINTED, words?: LegendWords): string {
  validateClues(clues);
  validateGrid(clues, grid, 'grid');
  const design = designOf(clues);
  const { rows, columns, rowColors, columnColors } = design;
  const painted = (text: string): string => paintRuns(text, design.palette, paint);
  const left = rows.map((clue, y) => formatClue(clue, ' ', rowColors?.[y]));
  const margin = Math.max(...left.map((text) => text.length));
  const above = stacked(columns.map((clue, x) => formatClue(clue, ' ', columnColors?.[x]).split(' ')));
  const cellWidth = above.reduce((widest, level) => Math.max(widest, widthNeeded(level)), SQUARE_CELL);
  const drawCell = (cell: string): string => {
    const text = cell === '#' ? '█'.repeat(cellWidth) : (cell === '.' ? '·' : cell).padStart(cellWidth);
    const colour = cell === '.' ? design.background : design.palette?.[colourAt(cell.toLowerCase()) - 1];
    return colour === undefined ? text : paint(text, colour);
  };
  const indent = ' '.repeat(margin + 1);
  const rule = '─'.repeat(cellWidth * columns.length);
  const labels = Array.from({ length: Math.floor(columns.length / COLUMNS_A_LABEL) }, (_, label) =>
    String((label + 1) * COLUMNS_A_LABEL).padStart(cellWidth * COLUMNS_A_LABEL),
  );
  return [
    ...above.map((level) =>
      `${indent} ${painted(level.map((number) => number.padStart(cellWidth)).join(''))}`.trimEnd(),
    ),
    `${indent}┌${rule}┐`,
    ...grid.map((row, y) => `${painted(left[y].padStart(margin))} │${[...row].map(drawCell).join('')}│ ${y + 1}`),
    `${indent}└${rule}┘`,
    ...(labels.length === 0 ? [] : [`${indent} ${labels.join('')}`]),
    ...(design.palette === undefined ? [] : [legendText(design, paint, words)]),
  ].join('\n');
}

/** Puts each run of a clue's text, such as `2a`, on its colour. */
export function paintRuns(text: string, palette: readonly string[] | undefined, paint = UNPAINTED): string {
  return palette ? text.replace(/\d+([a-z])/g, (run, letter) => paint(run, palette[colourAt(letter) - 1])) : text;
}

/** A legend's words, for another language than English. */
export interface LegendWords {
  colour(name: ColourName): string;
  legend(colours: string, background: string): string;
}

/** `a red #c62828, b green #2e7d32, on white #ffffff` */
export function legendText({ palette, background }: Hues, paint = UNPAINTED, words?: LegendWords): string {
  const named = (hue: string): string => `${words?.colour(colourName(hue)) ?? colourName(hue)} ${hue}`;
  const inks = palette.map((hue, at) => `${paint(letterOf(at + 1), hue)} ${named(hue)}`).join(', ');
  return words?.legend(inks, named(background)) ?? `${inks}, on ${named(background)}`;
}

/** Column clues as lines of text, each clue resting on the grid. */
function stacked(clues: readonly (readonly string[])[]): string[][] {
  const depth = Math.max(...clues.map((clue) => clue.length));
  return Array.from({ length: depth }, (_, level) => clues.map((clue) => clue[level - depth + clue.length] ?? ''));
}

/** A number needs a blank before it only where it has a neighbour there. */
function widthNeeded(level: readonly string[]): number {
  return Math.max(...level.map((number, x) => number.length + (level[x - 1] ? 1 : 0)));
}
