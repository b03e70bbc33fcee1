import { isUtf8 } from 'node:buffer';
import { type BigIntStats, type Dirent, existsSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { attempt } from '../errors.js';

export type Entry = Pick<Dirent, 'name' | 'isFile' | 'isDirectory' | 'isSymbolicLink'>;

/** As many as Linux follows. */
const MOST_LINKS = 40;

/** Follows links, even one whose file is not there yet, as far as the path exists. */
export function realPlaceOf(path: string, linksLeft = MOST_LINKS): string {
  const absolute = resolve(path);
  const real = attempt(() => realpathSync.native(absolute));
  if (real !== undefined || dirname(absolute) === absolute) return real ?? absolute;
  const folder = realPlaceOf(dirname(absolute), linksLeft);
  const place = join(folder, basename(absolute));
  const link = linksLeft > 0 ? attempt(() => readlinkSync(place)) : undefined;
  return link === undefined ? place : realPlaceOf(resolve(folder, link), linksLeft - 1);
}

/** Where there are none, opening the file reports the cause. */
export function statsOf(path: string | Buffer): BigIntStats | undefined {
  return attempt(() => statSync(path, { bigint: true }));
}

// Old archives unpack to names that are not UTF-8. Node puts U+FFFD for their odd bytes, and then can't open them.

/**
 * A folder's entries, where a link counts as what it leads to. A broken one counts as a file, so that reading it reports
 * the cause. A name that is not UTF-8 is read as Latin-1, and `onDisk` finds its file again.
 */
export function listFolder(folder: string): Entry[] {
  const entries = readdirSync(onDisk(folder), { withFileTypes: true, encoding: 'buffer' });
  const sound = new Set(entries.filter(({ name }) => isUtf8(name)).map(({ name }) => name.toString()));
  return entries.map((entry) => {
    const name = entry.name.toString(
      isUtf8(entry.name) || sound.has(entry.name.toString('latin1')) ? 'utf8' : 'latin1',
    );
    const kind = entry.isSymbolicLink() ? statsOf(onDisk(join(folder, name))) : entry;
    return {
      name,
      isFile: () => kind?.isFile() ?? true,
      isDirectory: () => kind?.isDirectory() ?? false,
      isSymbolicLink: () => false,
    };
  });
}

/** What to hand to the file system for a path that was typed or listed. Nearly always the path itself. */
export function onDisk(path: string): string | Buffer {
  if (/^\p{ASCII}*$/u.test(path) || existsSync(path)) return path;
  const folder = Buffer.from(onDisk(dirname(path)));
  const name = basename(path);
  const spellings = existsSync(folder) ? readdirSync(folder, 'buffer') : [];
  const [only, ...others] = spellings.filter((bytes) => [bytes.toString(), bytes.toString('latin1')].includes(name));
  if (others.length > 0) {
    throw new Error('its name is not UTF-8, and reads the same as another there; give their folder instead');
  }
  return only === undefined ? path : Buffer.concat([folder, Buffer.from(sep), only]);
}
