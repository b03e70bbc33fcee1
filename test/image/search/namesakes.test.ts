import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, nonoforge, readJson } from '../../helpers/command.js';
import { boot, drawing } from '../../helpers/images.js';

test('images of one name in two folders are told apart in settings, rejections and the contact sheet', async () => {
  const cwd = folderWith({ '2023/bad.png': 'text', '2024/bad.png': 'text' });
  const cross = drawing('<path d="M150 30h90v70h110v60H240v110h-90V160H60v-60h90Z"/>');
  await drawing(boot()).toFile(join(cwd, '2023/a.png'));
  await cross.toFile(join(cwd, '2024/a.png'));
  await cross.toFile(join(cwd, '2024/b.png'));
  const run = async (settings) => {
    writeFileSync(join(cwd, 'fixes.json'), JSON.stringify(settings));
    const words = 'convert 2023 2024 --settings fixes.json --report sheet.html --jobs 1 --out pack.json';
    return { ...(await nonoforge(words, { cwd })), ...readJson(cwd, 'pack.json') };
  };

  const { puzzles, rejected, stderr } = await run({ 'a.png': { title: 'Both' } });
  expect(puzzles.map(({ title, source }) => [title, source.file])).toEqual([
    ['Both', 'a.png'],
    ['Both', 'a.png'],
  ]);
  expect(rejected.map(({ file }) => file)).toEqual(['2023/bad.png', 'b.png', '2024/bad.png']);
  expect(stderr).toContain('b.png: it gives the same picture as 2024/a.png');
  expect(stderr).toContain('applies to 2 images (2023/a.png, 2024/a.png)');

  const sheet = readFileSync(join(cwd, 'sheet.html'), 'utf8');
  for (const label of ['2023/a.png', '2024/a.png']) expect(sheet).toContain(`<bdi>${label}</bdi>`);

  const picked = await run({ '2023/a.png': { title: 'Boot' }, 'a.png': { title: 'Both' } });
  expect(picked.puzzles.map(({ title }) => title)).toEqual(['Boot', 'Both']);
  expect(picked.stderr).not.toContain('fixes.json');
});
