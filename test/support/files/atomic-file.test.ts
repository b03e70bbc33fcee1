import { chownSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AtomicFile, removeLeftovers, writeAtomically } from '../../../src/support/files/atomic-file.js';
import { folderWith } from '../../helpers/command.js';

const textOf = (...path) => readFileSync(join(...path), 'utf8');

test('a replaced file keeps its owner and group', () => {
  const path = join(folderWith({ 'a.txt': 'old' }), 'a.txt');
  // Others can't give a file away, so for them this shows only that nothing fails.
  if (process.getuid?.() === 0) chownSync(path, 1234, 5678);
  const { uid, gid } = statSync(path);
  writeAtomically(path, 'new');
  expect(statSync(path)).toMatchObject({ uid, gid });
  expect(textOf(path)).toBe('new');
});

test('links stay links, and the file at their end is written even if it is not there yet', () => {
  const folder = folderWith({});
  symlinkSync('site/today.json', join(folder, 'inner'));
  symlinkSync('inner', join(folder, 'outer'));
  for (const text of ['first', 'second']) {
    writeAtomically(join(folder, 'outer'), text);
    expect(textOf(folder, 'site/today.json')).toBe(text);
  }
  expect(['inner', 'outer'].map((name) => lstatSync(join(folder, name)).isSymbolicLink())).toEqual([true, true]);
});

test('a link that leads back to itself is refused', () => {
  const path = join(folderWith({}), 'loop');
  symlinkSync('loop', path);
  expect(() => writeAtomically(path, 'text')).toThrow('leads back to itself');
});

test("a killed run's temporary file is found through a link", () => {
  // No system has a process of this number.
  const folder = folderWith({ 'real.json': '', '.real.json.999999999-0123abcd.tmp': 'half' });
  symlinkSync('real.json', join(folder, 'link.json'));
  removeLeftovers(join(folder, 'link.json'));
  expect(readdirSync(folder).sort()).toEqual(['link.json', 'real.json']);
});

test('an abort removes sealed files, and the folder made for them', () => {
  const folder = folderWith({});
  const stop = new AbortController();
  const files = ['a', 'b'].map((name) => new AtomicFile(join(folder, 'new', name), stop.signal));
  for (const file of files) file.seal();
  stop.abort();
  expect(readdirSync(folder)).toEqual([]);
  expect(() => files[0].commit()).toThrow('abort');
});

test('a patch overwrites earlier bytes, and a backup keeps the file that is replaced', () => {
  const folder = folderWith({ 'a.txt': 'old' });
  const file = new AtomicFile(join(folder, 'a.txt'));
  file.write('version 1');
  file.patch(8, '2');
  file.write(', whole');
  expect(file.commit({ backup: true })).toBe(join(folder, 'a.txt.bak'));
  expect([textOf(folder, 'a.txt'), textOf(folder, 'a.txt.bak')]).toEqual(['version 2, whole', 'old']);
});
