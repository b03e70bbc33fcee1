import { type Checked, flag, list, type OptionsOf } from '../../support/option-table.js';
import { MAX_CHANGES } from '../../support/picture-options.js';
import { BATCH_ROWS, FORCE, INPUTS, OUT, TIERS, TIMEOUT } from '../shared/options.js';
import { SORT_KEY_NAMES } from './sort-keys.js';

export const PACK_OPTIONS = {
  inputs: INPUTS,
  tier: list('Keep only this tier, or these: hard,expert'),
  tiers: { ...TIERS, help: "A tiers file to use instead of the inputs' own tiers, or none for the default tiers" },
  sort: list(`${SORT_KEY_NAMES.join(', ')}. progression is a level order for a game; size,effort breaks ties`),
  reverse: flag('Sort from high to low'),
  repair: flag('Mend puzzles that are not no-guess, where their picture is known'),
  maxChanges: MAX_CHANGES,
  timeout: TIMEOUT,
  skipUnusable: flag("Reject a file that can't be read, and go on"),
  strict: flag('Exit 1 if anything is rejected'),
  out: { ...OUT, default: 'output/pack.json' },
  force: FORCE,
  ...BATCH_ROWS,
};

export interface PackOptions extends OptionsOf<typeof PACK_OPTIONS> {}

export type Options = Checked<typeof PACK_OPTIONS>;
