import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { NonoforgeError } from '../../support/errors.js';
import { AtomicFile, discardAll } from '../../support/files/atomic-file.js';
import { errorCode, fileError } from '../../support/files/file-error.js';
import { counted } from '../../support/words.js';
import { type ExportJob, guardTarget, namesFolder, type Written } from './destination.js';
import type { Examined } from './prove-task.js';

/** How one kind of file is made, one a puzzle. */
export interface FileKind<Item extends Examined, Order> {
  /** What follows the puzzle's own name, such as `-solved.svg`. */
  readonly ending: string;
  /** Reads from the start on each call. */
  items(): AsyncIterable<Item>;
  /** What it takes to make a puzzle's file. Throws where it can't be written. */
  orderOf(item: Item): Order;
  contents(orders: AsyncIterable<Order>): AsyncIterable<string | Uint8Array>;
}

/**
 * Writes one file a puzzle, all or none. The input is read through once beforehand, so that a refusal costs little,
 * and no file takes its place until the last is on the disk.
 */
export async function writeFolder<Item extends Examined, Order>(
  job: ExportJob,
  out: string,
  kind: FileKind<Item, Order>,
): Promise<Written> {
  const { source, options } = job;
  const present = await namesIn(out);
  const names = new Set<string>();
  for await (const item of kind.items()) {
    kind.orderOf(item);
    const name = freeName(item, kind.ending, names);
    names.add(name);
    if (!present.has(name)) continue;
    const path = join(out, name);
    if (await namesFolder(path)) throw new NonoforgeError(`${path}: it is a folder, not a file`);
    await guardTarget(path, job);
  }
  async function* orders(): AsyncGenerator<Order> {
    for await (const item of kind.items()) yield kind.orderOf(item);
  }
  const ordered = [...names];
  const staged: AtomicFile[] = [];
  const changed = (): NonoforgeError => new NonoforgeError(`${source.file.name}: it changed during the export`);
  try {
    for await (const content of kind.contents(orders())) {
      if (staged.length === ordered.length) throw changed();
      const file = new AtomicFile(join(out, ordered[staged.length]), options.signal);
      staged.push(file);
      file.write(content);
      file.seal({ durable: false });
      options.onProgress?.({ done: staged.length, total: ordered.length });
      await nextTurn();
    }
    if (staged.length < ordered.length) throw changed();
    for (const file of staged) file.commit();
  } finally {
    discardAll(staged);
  }
  return { out, files: staged.length, warnings: laterDaysIn(out, present, source.rules.until) };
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

/** Made of a date, or of a position and a hash, so it neither steers the path nor gives the picture away. */
function freeName({ index, puzzle: { id, date } }: Examined, ending: string, taken: ReadonlySet<string>): string {
  const numbered = `${String(index + 1).padStart(4, '0')}-${id}${ending}`;
  if (date === undefined) return numbered;
  return taken.has(`${date}${ending}`) ? `${date}-${numbered}` : `${date}${ending}`;
}

/** An export deletes nothing, so days that an earlier one wrote would be published with the rest. */
function laterDaysIn(folder: string, names: ReadonlySet<string>, until: string | undefined): string[] {
  if (until === undefined) return [];
  const later = [...names].filter((name) => /^\d{4}-\d\d-\d\d/.test(name) && name.slice(0, 10) > until).sort();
  if (later.length === 0) return [];
  return [`${folder}: it already held ${counted(later.length, 'file')} for days after ${until}, such as ${later[0]}`];
}
