import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseTierMix } from '../../../src/core/difficulty/tier-mix.js';
import { DEFAULT_TIERS, passRanges, tierOf } from '../../../src/core/difficulty/tiers.js';
import { parseTiers, tiersFromRecipe } from '../../../src/core/difficulty/tiers-file.js';
import { tiersFileText } from '../../../src/core/difficulty/tiers-format.js';
import { resolveTiers, tiersForRecipe } from '../../../src/formats/pack/tiers-option.js';
import { scratchFolder } from '../../helpers/command.js';

const fileOf = (...tiers) => ({ format: 'nonoforge-tiers', version: 1, tiers });
const calm = { name: 'calm', maxPasses: { 10: 5, '20x20': 11 } };
const brisk = { name: 'brisk', maxPasses: { '20×20': 20, '10x10': 6 } };
const wild = { name: 'wild' };
const FILE = fileOf(calm, brisk, wild);

test.each([
  [10, 5, 6],
  [15, 8, 13],
  [20, 11, 20],
  [45, 22, 40],
  [4, 3, 4],
  [1, 2, 3],
])('at side %i the tiers end at %i and %i: interpolated, scaled beyond, and never empty', (side, first, second) => {
  const tiers = parseTiers(FILE);
  expect(passRanges(side, tiers).map(({ most }) => most)).toEqual([first, second, Infinity]);
  const named = [first, first + 1, second, second + 1].map((n) => tierOf(n, { width: side, height: side }, tiers));
  expect(named).toEqual(['calm', 'brisk', 'brisk', 'wild']);
});

test.each([
  [fileOf(calm, { ...brisk, maxPasses: { 10: 6, 20: 9 } }, wild), 'tier 2 ("brisk"): overlap at 20x20: it ends at 9'],
  [fileOf(calm, { ...brisk, maxPasses: { 10: 5, 20: 19 } }, wild), 'tier 2 ("brisk"): overlap at 10x10'],
  [fileOf(calm, { name: 'brisk' }, wild), 'tier 2 ("brisk"): overlap: with no "maxPasses"'],
  [fileOf(calm, brisk), 'tier 2 ("brisk"): gap: no tier holds more than 6 passes at 10x10'],
  [fileOf(calm, { ...brisk, maxPasses: { 10: 8 } }, wild), 'tier 2 ("brisk"): gap: it has no cut-off at 20x20'],
  [fileOf({ ...calm, maxPasses: { 20: 8 } }, brisk, wild), 'tier 1 ("calm"): gap: it has no cut-off at 10x10'],
  [fileOf({ name: 'calm', maxPases: {} }, wild), 'tier 1 ("calm"): unknown key "maxPases". Did you mean "maxPasses"?'],
  [{ ...FILE, shade: 1 }, 'unknown key "shade"'],
  [fileOf({ ...calm, maxPasses: { big: 4 } }, wild), 'tier 1 ("calm"): maxPasses: unknown key "big"'],
  [fileOf({ ...calm, maxPasses: { 10: '4' } }, wild), 'tier 1 ("calm"): maxPasses at "10": expected a number'],
  [fileOf({ ...calm, maxPasses: { 10: 0 } }, wild), 'tier 1 ("calm"): maxPasses at "10": expected at least 1'],
  [fileOf({ ...calm, maxPasses: { 10: 4, '20x5': 5 } }, wild), 'tier 1 ("calm"): maxPasses: 10x10 and 20x5 have'],
  [fileOf(calm, { name: 'Calm' }), 'tier 2 ("Calm"): tier 1 has this name already'],
  [fileOf(calm, { name: 'a:b' }), 'tier 2 ("a:b"): a name cannot hold'],
  [fileOf(calm, { name: ' ' }), 'tier 2 (" "): the name is empty'],
  [fileOf(calm, null), 'tier 2: expected an object'],
  [fileOf(), 'tiers: expected at least 1'],
  [{ ...FILE, version: 2, colour: 1 }, 'the tiers file is version 2'],
  [{ format: 'nonoforge-pack' }, 'not a tiers file'],
  [null, 'not a tiers file'],
  [DEFAULT_TIERS.slice(0, 3), 'tier 3 ("hard"): gap'],
])('a faulty file is refused with the place: %#', (file, message) => {
  expect(() => parseTiers(file, 'mine.json')).toThrow(`mine.json: ${message}`);
});

test('any text is a name, and can be asked for in a mix', () => {
  const names = ['__proto__', 'très dur'.normalize('NFD'), '難しい', '2'];
  const entries = names.map((name, index) => ({ name, maxPasses: index < 3 ? { 10: 4 + index } : undefined }));
  const mix = parseTierMix(names.map((name) => `${name}:25`).join(', '), parseTiers(fileOf(...entries)));
  expect(mix.map(({ name }) => name)).toEqual(['__proto__', 'très dur', '難しい', '2']);
});

test.each([
  [FILE],
  [fileOf(wild)],
  [fileOf({ name: '"a"', maxPasses: { '30x10': 4.5, 12.5: 4 } }, wild)],
  [[...DEFAULT_TIERS]],
])('tiers survive a file and a recipe: %#', async (value) => {
  const tiers = await resolveTiers({ tiers: value });
  expect(parseTiers(JSON.parse(tiersFileText(tiers)))).toEqual(tiers);
  expect(tiersFromRecipe(JSON.parse(JSON.stringify({ tiers: tiersForRecipe(tiers) })))).toEqual(tiers);
});

test('a recipe with no tiers means the defaults', () => {
  expect(tiersFromRecipe({ tiers: tiersForRecipe(DEFAULT_TIERS) })).toBe(DEFAULT_TIERS);
});

test('a file with comments, saved as UTF-16, reads the same', async () => {
  const path = join(scratchFolder(), 'tiers.json');
  writeFileSync(path, `\ufeff// ours\r\n${JSON.stringify(FILE)}`, 'utf16le');
  expect(await resolveTiers({ tiers: path })).toEqual(parseTiers(FILE));
});
