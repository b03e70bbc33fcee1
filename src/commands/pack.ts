import { type GatheredSummary, gather } from '../gathering/gather.js';
import type { PackOptions } from '../gathering/options.js';
import { whileLocked } from '../io/lock.js';
import { withOptions } from '../support/option-table.js';
import { PACK_OPTIONS } from './options/pack.js';

/** Gathers puzzle files into one pack: proves each puzzle again, drops repeats, assigns tiers, filters and sorts. */
export function pack(options: PackOptions): Promise<GatheredSummary> {
  return withOptions(PACK_OPTIONS, options, (checked) => whileLocked(checked.out, checked, gather));
}
