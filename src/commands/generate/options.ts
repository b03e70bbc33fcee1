import { DEFAULT_SIDE, DRAW_OPTIONS } from '../../art/search/options.js';
import { list, number, type OptionsOf, path, size, text } from '../../support/option-table.js';
import { BATCH_ROWS, FORCE, LANGUAGE, OUT, SHARD, TIERS } from '../shared/options.js';

export const GENERATE_OPTIONS = {
  count: number('How many puzzles', { short: 'n', default: 10, record: Number }),
  ...DRAW_OPTIONS,
  size: size('The grid: 15, or 20x15 with the width first. 5..20 makes a campaign', { default: DEFAULT_SIDE }),
  tier: list('A tier, or a mix such as easy:40,medium:40,hard:20'),
  tiers: TIERS,
  language: LANGUAGE,
  seed: text('The same seed gives the same pack', { shownDefault: 'random' }),
  report: path('Also write an HTML contact sheet of the puzzles', { record: false }),
  shard: SHARD,
  out: { ...OUT, default: 'output/generated.json' },
  force: FORCE,
  ...BATCH_ROWS,
};

export interface GenerateOptions extends OptionsOf<typeof GENERATE_OPTIONS> {}
