import { checkOptions } from '../../support/option-table.js';
import type { CheckEntry } from '../shared/check-entry.js';
import { checkFiles } from './check-files.js';
import { CHECK_OPTIONS, type CheckOptions } from './options.js';

/** Proves each puzzle again from its clues, and yields one entry a puzzle, in input order. */
export async function* check(options: CheckOptions): AsyncGenerator<CheckEntry> {
  yield* checkFiles(checkOptions(CHECK_OPTIONS, options));
}
