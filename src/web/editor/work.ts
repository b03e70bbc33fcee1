// What the editor's page and its server say to each other.

import type { Tiers } from '../../core/difficulty/tiers.js';
import type { Painting } from '../../core/forge/painting.js';
import type { Puzzle, Rejection } from '../../core/puzzle/puzzle.js';
import type { ImageSettings } from '../../image/controls.js';
import type { Box } from '../../image/raster.js';

/** A puzzle, or an image that has none. */
export interface Item {
  /** The same in every version of the file, so that work can be laid over a newer one. */
  readonly key: string;
  readonly puzzle?: Puzzle;
  /** Takes the puzzle's place once it is proven. */
  readonly painting?: Painting;
  readonly rejection?: Rejection;
  /** What settings call its image, where that was found. */
  readonly image?: string;
  /** The image's own entry in the settings. */
  readonly entry?: ImageSettings;
  readonly skipped?: boolean;
  /** In a calendar: it has given up its day. The puzzles that left it together have the same text here. */
  readonly replaced?: string;
}

/** All that differs from the file. */
export interface Work {
  /** The version of the file that it was done on. */
  readonly stamp: string;
  /** False where it holds only what the last save set aside. */
  readonly unsaved: boolean;
  /** Each replaces the item with its key, or is added. */
  readonly changes: readonly Item[];
  readonly order?: readonly string[];
}

export interface OpenPack {
  readonly name: string;
  readonly stamp: string;
  readonly items: readonly Item[];
  readonly tiers: Tiers;
  /** What holds for an image whose entry says nothing. */
  readonly usual: ImageSettings;
  /** For a calendar: the days that may not change, each with why. */
  readonly closedDays?: Readonly<Record<string, string>>;
  readonly daysOff?: readonly string[];
}

export interface Opened {
  readonly pack: OpenPack;
  readonly work: Work;
  /** Counts the changes to the work, so that a second tab can't write over the first. */
  readonly revision: number;
  readonly notice?: string;
}

/** What an image gives under some entry. `frame` is the grid's place on the image, in shares of its sides. */
export type Drawn = Pick<Item, 'puzzle' | 'rejection'> & { readonly frame?: Box };

export const imageKey = (image: string): string => `image:${image}`;

export function nameOf({ puzzle, image, rejection }: Item): string {
  return puzzle?.title || image || rejection?.file || 'Untitled';
}

export function withWork(stored: readonly Item[], { changes, order = [] }: Work): Item[] {
  const items = [...new Map([...stored, ...changes].map((item) => [item.key, item])).values()];
  const places = new Map(order.map((key, place) => [key, place]));
  const placeOf = ({ key }: Item): number => places.get(key) ?? order.length;
  const dateOf = ({ puzzle }: Item): string => puzzle?.date ?? '';
  return items.sort((a, b) => (dateOf(a) === dateOf(b) ? placeOf(a) - placeOf(b) : dateOf(a) < dateOf(b) ? -1 : 1));
}
