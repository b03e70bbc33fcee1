import { MEASURE_NAMES, type MeasureName } from '../../core/difficulty/scales.js';
import type { TiersOption } from '../../formats/pack/tiers-option.js';
import type { JobOptions } from '../../support/jobs/job.js';
import type { OptionTable } from '../../support/option-table.js';
import { BATCH_ROWS, INPUTS, OUT, TIERS } from '../shared/options.js';
import type { DateOrder } from './plays/typed-dates.js';

export interface TuneOptions extends TiersOption, JobOptions {
  /** Packs or other puzzle files, folders of them, or globs. */
  readonly inputs: readonly string[];
  /** Fit the cut-offs to these shares: `"40,30,20,10"`, `[40, 30, 20, 10]`, or `"calm:60,wild:40"` for new tiers. */
  readonly shares?: string | readonly number[];
  /** The path of a CSV file of players' times. The cut-offs are fitted to them, unless `shares` is given. */
  readonly times?: string;
  /** The measure to cut the tiers on. The default is that of the starting tiers: `passes`, unless their file names another. */
  readonly by?: MeasureName | (string & {});
  /** How to read a date such as 01/02/2027 in `times`, where the file itself doesn't show it. */
  readonly dateOrder?: DateOrder | (string & {});
  /** The tiers file to write. The default is `output/tiers.json` with `shares`, `times` or `by`, and none otherwise. */
  readonly out?: string;
  /** The HTML page to write. */
  readonly report?: string;
  /** Let `out` replace a file that is not a tiers file, and `report` one that is not a page. Never an input. */
  readonly force?: boolean;
}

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
