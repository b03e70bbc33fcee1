import { withOptions } from '../../support/option-table.js';
import { CONVERT_OPTIONS, type ConvertOptions, type ConvertSummary } from './options.js';

/** Turns images into a pack. An image that gives no puzzle never stops the run: it is listed in `rejected`. */
export function convert(options: ConvertOptions): Promise<ConvertSummary> {
  // sharp and the methods are slow to load, and no other function needs them.
  return withOptions(CONVERT_OPTIONS, options, async (given) => (await import('./run.js')).runConvert(given));
}
