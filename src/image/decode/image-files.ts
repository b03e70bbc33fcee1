import { open, stat } from 'node:fs/promises';
import pLimit from 'p-limit';
import { NonoforgeError } from '../../support/errors.js';
import { type FoundFile, findFiles } from '../../support/files/find-files.js';
import { onDisk } from '../../support/files/paths.js';
import { STANDARD_INPUT } from '../../support/files/text-source.js';
import { BYTES_TO_TELL_FORMAT, formatOf, nameClaimsImage } from './format.js';

const FILES_OPEN_AT_ONCE = 16;

/** The images among files, folders and globs. A file that was named, or whose name claims an image, always counts. */
export async function findImages(inputs: readonly string[]): Promise<FoundFile[]> {
  if (inputs.includes(STANDARD_INPUT)) throw new NonoforgeError('-: convert reads files, not standard input');
  const files = await findFiles(inputs);
  const limit = pLimit(FILES_OPEN_AT_ONCE);
  const holdsImage = (path: string): Promise<boolean> =>
    readHead(path).then(
      ({ head }) => formatOf(head) !== undefined,
      () => false,
    );
  const counts = await Promise.all(
    files.map(({ path, name, named }) => named || nameClaimsImage(name) || limit(holdsImage, path)),
  );
  return files.filter((_, index) => counts[index]);
}

export async function readHead(path: string): Promise<{ head: Buffer; bytes: number }> {
  const stats = await stat(onDisk(path));
  if (!stats.isFile()) throw new Error('it is a pipe or a device, not a file');
  const file = await open(onDisk(path));
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(BYTES_TO_TELL_FORMAT));
    return { head: buffer.subarray(0, bytesRead), bytes: stats.size };
  } finally {
    await file.close();
  }
}
