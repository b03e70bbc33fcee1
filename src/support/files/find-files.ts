import { existsSync, type readdir as nodeReaddir } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import { callbackify } from 'node:util';
import { NonoforgeError } from '../errors.js';
import { naturalOrder } from '../natural-order.js';
import { fileError } from './file-error.js';
import { listFolder, onDisk } from './paths.js';
import { STANDARD_INPUT } from './text-source.js';

export interface FoundFile {
  /** Where to read it. */
  readonly path: string;
  /** Relative to the folder given, with `/`. The bare name where a file was given. */
  readonly name: string;
  /** The user named this very file, rather than a folder or a glob that holds it. */
  readonly named: boolean;
}

const WILDCARD = /[*?[{]/;
const SYSTEM_FILE = /^(\.|thumbs\.db$|desktop\.ini$|__macosx$|@eadir$)|\.bak$/i;

/** Expands files, folders (recursively) and globs, each in natural order. Hidden, system and .bak files are passed over. */
export async function findFiles(inputs: readonly string[]): Promise<FoundFile[]> {
  const found: FoundFile[][] = [];
  for (const input of inputs) found.push(await expand(input));
  return found.flat();
}

async function expand(input: string): Promise<FoundFile[]> {
  if (input === STANDARD_INPUT) return [{ path: input, name: input, named: true }];
  try {
    const stats = await stat(onDisk(input));
    if (!stats.isDirectory()) return [{ path: input, name: basename(input), named: true }];
  } catch (error) {
    if (WILDCARD.test(input)) return expandGlob(input);
    throw fileError(input, 'read', error);
  }
  return walk(input, '', new Set());
}

/** Links are followed, and `visited` ends the walk where they lead back. */
async function walk(folder: string, prefix: string, visited: Set<string>): Promise<FoundFile[]> {
  const unreadable = (error: unknown): never => {
    throw fileError(folder, 'read', error);
  };
  const real = await realpath(onDisk(folder), 'latin1').catch(unreadable);
  if (visited.has(real)) return [];
  visited.add(real);
  const entries = await listFolder(folder).catch(unreadable);
  const found: FoundFile[][] = [];
  for (const entry of entries.sort((a, b) => naturalOrder(a.name, b.name))) {
    if (SYSTEM_FILE.test(entry.name)) continue;
    const path = join(folder, entry.name);
    const name = `${prefix}${entry.name}`;
    // A broken link is listed, so that reading it reports the cause.
    const kind = entry.isSymbolicLink() ? await stat(onDisk(path)).catch(() => undefined) : entry;
    if (kind?.isDirectory()) found.push(await walk(path, `${name}/`, visited));
    else if (kind === undefined || kind.isFile()) found.push([{ path, name, named: false }]);
  }
  return found.flat();
}

/** Splits a glob into the folder before its first wildcard and the rest. Windows users type `\` between folders. */
export function splitGlob(glob: string, separator: string = sep): { folder: string; pattern: string } {
  const parts = glob.split(separator === '\\' ? /[\\/]/ : '/');
  // Brackets may be part of a real folder's name.
  const firstWild = parts.findIndex(
    (part, index) => WILDCARD.test(part) && !existsSync(parts.slice(0, index + 1).join('/')),
  );
  const folder = firstWild === 0 ? '.' : `${parts.slice(0, firstWild).join('/')}/`;
  return { folder, pattern: parts.slice(firstWild).join('/') };
}

async function expandGlob(input: string): Promise<FoundFile[]> {
  const { folder, pattern } = splitGlob(input);
  let paths: string[] = [];
  for (const reading of globReadings(pattern)) if (paths.length === 0) paths = await matchGlob(reading, folder);
  const names = paths
    .map((path) => relative(folder, path).split(sep).join('/'))
    .filter((name) => !name.split('/').some((part) => SYSTEM_FILE.test(part)));
  if (names.length === 0) throw new NonoforgeError(`${input}: no file matches`);
  return names.sort(naturalOrder).map((name) => ({ path: join(folder, name), name, named: false }));
}

/**
 * Brackets of any kind are far more often part of a name, as in `flag (1).non`, than syntax. So a glob is first read
 * with only `*` and `?` wild, and in full where that matches nothing.
 */
export function globReadings(pattern: string): string[] {
  const plain = pattern.replace(/(?<!\\)[()[\]{}!+@]/g, '\\$&');
  const full = pattern.replace(/(?<![\\?*+@!])\(([^()|]*)\)/g, '\\($1\\)');
  return [...new Set([plain, full])];
}

async function matchGlob(pattern: string, cwd: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const readdir = callbackify((folder: string, _options: unknown) => listFolder(folder)) as typeof nodeReaddir;
  return glob(pattern, { cwd, absolute: true, caseSensitiveMatch: false, fs: { readdir } });
}
