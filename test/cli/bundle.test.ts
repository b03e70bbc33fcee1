/** @module-tag slow */
import { expect, test } from 'vitest';
import { nonoforge, readJson, scratchFolder, spawnNonoforge } from '../helpers/command.js';

test('the built command lists the same subjects as the source', async () => {
  expect(spawnNonoforge('subjects --json').stdout).toBe((await nonoforge('subjects --json')).stdout);
});

test.each(['--size 10', '--size 15 --colours 4', '--size 30'])(
  'the built command, which loads drawings on demand, draws as the source does with %s',
  async (options) => {
    const cwd = scratchFolder();
    const call = `generate ${options} --count 40 --seed bundle --jobs 1 --out`;
    expect(spawnNonoforge(`${call} built.json`, { cwd }).status).toBe(0);
    await nonoforge(`${call} source.json`, { cwd });
    expect(readJson(cwd, 'built.json')).toEqual(readJson(cwd, 'source.json'));
  },
);
