import type { TimeoutOption } from '../../core/solver/verdict.js';
import type { TiersOption } from '../../formats/pack/tiers-option.js';
import type { NonoforgeError } from '../../support/errors.js';
import type { JobOptions } from '../../support/jobs/job.js';
import type { OptionTable } from '../../support/option-table.js';
import { BATCH_ROWS, INPUTS, TIERS, TIMEOUT } from '../shared/options.js';

export interface CheckOptions extends TimeoutOption, TiersOption, JobOptions {
  /** Files in any format that nonoforge reads, folders and globs. `-` is standard input. */
  readonly inputs: readonly string[];
  /** Told of each file that can't be used, and the others are still checked. Without it, the first such file throws. */
  readonly onUnusable?: (error: NonoforgeError) => void;
}

export const CHECK_OPTIONS: OptionTable<CheckOptions, never, 'json' | 'quiet'> = {
  inputs: INPUTS,
  json: { kind: 'flag', help: 'Print a JSON array with one entry a puzzle' },
  timeout: TIMEOUT,
  tiers: TIERS,
  onUnusable: { kind: 'callback' },
  ...BATCH_ROWS,
};
