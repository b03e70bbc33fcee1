import type { Clues } from './clues.js';
import type { Size } from './size.js';

/** As many as one hex digit can tell apart. */
export const MOST_REVEAL_COLOURS = 16;

/** The colours to show once a puzzle is solved. */
export interface Reveal {
  /** Up to 16 colours, each `#rrggbb`. */
  readonly palette: readonly string[];
  /** One string a row, one hex digit a cell: an index into the palette. */
  readonly grid: readonly string[];
}

/** What the solver's steps say of a puzzle. docs/difficulty.md defines each. */
export interface Measures {
  readonly passes: number;
  readonly opening: number;
  readonly steps: number;
  readonly bottlenecks: number;
  readonly deepSteps: number;
  readonly effort: number;
}

/** `Measures` keeps its keys, since programs list them. */
export interface AllMeasures extends Measures {
  readonly work: number;
}

/** nonoforge writes every measure. Packs from elsewhere need only the tier and the passes. */
export interface Difficulty extends Partial<AllMeasures> {
  readonly tier: string;
  readonly passes: number;
}

export interface Source {
  readonly kind: 'image' | 'generated' | 'imported';
  /** Relative to the folder given, or the bare name where a file was given. */
  readonly file?: string;
  readonly method?: string;
  readonly style?: string;
  /** The id of a generated picture's subject. */
  readonly subject?: string;
  /** Where a generated picture's title is not the English one: that, as `en`, and the one that it was given. */
  readonly titles?: Readonly<Record<string, string>>;
  /** A photo's background was removed. */
  readonly cutout?: boolean;
  /** How many faces a photo has, where it was drawn as a portrait. */
  readonly faces?: number;
  /** Cells that differ from the picture before repair and steering. */
  readonly changedCells?: number;
  /** How well the picture keeps its image, from 0 to 1. */
  readonly fidelity?: number;
  /** The picture may not be recognisable at this size. */
  readonly doubtful?: boolean;
  /** Its slot in a sprite sheet, counted from 1, row by row. */
  readonly sprite?: number;
  /** Degrees clockwise, where a thin slanting subject had to be turned to be solvable. */
  readonly turned?: number;
  /** The id that a tile had before `pack` changed a cell, to tell it from another puzzle. */
  readonly variantOf?: string;
}

/** Where a puzzle stands in a picture that is cut into tiles. */
export interface Mosaic {
  /** No other mosaic of the pack has it. */
  readonly name: string;
  readonly columns: number;
  readonly rows: number;
  /** How many of its places are not blank. */
  readonly filled?: number;
  /** Column then row, from 0. Equal tiles are one puzzle with several places. */
  readonly places: readonly (readonly [column: number, row: number])[];
}

export interface Credits {
  readonly title?: string;
  readonly author?: string;
  readonly copyright?: string;
  readonly license?: string;
}

/** A puzzle as a pack stores it. */
export interface Puzzle extends Size, Clues, Credits {
  readonly id: string;
  /** `YYYY-MM-DD`, in a calendar. */
  readonly date?: string;
  /** One string a row: `.` empty, and `#` or a colour's letter filled. */
  readonly solution: readonly string[];
  readonly difficulty: Difficulty;
  readonly source: Source;
  readonly reveal?: Reveal;
  readonly mosaic?: Mosaic;
}

/** A puzzle as some file states it. Nothing about it is proven yet. */
export interface StatedPuzzle extends Clues, Credits {
  /** The picture that the file gives, if it gives one. */
  readonly solution?: readonly string[];
  /** The whole record, unknown fields included, where the file is a pack. */
  readonly stored?: Puzzle;
}

/** An input that gave no puzzle. */
export interface Rejection {
  readonly file: string;
  readonly reason: string;
  readonly message: string;
}
