import { MEASURE_NAMES } from '../../core/difficulty/scales.js';
import { flag, listOf, type OptionsOf, path, text } from '../../support/option-table.js';
import { BATCH_ROWS, FORCE, INPUTS, OUT, TIERS } from '../shared/options.js';

export const DEFAULT_TIERS_OUT = 'output/tiers.json';

export const TUNE_OPTIONS = {
  inputs: { ...INPUTS, label: 'PACK' },
  shares: listOf<number>()('Split the puzzles so: 40,30,20,10, or calm:60,wild:40 for new tiers'),
  times: path('A CSV file of plays, with columns id or date, seconds or time, and perhaps player and hints'),
  by: text(`The measure to cut the tiers on: ${MEASURE_NAMES.join(', ')}`, {
    shownDefault: 'passes, or that of --tiers',
  }),
  dateOrder: text('dmy or mdy: how to read a date such as 01/02/2027 in --times'),
  tiers: { ...TIERS, help: 'A tiers file to start from instead of the default tiers' },
  out: {
    ...OUT,
    help: 'The tiers file to write',
    shownDefault: `${DEFAULT_TIERS_OUT}, with --shares, --times or --by`,
  },
  report: path('Also write an HTML page with plots and sample puzzles'),
  json: flag('Print the findings as JSON'),
  force: FORCE,
  ...BATCH_ROWS,
};

export interface TuneOptions extends OptionsOf<typeof TUNE_OPTIONS> {}
