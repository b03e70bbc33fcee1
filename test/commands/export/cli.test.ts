import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readJson, spawnNonoforge } from '../../helpers/command.js';
import { bar, checkers, days, desk, FOR_PROGRAMS, heart, key } from '../../helpers/export-desk.js';
import { HEART } from '../../helpers/pictures.js';

test.each(FOR_PROGRAMS)('%s reads back, and keeps a flawed puzzle with a warning', async (format) => {
  const { run, path } = desk([heart, key, checkers, bar]);
  const exported = await run(`export pack.json --format ${format} --out out`);
  expect(exported).toMatchObject({ status: 0, stdout: 'Wrote 4 puzzles to out\n' });
  expect(exported.stderr).toMatch(/puzzle 3 .*not no-guess/);
  await run('pack out --out back.json');
  const { puzzles, rejected } = readJson(path('back.json'));
  expect(puzzles.map(({ id }) => id)).toEqual([heart.id, key.id, bar.id]);
  expect(rejected.map(({ reason }) => reason)).toEqual(['ambiguous']);
});

test('the exit code is 1 where a puzzle is left out, or none is left', async () => {
  const some = await desk([heart, checkers]).run('export pack.json --format html');
  expect(some).toMatchObject({ status: 1, stdout: 'Wrote 1 puzzle to output/pack.html (1 flawed puzzle left out)\n' });
  const { run, names } = desk(days);
  const none = await run('export pack.json --format pdf --until 2026-12-31');
  expect(none).toMatchObject({ status: 1, stderr: expect.stringContaining('3 later puzzles held back') });
  expect(names()).toEqual(['pack.json']);
});

test('PNGs are the same on a machine with no fonts, and for any --jobs', async () => {
  const { run, read, path } = desk();
  writeFileSync(path('fonts.conf'), '<fontconfig></fontconfig>');
  await run('export pack.json --format png --jobs 2 --out usual');
  spawnNonoforge('export pack.json --format png --jobs 1 --out bare', {
    cwd: path(''),
    env: { FONTCONFIG_FILE: path('fonts.conf') },
  });
  expect(read('bare') === read('usual')).toBe(true);
});

test('one puzzle from standard input goes to the picture file that --out names', async () => {
  const { run, read } = desk();
  expect((await run('export - --out heart.png', { input: HEART.join('\n') })).status).toBe(0);
  expect(read('heart.png')).toMatch(/^\x89PNG/);
});
