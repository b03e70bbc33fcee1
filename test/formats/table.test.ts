import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXPORT_FORMATS, FOLDER_FORMATS, formatOfExtension } from '../../src/commands/export/options.js';
import { mayHoldPuzzles } from '../../src/formats/sniff-puzzles.js';
import { readFile, saved } from './reading-helpers.js';

test('export takes its names from the table', () => {
  expect(EXPORT_FORMATS).toEqual(['html', 'pdf', 'svg', 'png', 'non', 'xml', 'g', 'tatham', 'puzzlink']);
  expect(FOLDER_FORMATS).toEqual(['svg', 'png', 'non', 'xml', 'g']);
});

test.each([
  ['a.HTM', 'html'],
  ['a.nonpack', 'non'],
  ['a.tatham', 'tatham'],
  ['a-tatham.txt', undefined],
  ['a.json', undefined],
  ['a', undefined],
])('--out %s implies the format %s', (out, format) => expect(formatOfExtension(out)).toBe(format));

test.each([
  ['a.NON', true],
  ['a.xpbn.gz', true],
  ['a.json', true],
  ['a.json.gz', false],
  ['a.txt', false],
])('in a folder, is %s read though no format knows its text? %s', async (name, read) => {
  expect(await mayHoldPuzzles(saved('hello', name))).toBe(read);
});

test('a file of no format is told what each one is', async () => {
  await expect(readFile(saved('hello'))).rejects.toThrow(/expected a pack, .non, webpbn XML, .*, PBM, .*, got "hello"/);
});

test('the table loads no parser until it is asked to', () => {
  const source = readFileSync(new URL('../../src/formats/table.ts', import.meta.url), 'utf8');
  expect(source).not.toMatch(/^import (?!type )/m);
});
