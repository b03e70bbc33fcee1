import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nonoforge, ROOT, readJson, scratchFolder } from '../../helpers/command.js';
import { boot, drawing } from '../../helpers/images.js';
import { HEART } from '../../helpers/pictures.js';

/** A folder whose `in` holds the sample images, or copies of some under the given names. */
function withImages(names) {
  const cwd = scratchFolder();
  if (names === undefined) cpSync(join(ROOT, 'input-images'), join(cwd, 'in'), { recursive: true });
  for (const [name, sample] of Object.entries(names ?? {}))
    cpSync(join(ROOT, 'input-images', sample), join(cwd, 'in', name));
  return cwd;
}

const text = (...path) => readFileSync(join(...path), 'utf8');

test('a folder is read in natural order, and a bad file or a repeat does not stop it', async () => {
  const cwd = withImages({
    '10.svg': 'cat.svg',
    '2.svg': 'fish.svg',
    'sub/again.svg': 'fish.svg',
    bare: 'key.svg',
    '.hidden.svg': 'anchor.svg',
  });
  for (const name of ['3.PNG', 'notes.txt', 'Thumbs.db']) writeFileSync(join(cwd, 'in', name), 'not an image');
  symlinkSync(join(cwd, 'in'), join(cwd, 'in/sub/loop'), 'junction');
  const { status, stderr } = await nonoforge('convert in --out a.json', { cwd });
  expect([status, stderr]).toEqual([0, expect.stringContaining('3.PNG: it is not a')]);
  const { puzzles, rejected } = readJson(cwd, 'a.json');
  expect(puzzles.map(({ source }) => source.file)).toEqual(['2.svg', '10.svg', 'bare']);
  expect(rejected).toMatchObject([{ file: '3.PNG' }, { file: 'sub/again.svg', reason: 'repeat' }]);
  expect((await nonoforge('convert in --strict --out a.json', { cwd })).status).toBe(1);
  expect((await nonoforge('convert in/*.png --out a.json', { cwd })).status).toBe(1);
});

test('many repeats do not bury a bad file in the warnings', async () => {
  const cwd = withImages(Object.fromEntries(Array.from({ length: 60 }, (_, copy) => [`${copy}.png`, 'heart.png'])));
  writeFileSync(join(cwd, 'in/last.png'), 'not an image');
  const lines = (await nonoforge('convert in --jobs 1 --out a.json', { cwd })).stderr.trim().split('\n');
  expect(lines).toHaveLength(51);
  expect(lines[0]).toContain('last.png: it is not a');
  expect(lines[50]).toBe('The others are under "rejected" in a.json');
  expect(readJson(cwd, 'a.json').rejected).toHaveLength(60);
});

test('the samples are all kept and proven, in the same bytes for any jobs, and shards join up', async () => {
  const cwd = withImages();
  const run = async (...words) => (await nonoforge(['convert', join(cwd, 'in'), '--strict', ...words], { cwd })).status;
  expect([await run('--jobs', '1', '-o', 'a.json'), await run('--jobs', '3', '-o', 'b.json')]).toEqual([0, 0]);
  expect(text(cwd, 'b.json')).toBe(text(cwd, 'a.json'));
  expect(text(cwd, 'a.json')).not.toContain(cwd);
  expect((await nonoforge('check a.json', { cwd })).status).toBe(0);
  const whole = readJson(cwd, 'a.json');
  expect(whole.puzzles.find(({ title }) => title === 'Heart').solution).toEqual(HEART);
  const joined = [];
  for (const shard of ['1/2', '2/2']) {
    await run('--shard', shard, '--jobs', '1', '-o', 'b.json');
    expect(readJson(cwd, 'b.json').recipe).toEqual({ ...whole.recipe, shard });
    joined.push(...readJson(cwd, 'b.json').puzzles);
  }
  expect(joined).toEqual(whole.puzzles);
});

test('--tier brings images to the tier within the budget, or says what they reached', async () => {
  const cwd = withImages();
  await nonoforge('convert in --tier medium,hard --no-reveal --jobs 1 --out a.json', { cwd });
  const { puzzles, rejected } = readJson(cwd, 'a.json');
  expect(puzzles.length).toBeGreaterThan(5);
  for (const { difficulty, source, width, height, reveal } of puzzles) {
    expect(['medium', 'hard']).toContain(difficulty.tier);
    expect(source.changedCells).toBeLessThanOrEqual(Math.ceil(0.03 * width * height));
    expect(reveal).toBeUndefined();
  }
  expect(await nonoforge('convert in/heart.png --tier expert --out a.json', { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/reached \w+ \(\d+ passes\), not expert/),
  });
  for (const { message } of rejected) expect(message).toContain('reached');
});

test('a settings file overrides single images, however it was saved', async () => {
  const cwd = withImages({ 'pets/cat.svg': 'cat.svg', 'é.svg': 'fish.svg', 'key.svg': 'key.svg' });
  const settings = `\uFEFF{\r\n// mine\r\n"pets\\\\cat.svg": {"size": 12, "title": "Tom", "credit": "CC0"},
    "e\u0301.svg": {"method": "global"}, "KEY.svg": {"skip": true}, "gone.png": {},\r\n}`;
  writeFileSync(join(cwd, 's.json'), settings, 'utf16le');
  const { status, stdout, stderr } = await nonoforge('convert in --settings s.json --strict --out a.json', { cwd });
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringContaining('Skipped 1'),
    expect.stringContaining('"gone.png" matches none'),
  ]);
  const { puzzles, recipe } = readJson(cwd, 'a.json');
  expect(puzzles).toMatchObject([{ source: { method: 'global' } }, { title: 'Tom', author: 'CC0', height: 12 }]);
  expect(Object.keys(recipe.settings)).toHaveLength(3);
});

test('no EXIF data gets out', async () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'in'));
  await drawing(boot('#555'))
    .withExif({ IFD0: { Artist: 'PRIVATE' } })
    .toFile(join(cwd, 'in/a&b.jpg'));
  await nonoforge('convert in --report r.html --out a.json', { cwd });
  const report = text(cwd, 'r.html');
  const thumbnail = Buffer.from(/webp;base64,([^"]+)/.exec(report)[1], 'base64');
  expect(`${report}${thumbnail}${text(cwd, 'a.json')}`).not.toMatch(/PRIVATE|a&b\.jpg</);
});

test.each([
  ['--method siluette', 'Did you mean "silhouette"?'],
  ['--threshold 300', '--threshold: expected'],
  ['--pixel-size 0.5', '--pixel-size: expected'],
  ['--sheet 4', '--sheet: expected COLUMNSxROWS'],
  ['--colors 3 --invert', "--invert: it draws in black and white, so it can't go with --colours"],
  ['--sheet 2x2 --mosaic 2x2', "can't go with --sheet"],
  ['--pad --size auto', "can't go with --size"],
  ['--mosaic 2x2 --tier hard', "can't go with --tier"],
  ['--mosaic 30x3', '600x60 cells, past the limit of 400'],
  ['--crop 1,2,3', '--crop: expected'],
  ['--min-fidelity 7', '--min-fidelity: expected'],
  ['--tier easy:40,hard:60', 'without shares'],
  ['--settings s.json', 's.json: "cat.svg": unknown key "treshold". Did you mean "threshold"?'],
  ['--report in/cat.svg --force', "also one of this run's inputs"],
  ['--report a.json', 'the same file'],
  ['missing.png', 'no such file'],
])('%s is refused, and nothing is written', async (words, message) => {
  const cwd = withImages({ 'cat.svg': 'cat.svg' });
  writeFileSync(join(cwd, 's.json'), '{"cat.svg": {"treshold": 5}}');
  expect(await nonoforge(`convert in ${words} --out a.json`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(cwd, 'a.json'))).toBe(false);
});
