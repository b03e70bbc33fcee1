import { readdir } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { languageFile } from '../../formats/pack/language-option.js';
import type { Wording } from '../../render/wording.js';
import { NonoforgeError } from '../../support/errors.js';
import { AtomicFile, discardAll } from '../../support/files/atomic-file.js';
import { errorCode, fileError } from '../../support/files/file-error.js';
import { ANY_FILE, openOutput, spared } from '../../support/files/output-guard.js';
import { statsOf } from '../../support/files/paths.js';
import { RENDERING } from '../../support/files/rendering.js';
import { STANDARD_INPUT } from '../../support/files/text-source.js';
import { giveWay } from '../../support/jobs/give-way.js';
import { counted } from '../../support/words.js';
import type { ExportSource } from './export-source.js';
import type { ExportOptions, Written } from './options.js';
import type { ExportSettings, Options } from './settings.js';

/** What the writer of each format is given. */
export interface ExportJob {
  readonly source: ExportSource;
  readonly settings: ExportSettings;
  readonly options: Options;
  readonly wording: Wording;
}

/** `out`, or else a path under output/ that is the input's name with this ending. */
export function outOf({ input, out }: ExportOptions, ending: string): string {
  return out ?? `output/${input === STANDARD_INPUT ? 'puzzles' : basename(input, extname(input))}${ending}`;
}

/** A path names a folder where one is there already, or where it ends in a slash. */
export function namesFolder(path: string): boolean {
  return /[\\/]$/.test(path) || statsOf(path)?.isDirectory() === true;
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
  const file = await openTarget(out, job, isMarked);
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
function openTarget(path: string, { options }: ExportJob, isMarked = true): Promise<AtomicFile> {
  const reads = [options.input, options.font, options.tiers, languageFile(options)];
  return openOutput(path, '--out', isMarked ? RENDERING : ANY_FILE, { ...options, reads });
}

/** The file of one puzzle, and what its name is made of. */
export interface FolderFile {
  readonly index: number;
  readonly id: string;
  readonly date?: string;
  readonly content: string | Uint8Array;
}

/** Writes one file a puzzle, all or none: no file takes its place until the last is on the disk. */
export async function writeFolder(
  job: ExportJob,
  out: string,
  ending: string,
  files: AsyncIterable<FolderFile>,
): Promise<Written> {
  const { source, options } = job;
  const present = await namesIn(out);
  const staged = new Map<string, AtomicFile>();
  try {
    for await (const { index, id, date, content } of files) {
      // Made of a date, or of a position and a hash, so it neither steers the path nor gives the picture away.
      const numbered = `${String(index + 1).padStart(4, '0')}-${id}`;
      const name = (date === undefined ? numbered : staged.has(date + ending) ? `${date}-${numbered}` : date) + ending;
      const path = join(out, name);
      const file = present.has(name) ? await openTarget(path, job) : new AtomicFile(path, options.signal);
      staged.set(name, file);
      file.write(content);
      file.seal({ durable: false });
      options.onProgress?.({ done: staged.size });
      await giveWay(options.signal);
    }
    for (const file of staged.values()) file.commit();
  } finally {
    discardAll([...staged.values()]);
  }
  return { out, files: staged.size, warnings: laterDaysIn(out, present, source.rules.until) };
}

async function namesIn(folder: string): Promise<Set<string>> {
  try {
    return new Set(await readdir(folder));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return new Set();
    if (errorCode(error) !== 'ENOTDIR') throw fileError(folder, 'write', error);
    throw new NonoforgeError(`${folder}: expected a folder for one file a puzzle, but a file is in the way`);
  }
}

/** An export deletes nothing, so days that an earlier one wrote would be published with the rest. */
function laterDaysIn(folder: string, names: ReadonlySet<string>, until: string): string[] {
  const later = [...names].filter((name) => /^\d{4}-\d\d-\d\d/.test(name) && name.slice(0, 10) > until).sort();
  if (later.length === 0) return [];
  return [`${folder}: it already held ${counted(later.length, 'file')} for days after ${until}, such as ${later[0]}`];
}
