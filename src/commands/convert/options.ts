import type { Rejection } from '../../core/puzzle/puzzle.js';
import type { PackSummary } from '../../formats/pack/summary.js';
import { type ConvertSettings, IMAGE_OPTIONS } from '../../image/controls.js';
import { formatShard, parseShard } from '../../support/jobs/shard.js';
import { contentOf, flag, list, type OptionsOf, path } from '../../support/option-table.js';
import { BATCH_ROWS, FORCE, INPUTS, OUT, SHARD, TIERS } from '../shared/options.js';

export const CONVERT_OPTIONS = {
  inputs: { ...INPUTS, label: 'IMAGE|FOLDER|GLOB' },
  ...IMAGE_OPTIONS,
  tier: list('A tier, or a list such as easy,medium. Other images are rejected'),
  tiers: TIERS,
  reveal: flag('Store the colours to show once solved. --no-reveal leaves them out', { default: true }),
  settings: contentOf<string | ConvertSettings>()('A JSON file of fixes for single images, by path, name or glob'),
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
  /** Keys in the settings that match none of the images. */
  readonly unusedSettings: readonly string[];
}
