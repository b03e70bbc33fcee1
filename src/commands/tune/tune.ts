import { TIERS_FORMAT, type TiersFile, tiersFileText, toTiersFile } from '../../core/difficulty/tiers-format.js';
import { findPuzzleFiles } from '../../formats/read-puzzles.js';
import type { AtomicFile } from '../../support/files/atomic-file.js';
import { readJsonFile } from '../../support/files/json-file.js';
import { type Locked, whileLocked } from '../../support/files/lock.js';
import { type OutputKind, openOutput } from '../../support/files/output-guard.js';
import { openReport } from '../../support/files/rendering.js';
import { LIMITS } from '../../support/limits.js';
import { type Checked, withOptions } from '../../support/option-table.js';
import type { TuningFindings } from './findings.js';
import { DEFAULT_TIERS_OUT, TUNE_OPTIONS, type TuneOptions } from './options.js';

export interface TuneResult extends TuningFindings {
  /** The fitted tiers, or the starting ones where nothing was fitted. Any function takes this as `tiers`. */
  readonly tiers: TiersFile;
  /** Where the tiers were written. Absent where none were asked for, or where the times gave no fit. */
  readonly out?: string;
  /** Where the report was written. */
  readonly report?: string;
}

/** Surveys puzzles' passes or another measure, and fits the tiers to wanted shares or to players' times. */
export function tune(options: TuneOptions): Promise<TuneResult> {
  return withOptions(TUNE_OPTIONS, options, (checked) => {
    const { shares, times, by } = checked;
    const out = checked.out ?? ((shares ?? times ?? by) === undefined ? undefined : DEFAULT_TIERS_OUT);
    return out === undefined ? runTune(checked) : whileLocked(out, { ...checked, out }, runTune);
  });
}

/** One that someone has left half edited is spared. */
const ANY_TIERS: OutputKind = {
  async objection(path) {
    const content = await readJsonFile(path, LIMITS.jsonValuesInSmallFile).catch(() => undefined);
    return Object(content).format === TIERS_FORMAT ? undefined : 'it is not a tiers file';
  },
};

async function runTune(options: Checked<typeof TUNE_OPTIONS> & Locked): Promise<TuneResult> {
  const { times, report, out } = options;
  const paths = (await findPuzzleFiles(options.inputs)).map(({ path }) => path);
  // The library loads this module for every function, and only this one needs the CSV parser, the statistics and the plots.
  const { tuneTiers } = await import('./tune-tiers.js');
  const { tuningReport } = await import('./report/report.js');
  let tiersFile: AtomicFile | undefined;
  let reportFile: AtomicFile | undefined;
  try {
    // The starting tiers may be tuned in place.
    const reads = [...paths, times];
    if (out !== undefined)
      tiersFile = await openOutput(out, '--out', { ...ANY_TIERS, backup: ANY_TIERS }, { ...options, reads });
    reportFile = await openReport({ ...options, reads: [...reads, options.tiers] });
    const tuning = await tuneTiers(paths, options);
    // Times that gave no fit must not replace an earlier tuning with the starting tiers.
    const written = times === undefined || tuning.kinds.some(({ fitted }) => fitted) ? tiersFile : undefined;
    reportFile?.write(tuningReport(tuning, written !== undefined));
    written?.write(tiersFileText(tuning.tiers));
    reportFile?.seal();
    options.lock?.confirmUntouched();
    written?.commit({ backup: true });
    reportFile?.commit();
    return { ...tuning.findings, tiers: toTiersFile(tuning.tiers), out: written?.path, report };
  } finally {
    reportFile?.discard();
    tiersFile?.discard();
  }
}
