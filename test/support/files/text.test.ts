import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
  ['UTF-16 with no BOM', Buffer.from(TEXT, 'utf16le')],
  ['Windows-1252', Buffer.from('title \x93Caf\xe9\x94 \x805 \xe9', 'latin1')],
])('%s reads the same wherever a chunk ends', async (_, bytes) => {
  for (let cut = 4; cut <= bytes.length; cut++)
    expect(await decoded([bytes.subarray(0, cut), bytes.subarray(cut)])).toBe(TEXT);
});

test('a mix of encodings is refused, not misread', async () => {
  await expect(decoded([Buffer.concat([Buffer.from('Café '), Buffer.from('Café x', 'latin1')])])).rejects.toThrow(
    'a.txt: the file mixes',
  );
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

test.each([
  ['{\n"a": 1,\n"a": 2}', 'a.json: line 3: the key "a" is given twice'],
  ['{\n“a”: 1}', /line 2: .*straight double quotes/],
  ['{"a": [1', 'the file ends early'],
  [' \n', 'the file is empty'],
  ['['.repeat(100_000), 'past the limit of 64 levels'],
])('edited JSON is refused with its cause, case %#', (text, message) => {
  expect(() => parseEditedJson('a.json', text)).toThrow(message);
});
