// Rows that several commands have. `--help` loads every command's options, so they import nothing heavy but types.

import type { Tiers } from '../../core/difficulty/tiers.js';
import type { TiersFile } from '../../core/difficulty/tiers-format.js';
import { jobCount, type Progress } from '../../support/jobs/job.js';
import { ENGLISH_TAG, LANGUAGES } from '../../support/language/built-in.js';
import type { Catalogue } from '../../support/language/catalogue.js';
import { callback, contentOf, files, flag, number, path, signal, text } from '../../support/option-table.js';

export const CALL_ROWS = {
  /** Aborting rejects the call with the signal's reason, and leaves earlier files as they were. */
  signal: signal(),
  /** Told of each warning, such as an unknown option. A summary lists them too, as `warnings`. */
  onWarning: callback<[message: string]>(),
};

export const BATCH_ROWS = {
  jobs: number('Threads to use', {
    shownDefault: 'what cores and memory allow',
    read: (jobs) => jobCount({ jobs }),
    record: false,
  }),
  quiet: flag('No progress bar and no summary', { short: 'q', record: false }),
  /** Called as work finishes. */
  onProgress: callback<[progress: Progress]>(),
  ...CALL_ROWS,
};

export const INPUTS = files(undefined, { required: true, label: 'FILE|FOLDER' });
export const INPUT = path(undefined, { required: true, label: 'FILE' });
export const OUT = path('The pack to write', { short: 'o', record: false });
export const FORCE = flag('Replace a file that is read-only, or of another kind than the one written', {
  record: false,
});
export const TIERS = contentOf<string | TiersFile | Tiers>()('A tiers file to use instead of the default tiers');
const LANGUAGE_HELP = `What players read: ${LANGUAGES.join(', ')}, or a catalogue file`;
export const LANGUAGE = contentOf<string | Catalogue>()(LANGUAGE_HELP, { shownDefault: ENGLISH_TAG });
export const SHARD = text('I/N: do only part I of N, counted from 1. "pack" joins the parts');
export const TIMEOUT = number('Seconds that the search may take on a puzzle once line logic stalls. 0 skips it', {
  shownDefault: '10',
});
