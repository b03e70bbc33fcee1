import { MEASURE_NAMES } from '../../difficulty/scales.js';
import type { OptionTable } from '../../support/option-table.js';
import type { TuneOptions } from '../../tuning/tune-tiers.js';
import { BATCH_ROWS, INPUTS, OUT, TIERS } from './shared.js';

export const DEFAULT_TIERS_OUT = 'output/tiers.json';

export const TUNE_OPTIONS: OptionTable<TuneOptions, never, 'json' | 'quiet'> = {
  inputs: { ...INPUTS, label: 'PACK' },
  shares: { kind: 'list', help: 'Split the puzzles so: 40,30,20,10, or calm:60,wild:40 for new tiers' },
  times: { kind: 'path', help: 'A CSV file of plays, with columns id or date, and seconds or time' },
  by: {
    kind: 'text',
    help: `The measure to cut the tiers on: ${MEASURE_NAMES.join(', ')}`,
    shownDefault: 'passes, or that of --tiers',
  },
  dateOrder: { kind: 'text', help: 'dmy or mdy: how to read a date such as 01/02/2027 in --times' },
  tiers: { ...TIERS, help: 'A tiers file to start from instead of the default tiers' },
  out: {
    ...OUT,
    help: 'The tiers file to write',
    shownDefault: `${DEFAULT_TIERS_OUT}, with --shares, --times or --by`,
  },
  report: { kind: 'path', help: 'Also write an HTML page with plots and sample puzzles' },
  json: { kind: 'flag', help: 'Print the findings as JSON' },
  force: { kind: 'flag', help: 'Replace a file that is read-only, or of another kind than the one written' },
  ...BATCH_ROWS,
};
