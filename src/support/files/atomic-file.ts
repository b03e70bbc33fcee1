import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { attempt, NonoforgeError } from '../errors.js';
import { remembered } from '../group-by.js';
import { backUp, type Change, changeMade } from './earlier-file.js';
import { errorCode, fileError, onFile } from './file-error.js';
import { realPlaceOf } from './paths.js';

const FLUSH_AT = 256 * 1024;
/** Leaves room for the temporary suffix within a file name's 255 bytes. */
const NAME_KEPT = 48;

/**
 * A file that appears whole or not at all: it is written under a temporary name and then renamed.
 * Open it before the work, so that an unwritable path is found at once. Writes are synchronous, which lets an abort
 * remove the temporary file before the process ends.
 */
export class AtomicFile {
  private readonly target: string;
  /** Undefined for a device or a pipe, which is written directly since a rename would replace it. */
  private temporary: string | undefined;
  private firstFolderMade: string | undefined;
  private descriptor: number | undefined;
  private buffered = '';
  private sealed = false;

  constructor(
    readonly path: string,
    private readonly signal?: AbortSignal,
  ) {
    signal?.throwIfAborted();
    if (path.trim() === '') throw new NonoforgeError('the path to write to is empty');
    if (path === '-') throw new NonoforgeError('-: standard output cannot be written whole or not at all; give a path');
    this.target = resolve(path);
    try {
      const existing = fs.statSync(path, { throwIfNoEntry: false });
      if (existing?.isDirectory() || /[\\/]$/.test(path))
        throw new NonoforgeError(`${path}: it is a folder, not a file`);
      if (existing === undefined || existing.isFile()) {
        this.target = realPlaceOf(path);
        this.firstFolderMade = makeFolders(dirname(this.target));
        this.temporary = temporaryFor(this.target);
      }
      this.descriptor = fs.openSync(this.temporary ?? path, this.temporary === undefined ? 'w' : 'wx');
      if (existing?.isFile()) inherit(this.descriptor, existing);
    } catch (error) {
      this.discard();
      throw fileError(path, 'write', error);
    }
    if (signal !== undefined) unfinishedUnder(signal).add(this);
  }

  write(data: string | Uint8Array): void {
    if (typeof data === 'string') this.buffered += data;
    if (typeof data === 'string' && this.buffered.length < FLUSH_AT) return;
    this.guarded((descriptor) => {
      this.flush(descriptor);
      if (typeof data !== 'string') fs.writeFileSync(descriptor, data);
    });
  }

  /** False for a device or a pipe, where what is written is gone. */
  get canPatch(): boolean {
    return this.temporary !== undefined;
  }

  /** Overwrites bytes that were written before. */
  patch(byteOffset: number, text: string): void {
    this.guarded((descriptor) => {
      this.flush(descriptor);
      fs.writeSync(descriptor, text, byteOffset);
    });
  }

  /**
   * Ends the writing, and leaves only the rename to `commit`. Seal every file of a set before committing any, so that
   * a full disk stops them all. `durable` waits for the disk, which is slow over thousands of small files.
   */
  seal({ durable = true } = {}): void {
    if (this.sealed) return;
    this.guarded((descriptor) => {
      this.flush(descriptor);
      if (durable && this.temporary !== undefined) fs.fsyncSync(descriptor);
      this.close();
    });
    this.sealed = true;
  }

  /** What `commit` would do to the file that is there. It ends the writing. */
  change(): Change {
    this.seal();
    const { temporary, target, path } = this;
    return temporary === undefined ? 'creates' : onFile(path, 'read', () => changeMade(target, temporary));
  }

  /** Puts the file in place. `backup` keeps a different one that it replaces as NAME.bak, and returns that path. */
  commit({ durable = true, backup = false } = {}): string | undefined {
    this.seal({ durable });
    this.signal?.throwIfAborted();
    const { temporary, target } = this;
    try {
      const isLost = backup && ['adds', 'alters'].includes(this.change());
      const kept = isLost ? backUp(this.path, temporaryFor(resolve(this.path))) : undefined;
      if (temporary !== undefined) fs.renameSync(temporary, target);
      this.temporary = undefined;
      this.firstFolderMade = undefined;
      return kept;
    } catch (error) {
      throw fileError(this.path, 'write', error);
    } finally {
      this.discard();
    }
  }

  /** Leaves things as they were. Safe to call at any time, so it belongs in a `finally`. */
  discard(): void {
    if (this.signal !== undefined) unfinishedUnder(this.signal).delete(this);
    this.sealed = false;
    const { temporary, firstFolderMade: made } = this;
    // Tidying up must not hide the failure that led here, and a folder that others have written to stays.
    attempt(() => this.close());
    if (temporary !== undefined) attempt(() => fs.rmSync(temporary));
    for (let folder = dirname(this.target); made && folder.startsWith(made); folder = dirname(folder))
      attempt(() => fs.rmdirSync(folder));
    this.temporary = undefined;
    this.firstFolderMade = undefined;
  }

  private flush(descriptor: number): void {
    if (this.buffered !== '') fs.writeFileSync(descriptor, this.buffered);
    this.buffered = '';
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }

  private guarded(action: (descriptor: number) => void): void {
    this.signal?.throwIfAborted();
    if (this.descriptor === undefined) throw new Error(`${this.path} is already closed`);
    try {
      action(this.descriptor);
    } catch (error) {
      this.discard();
      throw fileError(this.path, 'write', error);
    }
  }
}

const unfinished = new WeakMap<AbortSignal, Set<AtomicFile>>();

/** One listener serves all the files of a run, which may be thousands. */
function unfinishedUnder(signal: AbortSignal): Set<AtomicFile> {
  return remembered(unfinished, signal, () => {
    signal.addEventListener('abort', () => discardAll([...unfinishedUnder(signal)]));
    return new Set();
  });
}

/** Last first, since the first made the folder, and can remove it only once it is empty. */
export function discardAll(files: readonly AtomicFile[]): void {
  for (const file of files.toReversed()) file.discard();
}

function inherit(descriptor: number, { mode, uid, gid }: fs.Stats): void {
  fs.fchmodSync(descriptor, mode & 0o777);
  // Only root may give a file away, and others may name only a group of their own.
  attempt(() => fs.fchownSync(descriptor, -1, gid));
  attempt(() => fs.fchownSync(descriptor, uid, -1));
}

/** Writes a small file whole or not at all. */
export function writeAtomically(path: string, data: string | Uint8Array, options: { durable?: boolean } = {}): void {
  const file = new AtomicFile(path);
  file.write(data);
  file.commit(options);
}

/** Removes the temporary files that killed processes left while writing `path`. */
export function removeLeftovers(path: string): void {
  const prefix = temporaryPrefix(realPlaceOf(path));
  // Leftovers do no harm, and opening the file reports a folder that can't be used.
  for (const name of attempt(() => fs.readdirSync(dirname(prefix))) ?? []) {
    const writer = name.startsWith(basename(prefix)) && /\.(\d+)-[0-9a-f]{8}\.tmp$/.exec(name);
    if (writer && !isRunning(Number(writer[1]))) attempt(() => fs.rmSync(join(dirname(prefix), name)));
  }
}

function temporaryFor(target: string): string {
  return `${temporaryPrefix(target)}${process.pid}-${randomBytes(4).toString('hex')}.tmp`;
}

function temporaryPrefix(target: string): string {
  const name = basename(target);
  const kept = name.length <= NAME_KEPT ? name : `${name.slice(0, NAME_KEPT / 2)}${name.slice(-NAME_KEPT / 2)}`;
  return join(dirname(target), `.${kept}.`);
}

/** Returns the outermost folder that it made. Node's recursive mkdir never returns under /proc, hence the loop. */
function makeFolders(folder: string): string | undefined {
  if (fs.existsSync(folder) || dirname(folder) === folder) return undefined;
  const outermost = makeFolders(dirname(folder));
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    // Shards that start together race to make their folder.
    if (!fs.existsSync(folder)) throw error;
  }
  return outermost ?? folder;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}
