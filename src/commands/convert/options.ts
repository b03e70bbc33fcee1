import type { Puzzle, Rejection } from '../../core/puzzle/puzzle.js';
import type { PackSummary } from '../../formats/pack/summary.js';
import { type ConvertSettings, ENTRY_OPTIONS, IMAGE_OPTIONS } from '../../image/controls.js';
import type { Box } from '../../image/raster.js';
import { formatShard, parseShard } from '../../support/jobs/shard.js';
import { contentOf, flag, type OptionsOf, path, text, type Warned } from '../../support/option-table.js';
import { BATCH_ROWS, CALL_ROWS, FORCE, INPUTS, OUT, SHARD, TIERS } from '../shared/options.js';

export const CONVERT_OPTIONS = {
  inputs: { ...INPUTS, label: 'IMAGE|FOLDER|GLOB' },
  ...IMAGE_OPTIONS,
  tiers: TIERS,
  reveal: flag('Store the colours to show once solved. --no-reveal leaves them out', { default: true }),
  settings: contentOf<string | ConvertSettings>()('A JSON file of fixes for single images, by path, name or glob', {
    shownDefault: 'NAME.settings.json beside the pack, if it exists',
  }),
  report: path('Also write an HTML contact sheet here', { record: false }),
  strict: flag('Exit 1 if any image is rejected', { record: false }),
  shard: { ...SHARD, read: parseShard, record: formatShard },
  out: { ...OUT, default: 'output/converted.json' },
  force: FORCE,
  ...BATCH_ROWS,
};

export interface ConvertOptions extends OptionsOf<typeof CONVERT_OPTIONS> {}

export interface ConvertSummary extends PackSummary {
  /** How many images the inputs hold, over all shards. */
  readonly found: number;
  /** Kept puzzles whose picture may not be recognisable. */
  readonly doubtful: number;
  /** Images left out by the settings. */
  readonly skipped: number;
  readonly rejected: readonly Rejection[];
  /** The settings file that was read: the one given, or else the one beside `out`. */
  readonly settingsFile?: string;
  /** Keys in the settings that match none of the images. */
  readonly unusedSettings: readonly string[];
}

export const CONVERT_IMAGE_OPTIONS = {
  ...ENTRY_OPTIONS,
  /** The file name that gives the title and `source.file`. */
  name: text(undefined, { default: 'image', read: String }),
  tiers: TIERS,
  reveal: CONVERT_OPTIONS.reveal,
  ...CALL_ROWS,
};

export interface ConvertImageOptions extends OptionsOf<typeof CONVERT_IMAGE_OPTIONS> {}

interface KeptImage extends Warned {
  readonly puzzle: Puzzle;
  /** `puzzle`, and after it the other sprites of a sheet or tiles of a mosaic. */
  readonly puzzles: readonly Puzzle[];
  /** The part of the upright image that the puzzle shows, in shares of its width and height. */
  readonly crop?: Box;
  /** Why the puzzle is doubtful, and what to try. */
  readonly advice?: string;
  readonly rejection?: undefined;
}

export type ConvertedImage = KeptImage | (Warned & { readonly rejection: Rejection; readonly puzzle?: undefined });

/** Where `edit` writes a pack's settings, and `convert` looks for them, unless `--settings` names a file. */
export function settingsBeside(pack: string): string {
  return `${pack.replace(/\.json$/i, '')}.settings.json`;
}
