import { open, readFile, stat } from 'node:fs/promises';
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

/** A file's path, or its content. */
export type ImageSource = string | Uint8Array;

export const readWhole = async (source: ImageSource): Promise<Buffer> =>
  typeof source === 'string' ? readFile(onDisk(source)) : Buffer.from(source.buffer, source.byteOffset, source.length);

export async function readHead(path: ImageSource): Promise<{ head: Buffer; bytes: number }> {
  if (typeof path !== 'string')
    return { head: Buffer.from(path.subarray(0, BYTES_TO_TELL_FORMAT)), bytes: path.length };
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
