import { stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { languageFile } from '../../formats/pack/language-option.js';
import type { Wording } from '../../render/wording.js';
import { AtomicFile } from '../../support/files/atomic-file.js';
import { guardOutput, refuseReadOnly, spared } from '../../support/files/output-guard.js';
import { RENDERING } from '../../support/files/rendering.js';
import { STANDARD_INPUT } from '../../support/files/text-source.js';
import type { ExportSource } from './export-source.js';
import type { ExportOptions } from './options.js';
import type { ExportSettings } from './settings.js';

/** What the writer of each format is given. */
export interface ExportJob {
  readonly source: ExportSource;
  readonly settings: ExportSettings;
  readonly options: ExportOptions;
  readonly wording: Wording;
}

/** What the writer of each format reports. */
export interface Written {
  readonly out: string;
  readonly files: number;
  readonly pages?: number;
  readonly warnings?: readonly string[];
}

/** `out`, or else a path under output/ that is the input's name with this ending. */
export function outOf({ input, out }: ExportOptions, ending: string): string {
  return out ?? `output/${input === STANDARD_INPUT ? 'puzzles' : basename(input, extname(input))}${ending}`;
}

/** A path names a folder where one is there already, or where it ends in a slash. */
export async function namesFolder(path: string): Promise<boolean> {
  return /[\\/]$/.test(path) || (await stat(path).catch(() => undefined))?.isDirectory() === true;
}

/**
 * Runs `fill` on a new file, which takes its place only if it got any puzzle. A format that has no room for nonoforge's
 * mark can't tell its own files, so it replaces only one that it repeats or adds to.
 */
export async function writeOneFile(
  job: ExportJob,
  out: string,
  fill: (file: AtomicFile) => Promise<Pick<Written, 'pages' | 'warnings'>>,
  isMarked = true,
): Promise<Written> {
  const { source, options } = job;
  await guardTarget(out, job, isMarked);
  const file = new AtomicFile(out, options.signal);
  try {
    const details = await fill(file);
    if (source.tally.chosen === 0) return { out, files: 0 };
    if (!isMarked && !options.force && file.change() === 'alters') {
      throw spared(out, '--out', 'it holds something that this export lacks');
    }
    file.commit();
    return { out, files: 1, ...details };
  } finally {
    file.discard();
  }
}

/** Refuses to replace an input of the export, and unless forced, a file that is read-only or not nonoforge's. */
export async function guardTarget(path: string, { options }: ExportJob, isMarked = true): Promise<void> {
  const { input, font, tiers, force } = options;
  const reads = [input, font, tiers, languageFile(options)];
  await guardOutput(path, '--out', RENDERING, { reads, force: force || !isMarked });
  refuseReadOnly(path, '--out', options);
}
