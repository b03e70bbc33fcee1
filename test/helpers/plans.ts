import { CONVERT_OPTIONS } from '../../src/commands/convert/options.js';
import { planOf } from '../../src/commands/convert/run.js';
import { DEFAULT_TIERS } from '../../src/core/difficulty/tiers.js';
import { checkOptions } from '../../src/support/option-table.js';

/** The plan of a run of `convert` with these options. */
export const runOf = (options = {}) =>
  planOf(checkOptions(CONVERT_OPTIONS, { inputs: ['in'], ...options }), DEFAULT_TIERS);
