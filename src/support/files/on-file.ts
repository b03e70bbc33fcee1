import { fileError } from './file-error.js';

/** Does synchronous work on a file, and names the file and the cause if it fails. */
export function onFile<Result>(path: string, action: 'read' | 'write', work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw fileError(path, action, error);
  }
}
