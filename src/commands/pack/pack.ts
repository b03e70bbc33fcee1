import { whileLocked } from '../../support/files/lock.js';
import { withOptions } from '../../support/option-table.js';
import { type GatheredSummary, gather } from './gather.js';
import { PACK_OPTIONS, type PackOptions } from './options.js';

/** Gathers puzzle files into one pack: proves each puzzle again, drops repeats, assigns tiers, filters and sorts. */
export function pack(options: PackOptions): Promise<GatheredSummary> {
  return withOptions(PACK_OPTIONS, options, (checked) => whileLocked(checked.out, checked, gather));
}
