import type { OptionTable } from '../../support/option-table.js';
import { BATCH_ROWS, FORCE, INPUTS, MAX_CHANGES, OUT, TIERS, TIMEOUT } from '../shared/options.js';
import type { PackOptions } from './options.js';
import { SORT_KEY_NAMES } from './sort-keys.js';

export const PACK_OPTIONS: OptionTable<PackOptions, 'out', 'strict' | 'quiet'> = {
  inputs: INPUTS,
  tier: { kind: 'list', help: 'Keep only this tier, or these: hard,expert' },
  tiers: { ...TIERS, help: "A tiers file to use instead of the inputs' own tiers, or none for the default tiers" },
  sort: {
    kind: 'list',
    help: `${SORT_KEY_NAMES.join(', ')}. progression is a level order for a game; size,effort breaks ties`,
  },
  reverse: { kind: 'flag', help: 'Sort from high to low' },
  repair: { kind: 'flag', help: 'Mend puzzles that are not no-guess, where their picture is known' },
  maxChanges: MAX_CHANGES,
  timeout: TIMEOUT,
  skipUnusable: { kind: 'flag', help: "Reject a file that can't be read, and go on" },
  strict: { kind: 'flag', help: 'Exit 1 if anything is rejected' },
  out: { ...OUT, default: 'output/pack.json' },
  force: FORCE,
  ...BATCH_ROWS,
};
