import { expect, test } from 'vitest';
import { cluesOfRows, HEART } from '../helpers/pictures.js';
import { FLAG, read } from './reading-helpers.js';

const stated = (solution) => ({ ...cluesOfRows(solution), solution });

test.each(['##.#\n....\n#..#', '\n  ##.#\n  ....  \n\t#..#\n\n', '# # . #\n. . . .\n#\t.\t.\t#\n'])(
  'reads %j',
  async (text) => {
    expect(await read(text)).toEqual([stated(FLAG)]);
  },
);

test('a blank line parts two pictures', async () => {
  expect(await read([...FLAG, '', ...HEART].join('\n'))).toEqual([stated(FLAG), stated(HEART)]);
});

test.each([
  ['##.#\n...\n#..#', 'line 2: row 2 of the picture has 3 cells, and row 1 has 4'],
  ['##.#\n..o.\n#..#', 'line 2: expected a row of "#" and ".", or of 1 and 0, got "o"'],
  ['## #\n# ##', 'line 1: blanks seem to stand for empty cells'],
  ['11 1\n1 11', 'line 1: blanks seem to stand for empty cells'],
  ['## \n ##', 'line 2: blanks seem to stand for empty cells'],
  [FLAG.join('\n\n'), 'line 1: this row stands alone'],
  ['#'.repeat(1001), 'line 1: the width of the picture is past the limit of 1,000'],
  ['#\n'.repeat(1001), 'line 1001: the height of the picture is past the limit of 1,000'],
])('refuses broken picture %#', (text, cause) => expect(read(text)).rejects.toThrow(cause));

test.each([
  '1101\n0000\n1001',
  '"1","1","0","1"\n0.0,0.0,0.0,0.0\n1,0,0,1',
  '1 1 0 1\n0 0 0 0\n1 0 0 1\n',
  '1;1;0;1;\n0;0;0;0;\n1;0;0;1;\n;;;;\n',
])('reads the grid of bits %j', async (text) => expect(await read(text)).toEqual([stated(FLAG)]));

test.each([
  ['1,1,,1\n,,,\n1,,,1', undefined],
  ['1\t1\t\t1\n\t\t\t\n1\t\t\t1\n', undefined],
  [';;;;;\n;1;1;;1;\n;;;;;\n;1;;;1;\n;;;;;', undefined],
  ['1,0;1,0;0,0;1,0\n0,0;0,0;0,0;0,0\n1,0;0,0;0,0;1,0', undefined],
  ['# Saved by a script\n1.00e+00 1E+00 0.00e+00 1.00e+00\n0 0 0 0\n1 0 0 1', undefined],
  ['sep=|\n1|1|0|1\n0|0|0|0\n1|0|0|1', undefined],
  ['sep=;\nFlag 1;;;\n;;;\n1;1;;1\n;;;\n1;;;1', 'Flag 1'],
  ['"A ""flag"", torn",,,\nSaved on 2024-01-02\n\n1,1,0,1\n0,0,0,0\n1,0,0,1', 'A "flag", torn'],
])('reads the spreadsheet %j', async (text, title) => expect(await read(text)).toEqual([{ ...stated(FLAG), title }]));

test('an empty row parts two grids that write out their zeros', async () => {
  expect(await read('1,0\n1,1\n,\n0,1\n1,1')).toEqual([stated(['#.', '##']), stated(['.#', '##'])]);
});

test.each([
  ['1o01\n0000\n1001', 'line 1: expected a row of "#" and ".", or of 1 and 0, got "o"'],
  ['XXOX\n....\n#..#', 'got "X"'],
  ['A,B,C,D\n1,1,0,1\n1,0,0,1', 'line 1: expected a row'],
  ['1,1,0,1\n1,2,0,1\n1,0,0,1', 'line 2: expected a row of "#" and ".", or of 1 and 0, got "2"'],
  ['1,1,,1\n1,1\n1,,,1', 'line 2: row 2 of the picture has 2 cells'],
])('no row of %j is lost or guessed at', (text, cause) => expect(read(text)).rejects.toThrow(cause));

test('a size and clues that are mostly "1 1" are no grid', async () => {
  const frame = ['8', ...Array(6).fill('1 1'), '8'];
  const [{ rows }] = await read(['8 8', ...frame, ...frame].join('\n'));
  expect(rows.map((clue) => clue.join(' '))).toEqual(frame);
});
