import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './helpers/command.js';

// A folder of src/ may import from itself and from the rows above it, so no command but `edit` imports another.
const LAYERS = [
  ['support/'],
  ['core/puzzle/'],
  ['core/solver/'],
  ['core/difficulty/'],
  ['core/forge/'],
  ['art/', 'image/'],
  ['formats/'],
  ['render/'],
  ['web/'],
  ['commands/shared/'],
  readdirSync(join(ROOT, 'src/commands')).flatMap((name) =>
    ['shared', 'edit'].includes(name) ? [] : `commands/${name}/`,
  ),
  ['commands/edit/'],
  ['core.ts'],
  ['index.ts', 'cli/'],
];

const SOURCE = join(ROOT, 'src');
const IMPORTS = new Map(
  readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => file.replaceAll('\\', '/'))
    .map((file) => {
      const found = readFileSync(join(SOURCE, file), 'utf8').matchAll(/(?:from |import\(?\s*)'(\.[^']+)\.js'/g);
      return [file.replace(/x$/, ''), [...found].map(([, path]) => posix.join(posix.dirname(file), `${path}.ts`))];
    }),
);

const folderOf = (file) => LAYERS.flat().find((folder) => file.startsWith(folder));
const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(folderOf(file)));

test('every file is in a layer', () => {
  expect(IMPORTS.get('index.ts')).toContain('core.ts');
  expect([...IMPORTS.keys()].filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('imports point up the table', () => {
  const downward = [...IMPORTS].flatMap(([file, imports]) =>
    imports
      .filter((imported) => folderOf(imported) !== folderOf(file) && layerOf(imported) >= layerOf(file))
      .map((imported) => `${file} -> ${imported}`),
  );
  expect(downward).toEqual([]);
});

test('no file imports itself by way of others, even for a type', () => {
  const cycles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' -> '));
    if (path.includes(file) || done.has(file)) return;
    for (const imported of IMPORTS.get(file) ?? []) visit(imported, [...path, file]);
    done.add(file);
  };
  for (const file of IMPORTS.keys()) visit(file, []);
  expect(cycles).toEqual([]);
});
