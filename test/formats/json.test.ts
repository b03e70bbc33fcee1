import { expect, test } from 'vitest';
import { FLAG, FLAG_CLUES, read } from './reading-helpers.js';

const json = (fields = {}) => JSON.stringify({ ...FLAG_CLUES, ...fields });

test.each([
  json(),
  json().toUpperCase(),
  json().replace('columns', 'cols'),
  json().replaceAll('[]', '[0]'),
  json().replaceAll(',', ',\u00a0'),
  json({ rows: ['2 1', '', '1,1'], columns: [[1, 1], 1, 0, ['1', '1']] }),
  json({ width: 4, height: 3, title: null, extra: { rows: [true] } }),
  `// mine\n${json().replace(/}$/, ',}')}`,
])('reads %s', async (text) => expect(await read(text)).toEqual([FLAG_CLUES]));

test.each([`[${json()},${json()}]`, `${json()}\n${json()}\n`])('reads several from %s', async (text) => {
  expect(await read(text)).toEqual([FLAG_CLUES, FLAG_CLUES]);
});

test.each([[FLAG], [['1101', '0000', [1, 0, 0, 1]]]])('keeps credits and the solution %j', async (solution) => {
  const credits = { title: 'T', author: 'A', copyright: 'C', license: 'L' };
  expect(await read(json({ ...credits, solution }))).toEqual([{ ...FLAG_CLUES, ...credits, solution: FLAG }]);
});

test.each([
  ['{"rows": [[1]]}', 'line 1: expected a pack, or an object with "rows" and "columns"; this has no "columns"'],
  ['{"rows": [[1]],\n"Rows": [[1]]}', 'line 2: "Rows" is given twice'],
  ['{"rows": [[1]]\n"columns": [[1]]}', 'line 2: not valid JSON: comma expected'],
  ['{\n“rows”: []}', 'line 2: not valid JSON: invalid symbol at "“rows”"; JSON needs straight double quotes'],
  ['/*\n*/{"rows": [\n[007]]}', 'line 3: not valid JSON: comma expected at "0"'],
  [json({ title: '\n'.repeat(100_001) }), 'line 1: past the limit of 100,000 blanks or escapes'],
  ['{"rows": [\n[1', 'line 2: not valid JSON: the file ends early'],
  ['{"rows": [\n[1.5]]}', 'line 2: expected the length of a run, got "1.5"'],
  ['{"rows": [\n[null]]}', 'line 2: expected the length of a run, got null'],
  ['{"rows": [\n[1, 0, 1]]}', 'line 2: the clue "1 0 1" has a run of 0'],
  ['{"rows": [\n[1e9]]}', 'line 2: a run of 1,000,000,000 is past the limit'],
  ['{"rows": [\n[{"count": 1, "color": "red"}]]}', 'line 2: a colour puzzle'],
  ['{"rows": 5}', 'line 1: expected a list for "rows", got 5'],
  ['{"rows": []}', 'line 1: "rows" is empty'],
  [json({ colors: ['red', 'blue'] }), 'line 1: a colour puzzle (it has "colors")'],
  [json({ width: 3, height: 4 }), 'line 1: the height is 4, but "rows" has 3 clues'],
  [json({ solution: ['#'] }), 'line 1: the solution is 1x1, but the clues are for 4x3'],
  [json({ rows: Array(1001).fill([]) }), 'line 1: the length of "rows" is past the limit'],
  [`[${json()},\n${json()}`, 'line 2: not valid JSON: the file ends early'],
  [`[${json()},\n{}]`, 'line 2: expected a pack'],
  [`${json()} oops`, 'line 1: not valid JSON'],
  ['['.repeat(100_000), 'line 1: nested past the limit of 64 levels'],
  [`{"rows":${'['.repeat(100_000)}`, 'line 1: nested past the limit of 64 levels'],
  ['{"a":'.repeat(100_000), 'line 1: nested past the limit of 64 levels'],
])('refuses broken file %#', (text, cause) => expect(read(text)).rejects.toThrow(cause));
