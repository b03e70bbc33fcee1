import { expect, test } from 'vitest';
import { FLAG, FLAG_CLUES, fileText, read, readFile, saved } from './reading-helpers.js';

test.each(['#d', '#define the colours', '#Dcolours'])('%s opens the colours of a .g file', async (heading) => {
  const text = `#drawn in 2004\nby Al\n${heading}\n a:a red\n 1:* green\n:rows\n2a\n1\n:columns\n1a\n1a 1\n:end`;
  expect(await read(text)).toMatchObject([{ author: 'Al', rowColors: ['a', 'b'], palette: ['#ff0000', '#008000'] }]);
});

test.each([
  ['a.gno', '[Dimensions]\n1\n2\n[Row clues]\n2\n[Column clues]\n1\n1\n'],
  ['a.txt', '; a level\n[clues]\ncolumns =\n  1\n  1\nrows =\n  2\n'],
  ['a.level', 'width = 2\nheight = 1\ncells = {1, 1}\n'],
  ['a.yaml', 'width: 2\nheight: 1\nrows:\n  - [2]\n'],
])("another game's %s is refused as a format that is not read", async (name, text) => {
  await expect(readFile(saved(text, name))).rejects.toThrow('not a puzzle file in a format that nonoforge reads');
});

test('a heading in brackets does not hide a sound .non file', async () => {
  expect(await read(`[Flag]\n${fileText('non', [FLAG_CLUES])}`)).toMatchObject([FLAG_CLUES]);
});

test('black-and-white XML has hues of six digits and names the colour of each count', async () => {
  const flag = { ...FLAG_CLUES, solution: FLAG };
  const text = fileText('xml', [flag]);
  expect(text.match(/\w+(?=<\/color>)/g)).toEqual(['ffffff', '000000']);
  expect(new Set(text.match(/<count.*?>/g))).toEqual(new Set(['<count color="black">']));
  expect(await read(text)).toEqual([flag]);
});
