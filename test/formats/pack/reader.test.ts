import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PackScanner } from '../../../src/formats/pack/scanner.js';
import { packJsonSchema } from '../../../src/formats/pack/schema.js';
import { PackWriter } from '../../../src/formats/pack/writer.js';
import { NonoforgeError, readPack, VERSION, validatePack } from '../../../src/index.js';
import { ROOT, readJson, scratchFolder } from '../../helpers/command.js';
import { HEART, packOf, puzzleOf } from '../../helpers/pictures.js';

const heart = puzzleOf(HEART, { title: 'Cœur "é" \\ ],{' });
const pack = packOf([{ ...heart, mine: { a: [1] } }, puzzleOf(['##.', '#..', '###'])], { edition: 2 });
const text = JSON.stringify(pack, null, 2);

function read(content) {
  const file = join(scratchFolder(), 'pack.json');
  writeFileSync(file, content);
  return readPack(file);
}

test.each([
  ['one line', JSON.stringify(pack)],
  ['tabs and CRLF', JSON.stringify(pack, null, '\t').replaceAll('\n', '\r\n')],
  ['the version last', JSON.stringify(Object.fromEntries(Object.entries(pack).reverse()))],
  ['a BOM', `\uFEFF${text}`],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a pack reads whole, unknown fields included, with %s', async (_, content) => {
  expect(await read(content)).toEqual(pack);
});

test('where a chunk ends makes no difference', () => {
  const scanner = new PackScanner('pack');
  const texts = [...text].flatMap((character) => scanner.push(character));
  expect({ ...scanner.fields(true), puzzles: texts.map((json) => JSON.parse(json)) }).toEqual(pack);
});

test.each([
  [
    'a later version',
    JSON.stringify({ puzzles: [{ colours: 3 }], format: pack.format, version: 3 }),
    /version 3.*upgrade/,
  ],
  ['another format', '{"name":"x"}', /not a pack/],
  ['Windows-1252', Buffer.from(text.replace('œ', '\x9c'), 'latin1'), /not UTF-8 throughout; save it as UTF-8/],
  ['nothing', '', /the file is empty/],
  [
    'a cut',
    text.slice(0, text.indexOf('"solution"') + 16),
    new RegExp(`ends early, in puzzle 1 \\(id ${heart.id}\\) at "solution"`),
  ],
  [
    'a wrong type',
    text.replace('"passes": 4', '"passes": "4"'),
    /puzzle 1 \("Cœur.*difficulty\.passes: expected a number, got "4"/,
  ],
  ['a short row', text.replace('".#.#."', '".#.#"'), /puzzle 1 .*solution\[0\]: expected 5 cells, got 4/],
  ['a huge clue', JSON.stringify(pack).replace('[5]', '[1000000000]'), /rows\[1\]\[0\]: expected at most 1,000/],
  ['a lost comma', text.replace('"width": 5,', '"width": 5'), /puzzle 1 .* at "width": not valid JSON/],
  ['deep nesting', text.replace('"edition": 2', `"edition": ${'['.repeat(100_000)}`), /past the limit of 64 levels/],
  ['two packs', text + text, /text follows its end/],
  ['puzzles given twice', text.replace('"edition": 2', '"puzzles": []'), /"puzzles" is given twice/],
  ['a later layout', `{"format": "nonoforge-pack", "version": 3}\n{}\n`, /version 3.*upgrade/],
  [
    'a fault after the puzzles',
    text.replace(/\n}$/, ',\n"a" 1}'),
    `line ${text.split('\n').length}: not valid JSON: colon expected`,
  ],
])('%s is refused by name', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a damaged pack reads as JSON.parse has it, or is refused', async () => {
  const compact = JSON.stringify(pack);
  const property = fc.asyncProperty(
    fc.nat(compact.length),
    fc.constantFrom('', ...'{}[]:"\\ 1'),
    async (at, character) => {
      const damaged = compact.slice(0, at) + character + compact.slice(at + 1);
      const result = await read(damaged).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(NonoforgeError);
      else expect(result).toEqual(validatePack(JSON.parse(damaged)));
    },
  );
  await fc.assert(property, { numRuns: 300 });
});

test('a pack is written one puzzle to a line', async () => {
  const file = join(scratchFolder(), 'new/pack.json');
  const writer = await PackWriter.create(file, { command: 'pack' });
  for (const puzzle of pack.puzzles) writer.add(puzzle);
  writer.finish([], { edition: 2 });
  expect(readJson(file)).toEqual({ ...pack, recipe: { command: 'pack', nonoforge: VERSION } });
  expect(readFileSync(file, 'utf8').split('\n')[6]).toBe(`    ${JSON.stringify(pack.puzzles[1])}`);
});

test('the shipped JSON Schema and the version are current', () => {
  expect(readJson(ROOT, 'docs/pack.schema.json')).toEqual(packJsonSchema());
  expect(readJson(ROOT, 'package.json').version).toBe(VERSION);
});
