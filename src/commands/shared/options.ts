// Rows that several commands have. `--help` loads every file of this folder, so they import nothing heavy but types.

import { jobCount } from '../../support/jobs/job.js';
import { ENGLISH_TAG, LANGUAGES } from '../../support/language/built-in.js';

const checkJobs = (jobs?: number | string): number => jobCount({ jobs });

export const CALL_ROWS = { signal: { kind: 'signal' }, onWarning: { kind: 'callback' } } as const;

export const BATCH_ROWS = {
  jobs: { kind: 'number', help: 'Threads to use', shownDefault: 'what cores and memory allow', check: checkJobs },
  quiet: { kind: 'flag', alias: 'q', help: 'No progress bar and no summary' },
  onProgress: { kind: 'callback' },
  ...CALL_ROWS,
} as const;

export const INPUTS = { kind: 'inputs', required: true, label: 'FILE|FOLDER' } as const;
export const INPUT = { kind: 'input', required: true, label: 'FILE' } as const;
export const OUT = { kind: 'path', alias: 'o', help: 'The pack to write' } as const;
export const FORCE = {
  kind: 'flag',
  help: 'Replace a file that is read-only, or of another kind than the one written',
} as const;
export const TIERS = { kind: 'content', help: 'A tiers file to use instead of the default tiers' } as const;
export const LANGUAGE = {
  kind: 'content',
  help: `What players read: ${LANGUAGES.join(', ')}, or a catalogue file`,
  shownDefault: ENGLISH_TAG,
} as const;
export const SHARD = {
  kind: 'text',
  help: 'I/N: do only part I of N, counted from 1. "pack" joins the parts',
} as const;

export const COLOURS_ROWS = {
  colours: {
    kind: 'number',
    alias: 'colors',
    help: 'The most colours besides the background, from 1 to 8',
    shownDefault: '1',
  },
  colors: { kind: 'number' },
} as const;

export const MAX_CHANGES = {
  kind: 'number',
  help: 'The most cells that may be flipped: a count, or a share such as 2%. 0 keeps or rejects as is',
  shownDefault: '3%',
} as const;

export const TIMEOUT = {
  kind: 'number',
  help: 'Seconds that the search may take on a puzzle once line logic stalls. 0 skips it',
  shownDefault: '10',
} as const;
