import { closeSync, copyFileSync, openSync, readSync, renameSync, rmSync, statSync } from 'node:fs';
import { onFile } from './file-error.js';

const COMPARED_BYTES = 64 * 1024;

export const backupOf = (path: string): string => `${path}.bak`;

/** What a new file does to the one that it replaces: `adds` keeps every byte, and writes more after them. */
export type Change = 'creates' | 'repeats' | 'adds' | 'alters';

export function changeMade(earlier: string, later: string): Change {
  const size = statSync(earlier, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0) return 'creates';
  const added = statSync(later).size - size;
  if (added < 0 || !startAlike(earlier, later, size)) return 'alters';
  return added === 0 ? 'repeats' : 'adds';
}

function startAlike(one: string, other: string, bytes: number): boolean {
  const files = [one, other].map((path) => openSync(path, 'r'));
  try {
    for (let at = 0; at < bytes; at += COMPARED_BYTES) {
      const [first, second] = files.map((file) => {
        const chunk = Buffer.alloc(Math.min(COMPARED_BYTES, bytes - at));
        readSync(file, chunk);
        return chunk;
      });
      if (!first.equals(second)) return false;
    }
    return true;
  } finally {
    for (const file of files) closeSync(file);
  }
}

/** Goes by way of `scratch`, so that a full disk leaves the last backup as it was. */
export function backUp(path: string, scratch: string): string {
  const backup = backupOf(path);
  try {
    onFile(backup, 'write', () => {
      copyFileSync(path, scratch);
      renameSync(scratch, backup);
    });
  } finally {
    rmSync(scratch, { force: true });
  }
  return backup;
}
