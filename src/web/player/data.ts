import type { Design } from '../../core/puzzle/design.js';
import type { Mosaic } from '../../core/puzzle/puzzle.js';
import type { Edition, Published } from '../../render/published.js';
import type { Catalogue } from '../../support/language/catalogue.js';

/** The id of the element that holds the page's data, as JSON. */
export const DATA_ID = 'nonoforge-data';

/** The id of the element that holds its texts. */
export const LANGUAGE_ID = 'nonoforge-language';

export interface PageLanguage {
  readonly catalogue: Catalogue;
  /** Only the messages that `catalogue` lacks. */
  readonly fallback: Catalogue;
}

/** Where a tile stands. Its mosaic has a number in place of its name, which would give the picture away. */
export interface PageTile extends Pick<Mosaic, 'columns' | 'rows' | 'places'> {
  readonly number: number;
}

export type PagePuzzle = Design &
  Pick<Published, 'id' | 'tier' | 'date'> & {
    readonly mosaic?: PageTile;
    /** Its title, credits and colours, which its solution unlocks. */
    readonly locked: string;
  };

/** What a site may choose. */
export interface PageOptions {
  /** `#rrggbb`, for buttons and highlights. */
  readonly accent?: string;
  /** `false` leaves out "Download my times". */
  readonly times?: boolean;
  /** Colours bear their letters until the player says otherwise. */
  readonly letters?: boolean;
}

export interface PageData extends Pick<Edition, 'title' | 'tiers'>, PageOptions {
  readonly puzzles: readonly PagePuzzle[];
}

/** A puzzle with the name and the link that the page gives it. */
export interface Entry {
  readonly puzzle: PagePuzzle;
  /** From 1, and 0 for a puzzle to practise on. */
  readonly number: number;
  readonly name: string;
  readonly link: string;
  /** All the tiles of its mosaic, where it is one of them. */
  tiles?: readonly Entry[];
}
