import { readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { posix } from 'node:path';
import { attempt } from '../errors.js';

/** What the process takes before it starts a thread, and what each thread then adds, with room to spare. */
const MEGABYTES = { process: 128, thread: 128 } as const;

export interface Machine {
  readonly cores: number;
  readonly bytes: number;
  /** A file's text, or nothing where it can't be read. */
  readonly read: (path: string) => string;
}

/**
 * How many threads the cores and the memory have room for, within a container's limits. Node 20 sees no CPU quota,
 * and a limit may be set on any group above the process's own.
 */
export function threadsAfforded({ cores, bytes, read }: Machine = thisMachine()): number {
  const numbersIn = (folder: string, ...files: string[]): number[] =>
    files.flatMap((file) => read(posix.join(folder, file)).trim().split(' ').map(Number));
  const cpu = groupFolders('cpu', read).flatMap((folder) => [
    numbersIn(folder, 'cpu.max'),
    numbersIn(folder, 'cpu.cfs_quota_us', 'cpu.cfs_period_us'),
  ]);
  const quotas = cpu.map(([quota, period]) => quota / period);
  const memory = groupFolders('memory', read).flatMap((folder) =>
    numbersIn(folder, 'memory.max', 'memory.limit_in_bytes'),
  );
  // "max", -1 and a missing file all mean that there is no limit.
  const least = (limits: number[]): number => Math.min(...limits.filter((limit) => limit > 0));
  const byMemory = (least([bytes, ...memory]) / 2 ** 20 - MEGABYTES.process) / MEGABYTES.thread;
  return Math.max(1, Math.min(Math.ceil(least([cores, ...quotas])), Math.floor(byMemory)));
}

/** The folders of the process's control group and of those above it, in versions 1 and 2. */
function groupFolders(controller: string, read: Machine['read']): string[] {
  return read('/proc/self/cgroup')
    .split('\n')
    .flatMap((line) => {
      const [, controllers, path] = /^\d+:([^:]*):(\/.*)$/.exec(line) ?? [];
      if (path === undefined || (controllers !== '' && !controllers.split(',').includes(controller))) return [];
      // A container often has its own group mounted at the root, under a path that is the host's.
      const root = posix.join('/sys/fs/cgroup', controllers === '' ? '' : controller);
      return path.split('/').map((_, depth, names) => posix.join(root, ...names.slice(0, depth + 1)));
    });
}

function thisMachine(): Machine {
  const read = (path: string): string => attempt(() => readFileSync(path, 'utf8')) ?? '';
  return { cores: availableParallelism(), bytes: totalmem(), read };
}
