import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../../src/support/files/decode-text.js';
import { parseEditedJson } from '../../../src/support/files/json-file.js';
import { readText } from '../../../src/support/files/text-source.js';
import { scratchFolder } from '../../helpers/command.js';

async function decoded(chunks) {
  let text = '';
  for await (const piece of decodeText('a.txt', chunks)) text += piece;
  return text;
}

const TEXT = 'title “Café” €5 é';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('%s reads the same wherever a chunk ends', async (_, bytes) => {
  for (let cut = 4; cut <= bytes.length; cut++)
    expect(await decoded([bytes.subarray(0, cut), bytes.subarray(cut)])).toBe(TEXT);
});

test.each([
  ['a mix', Buffer.concat([Buffer.from('Café '), Buffer.from('Café x', 'latin1')]), 'it is not UTF-8 throughout'],
  ['Windows-1252', Buffer.from('Café', 'latin1'), 'it is not UTF-8 throughout'],
  ['UTF-16 with no BOM', Buffer.from('Cafe', 'utf16le'), 'it is UTF-32, UTF-16 without a BOM, or not text'],
  ['UTF-32', Buffer.from('fffe000043000000', 'hex'), 'it is UTF-32, UTF-16 without a BOM, or not text'],
])('%s is refused, not misread', async (_, bytes, cause) => {
  await expect(decoded([bytes])).rejects.toThrow(`a.txt: ${cause}; save it as UTF-8`);
});

test('a file past 64 MB is refused unread', async () => {
  const file = join(scratchFolder(), 'big.csv');
  writeFileSync(file, '');
  truncateSync(file, 64 * 2 ** 20 + 1);
  await expect(readText(file)).rejects.toThrow('past the limit of 64 MB');
});

test('edited JSON may have comments and trailing commas', () => {
  expect(parseEditedJson('a.json', '{ // [[[\n "a": [1, "]//",], }')).toEqual({ a: [1, ']//'] });
});

test('a no-break space is a blank between values, and stays in text', () => {
  expect(parseEditedJson('a.json', '{"a\u00a0b":\u00a0"Oh\u00a0!"}')).toEqual({ 'a\u00a0b': 'Oh\u00a0!' });
});

test.each([
  ['{\n"a": 1,\n"a": 2}', 'a.json: line 3: the key "a" is given twice'],
  ['{\n“a”: 1}', /line 2: .*straight double quotes/],
  ['{"a": [1', 'the file ends early'],
  ['{"a": 1', 'the file ends early'],
  [' \n', 'the file is empty'],
  ['{}\n{}', 'line 2: not valid JSON: text follows its end'],
  ['['.repeat(100_000), 'past the limit of 64 levels'],
])('edited JSON is refused with its cause, case %#', (text, message) => {
  expect(() => parseEditedJson('a.json', text)).toThrow(message);
});

test('JSON reads as JSON.parse has it, and is refused wherever it is cut short', () => {
  const property = fc.property(fc.jsonValue(), fc.nat(), (value, cut) => {
    const text = JSON.stringify({ value }, null, cut % 2);
    expect(JSON.stringify(parseEditedJson('a.json', text))).toBe(JSON.stringify({ value }));
    expect(() => parseEditedJson('a.json', text.slice(0, cut % text.length))).toThrow('a.json: ');
  });
  fc.assert(property, { numRuns: 500 });
});
