import type { Rejection } from '../../core/puzzle/puzzle.js';
import type { PackSummary } from '../../formats/pack/summary.js';
import type { TiersOption } from '../../formats/pack/tiers-option.js';
import { type ConvertSettings, DEFAULT_SIDE, type PictureOptions } from '../../image/search/options.js';
import type { PackOutputOptions } from '../../support/jobs/job.js';
import type { OptionTable } from '../../support/option-table.js';
import { BATCH_ROWS, COLOURS_ROWS, FORCE, INPUTS, MAX_CHANGES, OUT, SHARD, TIERS } from '../shared/options.js';

export interface ConvertOptions extends PictureOptions, TiersOption, PackOutputOptions {
  /** Images, folders and globs. */
  readonly inputs: readonly string[];
  /** A tier, or a list such as `"easy,medium"`. An image that can't be brought to one of them is rejected. */
  readonly tier?: string;
  /** `false` leaves out the colours shown once a puzzle is solved. */
  readonly reveal?: boolean;
  /** Fixes for single images: the path of a settings file, or its content. */
  readonly settings?: string | ConvertSettings;
  /** Where to write an HTML contact sheet of the run. */
  readonly report?: string;
  /** `"2/8"` converts the second eighth of the images. */
  readonly shard?: string;
}

export interface ConvertSummary extends PackSummary {
  /** How many images the inputs hold, over all shards. */
  readonly found: number;
  /** Kept puzzles whose picture may not be recognisable. */
  readonly doubtful: number;
  /** Images left out by the settings. */
  readonly skipped: number;
  readonly rejected: readonly Rejection[];
  /** Keys in the settings that match none of the images. */
  readonly unusedSettings: readonly string[];
}

type Defaulted = 'cutout' | 'method' | 'crop' | 'minFidelity' | 'reveal' | 'out';

export const CONVERT_OPTIONS: OptionTable<ConvertOptions, Defaulted, 'strict' | 'quiet'> = {
  inputs: { ...INPUTS, label: 'IMAGE|FOLDER|GLOB' },
  size: {
    kind: 'size',
    help: 'The grid to fit each subject inside: 20, 30x20, or auto for the least at which it reads',
    shownDefault: String(DEFAULT_SIDE),
  },
  pad: { kind: 'flag', help: 'Make exactly the grid of --size, with the subject in its middle' },
  sheet: { kind: 'text', help: 'COLUMNSxROWS: each image is a sheet of sprites, and each sprite becomes a puzzle' },
  mosaic: { kind: 'text', help: 'COLUMNSxROWS: each image becomes one picture of tiles, each a puzzle of --size' },
  ...COLOURS_ROWS,
  cutout: { kind: 'text', help: "Whether a photo's background is removed: auto, on or off", default: 'auto' },
  pixelSize: { kind: 'number', help: 'Take images as pixel art with this many pixels to a cell, such as 8 or 2.5' },
  method: { kind: 'text', help: 'auto, exact, silhouette, global, local or outline', default: 'auto' },
  threshold: { kind: 'number', help: 'The level to cut at: 0 to 255, or a share such as 40%' },
  invert: { kind: 'flag', help: 'Swap filled and empty' },
  crop: { kind: 'list', help: 'auto, none, or LEFT,TOP,WIDTH,HEIGHT in pixels or percentages', default: 'auto' },
  settings: { kind: 'content', help: 'A JSON file of fixes for single images, by path, name or glob' },
  author: { kind: 'text', help: 'Who made the images. It is stored on every puzzle' },
  copyright: { kind: 'text', help: 'Their copyright notice' },
  license: { kind: 'text', alias: 'licence', help: 'Their licence, such as CC-BY-4.0' },
  minFidelity: { kind: 'number', help: 'Reject a picture that scores less, from 0 to 1', default: 0.25 },
  reveal: { kind: 'flag', help: 'Store the colours to show once solved. --no-reveal leaves them out', default: true },
  tier: { kind: 'list', help: 'A tier, or a list such as easy,medium. Other images are rejected' },
  tiers: TIERS,
  maxChanges: MAX_CHANGES,
  report: { kind: 'path', help: 'Also write an HTML contact sheet here' },
  strict: { kind: 'flag', help: 'Exit 1 if any image is rejected' },
  shard: SHARD,
  out: { ...OUT, default: 'output/converted.json' },
  force: FORCE,
  ...BATCH_ROWS,
};
