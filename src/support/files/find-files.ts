import { existsSync, type readdirSync, realpathSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import { NonoforgeError, quote } from '../errors.js';
import { naturalOrder } from '../natural-order.js';
import { fileError } from './file-error.js';
import { type Entry, listFolder, onDisk } from './paths.js';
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
  return matches(input, '**/*');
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
  for (const reading of globReadings(pattern)) {
    const found = await matches(folder, reading);
    if (found.length > 0) return found;
  }
  throw new NonoforgeError(`${input}: no file matches`);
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

/** tinyglobby walks in the order that it is given, and would pass over an unreadable folder in silence. */
async function matches(cwd: string, pattern: string): Promise<FoundFile[]> {
  const { globSync } = await import('tinyglobby');
  const visited = new Set<string>();
  const faults: NonoforgeError[] = [];
  const list = (folder: string): Entry[] => {
    try {
      // Links may lead back.
      const real = realpathSync.native(onDisk(folder), 'latin1');
      if (visited.has(real)) return [];
      visited.add(real);
      const entries = listFolder(folder).filter(({ name }) => !SYSTEM_FILE.test(name));
      // No pattern matches across a line break.
      const lost = entries.find((entry) => entry.isDirectory() && /[\r\n\u2028\u2029]/.test(entry.name));
      if (lost) throw new Error(`the name of the folder ${quote(lost.name)} has a line break; rename it`);
      return entries.sort((a, b) => naturalOrder(a.name, b.name));
    } catch (error) {
      faults.push(fileError(join(cwd, relative(cwd, folder)), 'read', error));
      return [];
    }
  };
  const fs = { readdirSync: list as unknown as typeof readdirSync };
  const names = globSync(pattern, { cwd, caseSensitiveMatch: false, fs });
  if (faults.length > 0) throw faults[0];
  return names.map((name) => ({ path: join(cwd, name), name, named: false }));
}
