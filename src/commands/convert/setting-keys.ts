import picomatch from 'picomatch';
import { globReadings } from '../../support/files/find-files.js';
import { groupBy } from '../../support/group-by.js';
import { canonical, type LabelledFile, longerNames } from './labels.js';

/** What settings and rejections call one sprite of a sheet. */
export function nameOfSprite(file: string, sprite: number | undefined): string {
  return sprite === undefined ? file : `${file}#${sprite}`;
}

/** How a key picks its images, from the weakest way to the strongest. */
export const WAYS = ['glob', 'name', 'name as typed', 'path', 'path as typed', 'folders', 'folders as typed'] as const;

export interface Match {
  readonly key: string;
  readonly way: (typeof WAYS)[number];
  /** Their labels. */
  readonly files: readonly string[];
  /** The slot that it speaks of, in those files. */
  readonly sprite?: number;
}

const bareName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** One way to write an image's path, and the image's label. */
type Spelling = readonly [text: string, label: string];

/**
 * The images that each key matches. A key matches in the first way that it can, and in no other. It is read below the
 * folders given where it can be, and only otherwise as starting with one of them, or with a folder above.
 */
export function matchKeys(keys: readonly string[], files: readonly LabelledFile[]): Match[] {
  if (keys.length === 0) return [];
  const paths = files.map(({ name, label }): Spelling => [canonical(name), label]);
  const names = paths.map(([path, label]): Spelling => [bareName(path), label]);
  const longer = files.flatMap(({ label, ...file }) =>
    [...longerNames(file), ...(label === file.name ? [] : [label])].map((path): Spelling => [path, label]),
  );
  const lookUp = (way: Match['way'], spellings: readonly Spelling[], fold: (text: string) => string) => {
    const index = groupBy(spellings, ([text]) => fold(text));
    return (key: string) => ({ way, files: labelsOf(index.get(fold(key)) ?? []) });
  };
  const lower = (text: string): string => text.toLowerCase();
  const lookUps = [
    lookUp('path as typed', paths, String),
    lookUp('path', paths, lower),
    lookUp('name as typed', names, String),
    lookUp('name', names, lower),
    // A glob without a folder matches at any depth.
    (key: string) => matchGlob(key, key.includes('/') ? paths : names),
    lookUp('folders as typed', longer, String),
    lookUp('folders', longer, lower),
    // It must name its first folder, or one meant for subfolders would match every image of a run that has none.
    (key: string) => matchGlob(key, /^[^*?/]+\//.test(key) ? longer : []),
  ];
  const find = (name: string) => {
    for (const each of lookUps) {
      const found = each(name);
      if (found.files.length > 0) return found;
    }
    return undefined;
  };
  return keys.flatMap((key) => {
    const whole = find(canonical(key));
    if (whole !== undefined) return { key, ...whole };
    const [, name, sprite] = /^(.+)#(\d+)$/.exec(canonical(key)) ?? [];
    const sheet = name === undefined ? undefined : find(name);
    return sheet === undefined ? [] : { key, ...sheet, sprite: Number(sprite) };
  });
}

function labelsOf(spellings: readonly Spelling[]): string[] {
  return [...new Set(spellings.map(([, label]) => label))];
}

function matchGlob(glob: string, spellings: readonly Spelling[]): Omit<Match, 'key'> {
  for (const reading of /[*?[{]/.test(glob) ? globReadings(glob) : []) {
    const matches = picomatch(reading, { nocase: true, dot: true });
    const found = spellings.filter(([text]) => matches(text));
    if (found.length > 0) return { way: 'glob', files: labelsOf(found) };
  }
  return { way: 'glob', files: [] };
}
