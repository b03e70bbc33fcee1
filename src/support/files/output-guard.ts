import { accessSync, constants } from 'node:fs';
import { resolve } from 'node:path';
import { attempt, NonoforgeError } from '../errors.js';
import { AtomicFile } from './atomic-file.js';
import { backupOf } from './earlier-file.js';
import { realPlaceOf, statsOf } from './paths.js';
import { STANDARD_INPUT } from './text-source.js';

const ANYONE_WRITES = 0o222;

/** A kind of file that a run writes, and so may replace. */
export interface OutputKind {
  /** Why the file at `path` must stay, if it must. */
  objection(path: string): Promise<string | undefined>;
  /** For a kind whose earlier file stays as NAME.bak: what that may replace in turn. */
  readonly backup?: OutputKind;
}

/** For a file that the run judges by itself. */
export const ANY_FILE: OutputKind = { objection: async () => undefined };

/** What the guard must know of the run. */
export interface OutputContext {
  /** Paths that the run reads. Other values are passed over, so an option that is a path or content goes in as it is. */
  readonly reads?: readonly unknown[];
  /** The run's other outputs, by option. */
  readonly alsoWrites?: Readonly<Record<string, string | undefined>>;
  /** Replace a file that would be spared, but never one that the run reads or also writes. */
  readonly force?: boolean;
  readonly signal?: AbortSignal;
}

/** Refuses a path that `option` must not write. Links, and other names for one file, are seen through. */
export async function guardOutput(path: string, option: string, kind: OutputKind, run: OutputContext): Promise<void> {
  const { reads = [], alsoWrites = {}, force } = run;
  const identity = identityOf(path);
  const isTarget = (other: unknown): boolean =>
    typeof other === 'string' && other !== STANDARD_INPUT && identityOf(other) === identity;
  if (reads.some(isTarget)) {
    throw new NonoforgeError(`${option}: ${path} is also one of this run's inputs; choose another path`);
  }
  const rival = Object.keys(alsoWrites).find((other) => isTarget(alsoWrites[other]));
  if (rival !== undefined) throw new NonoforgeError(`${path}: ${option} and ${rival} name the same file`);

  if (!force) await refuseLoss(path, option, kind);
}

async function refuseLoss(path: string, option: string, kind: OutputKind): Promise<void> {
  const stats = statsOf(path);
  if (!stats?.isFile() || stats.size === 0n) return;
  const objection = await kind.objection(path);
  if (objection !== undefined) throw spared(path, option, objection);
  if (kind.backup) await refuseLoss(backupOf(path), option, kind.backup);
}

/** A rename asks only the folder's leave, so nothing else would spare such a file. */
export function refuseReadOnly(path: string, option: string, { force }: OutputContext): void {
  const stats = statsOf(path);
  if (force || !stats?.isFile()) return;
  const mayWrite = attempt(() => accessSync(path, constants.W_OK) === undefined);
  // Root may write anything, but is asked not to by the same bits.
  if (!mayWrite || !(Number(stats.mode) & ANYONE_WRITES)) throw spared(path, option, 'it is read-only');
}

export function spared(path: string, option: string, cause: string): NonoforgeError {
  return new NonoforgeError(`${path}: ${cause}; choose another ${option}, or give --force to replace it`);
}

/** Guards a path and opens it. Call it before the work, so that a refusal costs nothing. */
export async function openOutput(path: string, option: string, kind: OutputKind, run: OutputContext) {
  await guardOutput(path, option, kind, run);
  refuseReadOnly(path, option, run);
  return new AtomicFile(path, run.signal);
}

/** Equal for all the names of one file, whether or not it exists yet. */
export function identityOf(path: string): string {
  const stats = statsOf(path);
  // Standard input and output may be one terminal, where writing replaces nothing.
  if (stats !== undefined && !stats.isFile()) return resolve(path);
  // Some network drives number every file 0.
  return stats?.ino ? `${stats.dev} ${stats.ino}` : realPlaceOf(path);
}
