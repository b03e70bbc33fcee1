import type { NonoforgeError } from '../../support/errors.js';
import { callback, flag, type OptionsOf } from '../../support/option-table.js';
import { BATCH_ROWS, INPUTS, TIERS, TIMEOUT } from '../shared/options.js';

export const CHECK_OPTIONS = {
  inputs: INPUTS,
  json: flag('Print a JSON array with one entry a puzzle'),
  timeout: TIMEOUT,
  tiers: TIERS,
  /** Told of each file that can't be used, and the others are still checked. Without it, the first such file throws. */
  onUnusable: callback<[error: NonoforgeError]>(),
  ...BATCH_ROWS,
};

export interface CheckOptions extends OptionsOf<typeof CHECK_OPTIONS> {}
