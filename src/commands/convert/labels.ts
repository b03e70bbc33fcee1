import { resolve } from 'node:path';
import type { FoundFile } from '../../support/files/find-files.js';

export interface LabelledFile extends Pick<FoundFile, 'path' | 'name'> {
  /** What messages and the contact sheet call it: its name, after as many folders as tell it from its namesakes. */
  readonly label: string;
}

/** Names match however a system spells them: either slash, and accents composed or not. */
export function canonical(name: string): string {
  return name.normalize('NFC').replaceAll('\\', '/').replace(/^\.\//, '');
}

const wholePath = (path: string): string => canonical(resolve(path));

/** A file's name with one folder before it, then with two, and so on. None is absolute, since a recipe holds keys. */
export function longerNames({ path, name }: Pick<FoundFile, 'path' | 'name'>): string[] {
  const folders = wholePath(path).split('/').slice(1, -canonical(name).split('/').length);
  return folders.map((_, at) => [...folders.slice(-1 - at), canonical(name)].join('/'));
}

/** Every label is a settings key that picks its file and no other. */
export function labelled(files: readonly Pick<FoundFile, 'path' | 'name'>[]): LabelledFile[] {
  // As a key, another image's name means that image.
  const taken = new Set(files.map(({ name }) => canonical(name).toLowerCase()));
  const shared = (namesOf: (file: (typeof files)[number]) => string[]): Set<string> => {
    const uses = files.flatMap((file) => namesOf(file).map((name) => ({ name, path: wholePath(file.path) })));
    const pathOf = new Map(uses.map(({ name, path }) => [name, path]));
    return new Set(uses.filter(({ name, path }) => path !== pathOf.get(name)).map(({ name }) => name));
  };
  const namesakes = shared(({ name }) => [canonical(name)]);
  const unclear = shared((file) => [canonical(file.name), ...longerNames(file)]);
  return files.map((file) => {
    if (!namesakes.has(canonical(file.name))) return { ...file, label: file.name };
    const clear = longerNames(file).find((name) => !unclear.has(name) && !taken.has(name.toLowerCase()));
    return { ...file, label: clear ?? wholePath(file.path) };
  });
}
