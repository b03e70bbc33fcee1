import { type Clues, colourCount, isColoured } from './clues.js';
import { colourAt, letterOf, standardHues } from './palette.js';

// A record's colour fields are optional, so a copy that forgot them would pass for a black-and-white puzzle.
// Here they are required, even where they are undefined, and such a copy fails to compile.

export interface MonoDesign extends Clues {
  readonly rowColors: undefined;
  readonly columnColors: undefined;
  readonly palette: undefined;
  readonly background: undefined;
}

export type ColourDesign = Required<Clues>;

/** All that a player starts from: the clues, with their colours if they have any. Tell the two apart by `palette`. */
export type Design = MonoDesign | ColourDesign;

export const NO_COLOURS = {
  rowColors: undefined,
  columnColors: undefined,
  palette: undefined,
  background: undefined,
} as const;

/** The clues and colours of a record, and none of its other fields. */
export function designOf(clues: Clues): Design {
  const { rows, columns } = clues;
  if (!isColoured(clues)) return { rows, columns, ...NO_COLOURS };
  const palette = clues.palette ?? standardHues(colourCount(clues)).palette;
  const { rowColors, columnColors, background = standardHues(0).background } = clues;
  return { palette, background, rows, rowColors, columns, columnColors };
}

export type SolvedDesign = Design & { readonly solution?: readonly string[] };

/**
 * A puzzle as packs store it: colours lettered in the order in which they first appear, unused ones dropped, and
 * black and white where only one is left.
 */
export function inStandardForm(stated: Clues, solution?: readonly string[]): SolvedDesign {
  const { rows, columns, rowColors, columnColors, palette, background } = designOf(stated);
  if (palette === undefined) return { rows, columns, ...NO_COLOURS, solution };
  const order = lettersInOrder([...rowColors, ...columnColors, ...(solution ?? [])]);
  const lettered = (line: string): string => line.replace(/[a-z]/g, (old) => letterOf(order.indexOf(old) + 1));
  if (order.length < 2)
    return { rows, columns, ...NO_COLOURS, solution: solution?.map((row) => row.replace(/[a-z]/g, '#')) };
  return {
    palette: order.map((letter) => palette[colourAt(letter) - 1]),
    background,
    rows,
    rowColors: rowColors.map(lettered),
    columns,
    columnColors: columnColors.map(lettered),
    solution: solution?.map(lettered),
  };
}

/** Each letter of some lines once, in the order in which they first appear. */
export function lettersInOrder(lines: readonly string[]): string[] {
  return [...new Set(lines.join(''))].filter((mark) => mark !== '.');
}

/** Clues that use only one letter are those of a black-and-white puzzle. */
export function hasSeveralColours({ rowColors }: Clues): boolean {
  return rowColors !== undefined && lettersInOrder(rowColors).length > 1;
}
