import { messageOf, NonoforgeError } from '../errors.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of the path is a file, not a folder',
  EEXIST: 'part of the path is a file, not a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EROFS: 'the file system is read-only',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'it is a link that leads back to itself',
  EMFILE: 'too many files are open',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** A file system failure in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? messageOf(error);
}

export function fileError(path: string, action: 'read' | 'write', error: unknown): NonoforgeError {
  if (error instanceof NonoforgeError) return error;
  return new NonoforgeError(`${path}: cannot ${action} it: ${causeOf(error)}`, { cause: error });
}

/** Does synchronous work on a file, and names the file and the cause if it fails. */
export function onFile<Result>(path: string, action: 'read' | 'write', work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw fileError(path, action, error);
  }
}
