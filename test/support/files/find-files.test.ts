import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { findFiles, splitGlob } from '../../../src/support/files/find-files.js';
import { readText } from '../../../src/support/files/text-source.js';
import { scratchFolder } from '../../helpers/command.js';

function folderOf(names) {
  const folder = scratchFolder();
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), '');
  }
  return folder;
}

const namesIn = async (...path) => (await findFiles([join(...path)])).map(({ name }) => name);

test('a folder gives its files in natural order, without hidden and system files, and a link to itself ends', async () => {
  const folder = folderOf(['10.png', '2.png', 'b/1.png', 'A.png', '.hidden/1.png', '._2.png', 'Thumbs.db']);
  symlinkSync(folder, join(folder, 'b/loop'));
  expect(await namesIn(folder)).toEqual(['2.png', '10.png', 'A.png', 'b/1.png']);
});

test.runIf(process.platform === 'linux')('a folder loses no file, whatever its name', async () => {
  const names = ['!a.png', 'a\\b/c\\d.png', 'b/d\ne.png', 'c (1)/[2].png', 'd/e/f/g.png'];
  expect((await namesIn(folderOf(names))).sort()).toEqual(names);
  await expect(namesIn(folderOf(['a\nb/c.png']))).rejects.toThrow('has a line break; rename it');
});

test('a glob matches in any letter case, below folders whose names look like patterns', async () => {
  const folder = folderOf(['trip (1)/a.JPG', 'trip (1)/b/c.jpg', 'trip (1)/d.txt', 'old [2]/e.jpg']);
  expect(await namesIn(folder, 'trip (1)/**/*.jpg')).toEqual(['a.JPG', 'b/c.jpg']);
  expect(await namesIn(folder, 'old [2]/*.jpg')).toEqual(['e.jpg']);
  await expect(namesIn(folder, '*.gif')).rejects.toThrow('no file matches');
});

test.each([
  ['C:\\Users\\me\\photos\\**\\*.jpg', 'C:/Users/me/photos/', '**/*.jpg'],
  ['\\\\server\\share\\*.png', '//server/share/', '*.png'],
  ['*.png', '.', '*.png'],
])('the Windows glob %s splits at its first wildcard', (glob, folder, pattern) => {
  expect(splitGlob(glob, '\\')).toEqual({ folder, pattern });
});

test.each([
  ['* (1).non', ['flag (1).non']],
  ['*(1).non', ['flag (1).non']],
  ['* [2].non', ['flag [2].non']],
  ['flag [12].*', ['flag 1.non']],
  ['* (1).{non,xml}', ['flag (1).non', 'flag (1).xml']],
  ['*.@(xml|g)', ['flag (1).xml']],
])('the glob %s matches %j', async (glob, names) => {
  const folder = folderOf(['flag (1).non', 'flag (1).xml', 'flag 1.non', 'flag [2].non']);
  expect(await namesIn(folder, glob)).toEqual(names);
});

// Other systems refuse to store such names.
test.runIf(process.platform === 'linux')('names in Latin-1 are listed, matched and read', async () => {
  const folder = scratchFolder();
  const inLatin1 = (name) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')]);
  mkdirSync(inLatin1('été'));
  for (const name of ['été/café.txt', 'été/cafè.txt', 'été/rosé.txt']) writeFileSync(inLatin1(name), name);
  for (const input of [folder, join(folder, '**/*.txt')]) {
    const files = await findFiles([input]);
    expect(files.map(({ name }) => name)).toEqual(['été/café.txt', 'été/cafè.txt', 'été/rosé.txt']);
    for (const { name, path } of files) expect(await readText(path)).toBe(name);
  }
  // As Node hands them over from a command line.
  expect(await readText(join(folder, '\ufffdt\ufffd/ros\ufffd.txt'))).toBe('été/rosé.txt');
  await expect(readText(join(folder, '\ufffdt\ufffd/caf\ufffd.txt'))).rejects.toThrow('give their folder instead');
});
