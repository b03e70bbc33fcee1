/** @module-tag slow */
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../helpers/command.js';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
// No `types` are named, since the package's declarations must resolve without @types/node.
const FLAGS = '--ignoreConfig --strict --module nodenext --target es2022'.split(' ');

const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
// The other examples are for a web page, and don't call the library.
const EXAMPLES = PAGES.filter((page) => page.endsWith('.md')).flatMap((page) =>
  Array.from(readFileSync(join(ROOT, page), 'utf8').matchAll(/^```[jt]s\n(.*?)^```/gms), ([, code]) => code)
    .filter((code) => code.includes("from 'nonoforge"))
    .map((code) => ({ page, code })),
);

test('the README and the library manual each have an example', () => {
  expect(EXAMPLES.map(({ page }) => page)).toEqual(expect.arrayContaining(['README.md', 'docs/library.md']));
});

test.each(EXAMPLES)('an example in $page compiles against the built package, and runs', ({ code }) => {
  const cwd = folderWith({ 'example.mts': code });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/nonoforge'), 'junction');
  copyFileSync(join(ROOT, 'test/fixtures/0.1.0/pack.json'), join(cwd, 'spring.json'));
  for (const words of [[TSC, ...FLAGS, 'example.mts'], ['example.mjs']]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });
    expect(status, stdout + stderr).toBe(0);
  }
});
