import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { NonoforgeError } from '../../support/errors.js';
import { AtomicFile, discardAll } from '../../support/files/atomic-file.js';
import { errorCode, fileError } from '../../support/files/file-error.js';
import { giveWay } from '../../support/jobs/give-way.js';
import { counted } from '../../support/words.js';
import { type ExportJob, guardTarget, type Written } from './destination.js';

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
      if (present.has(name)) await guardTarget(path, job);
      const file = new AtomicFile(path, options.signal);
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
