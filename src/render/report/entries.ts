import type { AnyPicture } from '../../core/puzzle/picture.js';
import type { Puzzle, Rejection } from '../../core/puzzle/puzzle.js';
import type { ImageSettings } from '../../image/controls.js';
import type { Box } from '../../image/raster.js';

/** Where a settings file speaks of one image alone, and what it says there so far. */
export interface OwnEntry {
  readonly key: string;
  readonly entry: ImageSettings;
}

/** What a report shows of the image behind an entry. */
export interface Origin {
  /** A small copy of the whole image, as a `data:` address. */
  readonly thumbnail?: string;
  /** The part of that which the puzzle shows, in shares of its width and height. */
  readonly crop?: Box;
  readonly own?: OwnEntry;
}

interface Kept extends Origin {
  /** The picture before repair and steering. Cells that differ from it are marked. */
  readonly original?: AnyPicture;
  /** Why the picture is doubtful, and what to try. */
  readonly advice?: string;
}

export interface KeptEntry extends Kept {
  readonly puzzle: Puzzle;
}

export interface MosaicEntry extends Kept {
  readonly tiles: readonly Puzzle[];
  /** The tiles put together. */
  readonly picture: AnyPicture;
}

export type RejectedEntry = Origin & Rejection;

/** An image that the settings leave out. */
export interface SkippedEntry extends Origin {
  readonly skipped: string;
}

export function puzzlesOf(entry: KeptEntry | MosaicEntry): readonly Puzzle[] {
  return 'tiles' in entry ? entry.tiles : [entry.puzzle];
}
