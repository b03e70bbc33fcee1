import { expect, test } from 'vitest';
import { labelled } from '../../../src/commands/convert/labels.js';
import { ImageFixes, readSettings } from '../../../src/commands/convert/settings.js';
import { runOf } from '../../helpers/plans.js';

const below = (folder, ...names) => names.map((name) => ({ name, path: `/home/${folder}/${name}` }));
const images = (...names) => labelled(below('in', ...names));
const FILES = ['IMG_1.jpg', '2023/IMG_1.jpg', '2023/img_2.jpg', '2024/img_2.jpg', '2024/a (1).png', '2024/x/b.PNG'];

test.each([
  ['IMG_1.jpg', ['IMG_1.jpg'], 0],
  ['.\\2023\\img_1.JPG', ['2023/IMG_1.jpg'], 0],
  ['img_2.jpg', ['2023/img_2.jpg', '2024/img_2.jpg'], 1],
  ['b.png', ['2024/x/b.PNG'], 0],
  ['*.png', ['2024/a (1).png', '2024/x/b.PNG'], 0],
  ['2024/*', ['2024/img_2.jpg', '2024/a (1).png'], 0],
  ['**/* (1).png', ['2024/a (1).png'], 0],
  ['{2023,2025}/**', ['2023/IMG_1.jpg', '2023/img_2.jpg'], 0],
  ['*.gif', [], 0],
])('the key %s matches %j, with %i warnings', (key, matched, warnings) => {
  const fixes = new ImageFixes({ [key]: { skip: true } }, images(...FILES), runOf());
  expect(FILES.filter((file) => fixes.forImage(file).plan.skip)).toEqual(matched);
  expect([fixes.warnings.length, fixes.unused]).toEqual([warnings, matched.length === 0 ? [key] : []]);
});

const YEARS = labelled([...below('2023', 'a.jpg', 'b.jpg'), ...below('2024', 'a.jpg', '2023/b.jpg')]);

test.each([
  ['2023/a.jpg', ['2023/a.jpg'], 0],
  ['Home\\2024\\A.JPG', ['2024/a.jpg'], 0],
  ['2024/*.jpg', ['2024/a.jpg'], 0],
  ['a.jpg', ['2023/a.jpg', '2024/a.jpg'], 1],
  // What a key means below the folders given comes first.
  ['2023/b.jpg', ['2023/b.jpg'], 0],
  ['2023/*', ['2023/b.jpg'], 0],
  ['*/a.jpg', [], 0],
])('with two folders, the key %s matches %j, with %i warnings', (key, matched, warnings) => {
  const fixes = new ImageFixes({ [key]: { skip: true } }, YEARS, runOf());
  expect(YEARS.map(({ label }) => label).filter((label) => fixes.forImage(label).plan.skip)).toEqual(matched);
  expect(fixes.warnings).toHaveLength(warnings);
});

test.each([
  [
    [...below('x/DCIM', 'a'), ...below('y/DCIM', 'a', 'b')],
    ['x/DCIM/a', 'y/DCIM/a', 'b'],
  ],
  [
    [...below('x', 'a'), ...below('y', 'a', 'X/a')],
    ['home/x/a', 'y/a', 'X/a'],
  ],
  [
    [...below('x', 'a'), ...below('X', 'a')],
    ['x/a', 'X/a'],
  ],
  [
    [...below('x', 'a'), ...below('old/home/x', 'a')],
    ['/home/x/a', 'old/home/x/a'],
  ],
])('a label is a key for its image alone: %#', (found, labels) => {
  const files = labelled(found);
  expect(files.map(({ label }) => label)).toEqual(labels);
  for (const key of labels) {
    const fixes = new ImageFixes({ [key]: { skip: true } }, files, runOf());
    expect(labels.filter((label) => fixes.forImage(label).plan.skip)).toEqual([key]);
  }
});

test("an image's own entry lies over the globs, and those over the run", () => {
  const settings = { 'a.png#2': { title: 'Key' }, 'a.png': { credit: 'Ann' }, '*': { author: 'All', license: 'MIT' } };
  const fixes = new ImageFixes(settings, images('a.png', 'b.png'), runOf({ license: 'CC0', copyright: '2026' }));
  expect(fixes.forImage('b.png').plan).toMatchObject({ author: 'All', license: 'MIT', copyright: '2026' });
  expect([1, 2].map((sprite) => fixes.forImage('a.png', sprite).plan)).toMatchObject([
    { author: 'Ann', license: 'MIT', title: 'A 1' },
    { author: 'Ann', title: 'Key' },
  ]);
});

test("a sprite's entry that clashes with its sheet's is refused before any work", () => {
  const settings = { 'a.png': { sheet: '2x2', pad: true }, 'a.png#2': { size: 'auto' } };
  expect(() => new ImageFixes(settings, images('a.png'), runOf())).toThrow('"a.png#2": pad: it needs one fixed grid');
});

test('a black-and-white control in an entry sets colour aside, and the other way round', () => {
  const controlsOf = (run, entry) => new ImageFixes({ a: entry }, images('a'), runOf(run)).forImage('a').plan;
  expect(controlsOf({ colours: 4 }, { method: 'local' })).toMatchObject({ colours: 1, method: 'local' });
  expect(controlsOf({ threshold: 90 }, { colors: 3 })).toMatchObject({ colours: 3, threshold: undefined });
});

test.each([
  [{ invert: 'yes' }, 'settings: "a.png": invert: expected true or false, got "yes"'],
  [{ author: 'Ann', credit: 'Bo' }, 'settings: "a.png": "credit" is another name for "author"; give only one'],
  [true, 'settings: "a.png": expected an object, got true'],
  [{ maxChanges: 'few' }, 'settings: "a.png": maxChanges: expected'],
  [
    { colours: 3, invert: true },
    'settings: "a.png": invert: it draws in black and white, so it can\'t go with colours',
  ],
])('%j is refused by name', async (entry, message) => {
  await expect(readSettings({ 'a.png': entry }, runOf())).rejects.toThrow(message);
});

test('an entry takes a size and a fidelity in every form that the run does', async () => {
  const settings = await readSettings({ a: { size: { width: 12, height: 9 }, minFidelity: '40%' } }, runOf());
  const { plan } = new ImageFixes(settings, images('a'), runOf()).forImage('a');
  expect(plan).toMatchObject({ size: { width: 12, height: 9 }, minFidelity: 0.4 });
  await expect(readSettings({ a: { minFidelity: 2 } }, runOf())).rejects.toThrow('a number from 0 to 1');
});
