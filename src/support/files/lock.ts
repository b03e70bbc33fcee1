import { rmdirSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { attempt, NonoforgeError } from '../errors.js';
import { AtomicFile, removeLeftovers } from './atomic-file.js';
import { errorCode, fileError } from './file-error.js';
import { realPlaceOf, statsOf } from './paths.js';

/** A run renews its lock every second, so one that has not been renewed for this long was left by a killed run. */
const STALE_MILLISECONDS = 10_000;
const RENEWAL_MILLISECONDS = 1000;
const LONGEST_WAIT_SECONDS = 300;
const POLL_MILLISECONDS = 100;

interface LockOptions {
  readonly signal?: AbortSignal;
  /** Called once, if another run holds the file and this one waits for it. */
  readonly onWait?: () => void;
}

function ignoreSignal(): void {}

/** Keeps other runs away from a file that is updated in place, from its reading to its writing. Call `release` in a `finally`. */
export class FileLock {
  /** Never committed: it makes the folder, shows that it can be written, and takes it away again if it stays empty. */
  private readonly trial: AtomicFile;
  private readonly holding = new AbortController();
  /** Aborts on release. A file opened with it is discarded first, so that a folder made for it is empty and can go. */
  readonly whileHeld = this.holding.signal;
  private unlock: (() => void) | undefined;
  private lost = false;
  private fingerprint: string | undefined;
  /** The date that another run's lock bears, and since when this run has seen it so. */
  private sighting: { readonly date: number; readonly since: number } | undefined;

  private constructor(
    private readonly path: string,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.trial = new AtomicFile(path);
    signal?.addEventListener('abort', this.release);
  }

  static async acquire(path: string, { signal, onWait }: LockOptions): Promise<FileLock> {
    // Node ignores the signal of a file that passes `ulimit -f`, so the write just fails. The package makes that signal
    // fatal again unless it has another listener.
    if (!process.listeners('SIGXFSZ').includes(ignoreSignal)) process.on('SIGXFSZ', ignoreSignal);
    const { lockSync } = await import('proper-lockfile');
    // Refuses a pipe, which would block the trial file.
    fingerprintOf(path);
    signal?.throwIfAborted();
    const lock = new FileLock(path, signal);
    try {
      for (let polls = 0; !lock.tryToTake(lockSync); polls++) {
        if (polls === 0) onWait?.();
        if (polls * POLL_MILLISECONDS > LONGEST_WAIT_SECONDS * 1000) {
          throw new NonoforgeError(`${path}: another run has held it for ${LONGEST_WAIT_SECONDS} seconds; try later`);
        }
        await sleep(POLL_MILLISECONDS);
        signal?.throwIfAborted();
      }
      removeLeftovers(path);
      lock.fingerprint = fingerprintOf(path);
      return lock;
    } catch (error) {
      lock.release();
      throw error;
    }
  }

  /** A run that was suspended for long enough loses its lock, and an editor takes none. */
  confirmUntouched(): void {
    if (!this.lost && this.fingerprint === fingerprintOf(this.path)) return;
    throw new NonoforgeError(
      `${this.path}: something else took it over during this run, so nothing was written; run again`,
    );
  }

  readonly release = (): void => {
    this.signal?.removeEventListener('abort', this.release);
    this.holding.abort(this.signal?.reason);
    // A lock that can't be removed goes stale, and one that was lost is another run's.
    attempt(() => this.unlock?.());
    this.unlock = undefined;
    this.trial.discard();
  };

  /** A lock dated in the future never grows stale, so it is judged by how long it goes without being renewed. */
  private removeIfDead(lockFolder: string): void {
    const date = statSync(lockFolder, { throwIfNoEntry: false })?.mtimeMs;
    if (date === undefined) return;
    if (date !== this.sighting?.date) this.sighting = { date, since: performance.now() };
    if (performance.now() - this.sighting.since <= STALE_MILLISECONDS) return;
    try {
      rmdirSync(lockFolder);
    } catch (error) {
      // Another waiting run got there first.
      if (errorCode(error) !== 'ENOENT') throw error;
    }
  }

  /** Synchronous, so that Ctrl-C never finds a lock that is made and not yet known. */
  private tryToTake(lockSync: typeof import('proper-lockfile').lockSync): boolean {
    const { path } = this;
    try {
      // Two paths to one file must meet at one lock.
      const place = realPlaceOf(path);
      this.removeIfDead(`${place}.lock`);
      this.unlock = lockSync(place, {
        realpath: false,
        stale: STALE_MILLISECONDS,
        update: RENEWAL_MILLISECONDS,
        onCompromised: () => {
          this.lost = true;
        },
      });
      return true;
    } catch (error) {
      if (errorCode(error) === 'ELOCKED') return false;
      throw fileError(`${path}.lock`, 'write', error);
    }
  }
}

/** What a run that holds a lock passes on to its work. */
export type Locked = Pick<LockOptions, 'signal'> & { readonly lock?: FileLock };

/** Does work that reads the file at `path` and writes it again. Files that it leaves open are discarded. */
export async function withLock<Options extends LockOptions, Result>(
  path: string,
  options: Options,
  work: (options: Options & Locked) => Promise<Result>,
): Promise<Result> {
  const lock = await FileLock.acquire(path, options);
  // With a signal, slow work leaves this thread, which is then free to renew the lock.
  return work({ ...options, lock, signal: lock.whileHeld }).finally(lock.release);
}

/** Where no ordinary file is, there is nothing to guard. */
export const whileLocked: typeof withLock = (path, options, work) =>
  statsOf(path)?.isFile() ? withLock(path, options, work) : work(options);

/** Changes whenever the file is written or replaced. Undefined where there is no file. */
function fingerprintOf(path: string): string | undefined {
  const stats = statsOf(path);
  if (stats?.isFile() === false)
    throw new NonoforgeError(`${path}: it must be an ordinary file, since later runs extend it`);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}
