import { DEFAULT_SIDE, type SeedRunOptions } from '../../art/search/options.js';
import { DEFAULT_STYLE, STYLE_NAMES } from '../../art/styles.js';
import type { LanguageOption } from '../../formats/pack/language-option.js';
import type { TiersOption } from '../../formats/pack/tiers-option.js';
import type { PackOutputOptions } from '../../support/jobs/job.js';
import type { OptionTable } from '../../support/option-table.js';
import { BATCH_ROWS, COLOURS_ROWS, FORCE, LANGUAGE, MAX_CHANGES, OUT, SHARD, TIERS } from '../shared/options.js';

export interface GenerateOptions extends SeedRunOptions, TiersOption, LanguageOption, PackOutputOptions {}

export const GENERATE_OPTIONS: OptionTable<GenerateOptions, 'count' | 'out', 'quiet'> = {
  count: { kind: 'number', alias: 'n', help: 'How many puzzles', default: 10 },
  size: { kind: 'size', help: 'The grid: 15, or 20x15 with the width first', default: DEFAULT_SIDE },
  style: {
    kind: 'text',
    help: `One of ${STYLE_NAMES.join(', ')}`,
    default: DEFAULT_STYLE,
  },
  subject: { kind: 'list', help: 'Draw only these, such as cat,owl. "nonoforge subjects" lists them' },
  theme: { kind: 'list', help: 'Draw only the subjects of these themes, such as food,music' },
  ...COLOURS_ROWS,
  tier: { kind: 'list', help: 'A tier, or a mix such as easy:40,medium:40,hard:20' },
  seed: { kind: 'text', help: 'The same seed gives the same pack', shownDefault: 'random' },
  tiers: TIERS,
  language: LANGUAGE,
  report: { kind: 'path', help: 'Also write an HTML contact sheet of the puzzles' },
  maxChanges: MAX_CHANGES,
  shard: SHARD,
  out: { ...OUT, default: 'output/generated.json' },
  force: FORCE,
  ...BATCH_ROWS,
};
