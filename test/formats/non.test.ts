import { expect, test } from 'vitest';
import { FLAG, FLAG_CLUES, fileText, read } from './reading-helpers.js';

/** A file, with `/` for each line break. */
const non = (text) => `${text.replaceAll('/', '\n')}\n`;
const SIZE = 'width 4/height 3';
const ROWS = 'rows/2,1/0/1,1';
const COLUMNS = 'columns/1,1/1/0/1,1';
const WHOLE = `${SIZE}/${ROWS}/${COLUMNS}`;

test('writes credits, 0 for an empty line, and the goal', () => {
  const puzzle = { ...FLAG_CLUES, solution: FLAG, title: 'A "flag" & <b>', author: 'Zoë', license: 'CC-BY-4.0' };
  expect(fileText('non', [puzzle])).toBe(
    non(
      `generator "nonoforge"/title "A &quot;flag&quot; &amp; &lt;b&gt;"/by "Zoë"/license CC-BY-4.0/${SIZE}//${ROWS}//${COLUMNS}//goal "110100001001"`,
    ),
  );
});

test.each([
  ['columns first', `${SIZE}/${COLUMNS}/${ROWS}`],
  ['the size last', `${ROWS}/${COLUMNS}/${SIZE}`],
  ['blank lines as empty clues', `${SIZE}//rows/2,1//1,1//columns/1,1/1//1,1/`],
  ['blank lines as spacing', WHOLE.replaceAll('/', '//')],
  ['spaces and tabs', `width\t4 /  height   3/rows\t/2 1/ 0/1\t1/columns/1 , 1/1/0/1, 1`],
  ['any letter case, and colons', `WIDTH: 4/Height=3/Rows:/2,1/0/1,1/${COLUMNS.toUpperCase()}`],
  ['the size given by rows and columns', `rows 3/columns 4/maxrule 2/${ROWS}/${COLUMNS}`],
  ['a count that opens its list', 'rows 3/2,1/0/1,1/columns 4/1,1/1/0/1,1'],
  [
    'unknown keys and comments',
    `# mine/catalogue "7"/constructor x/${SIZE}/rows/2,1/# gap/0/1,1/${COLUMNS}/saved "??"`,
  ],
  ['commas that a spreadsheet added', `${SIZE}/rows/2,1/0,/1,1/columns/1,1/1,/0,/1,1`],
  ['marks after a number', WHOLE.replace('2,1', '2!,1* # top')],
  ['a remark at either end', `-- start/${WHOLE}//-- end/====/the end`],
  ['saved grids of several lines', `${SIZE}/saved/11??/0000/1??1/${ROWS}/saved "1 1 0 1/????/1001"/${COLUMNS}`],
  ['one colour', `color a #ff0000/${WHOLE.replace(/(?<=[/,]\d)(?<!0)/g, 'a')}`],
  ['dividers around it', `====/${WHOLE}/====/`],
])('reads %s', async (_, text) => expect(await read(non(text))).toEqual([FLAG_CLUES]));

test.each([
  'goal/1101/0000/1001',
  'goal "1101/0000/1001"/catalogue "7"',
  'goal 1101 0000 1001',
  'goal/  1 1 0 1//# the gap/  0 0 0 0/  1 0 0 1/-- end',
  'goal/##.#/..../#..#',
  'goal/XX-X/----/X--X',
  'goal "** *    *  *"',
  "goal '120x0000@00?'",
])('reads the picture from %s, before or after the size', async (goal) => {
  expect(await read(non(`${WHOLE}/${goal}`))).toEqual([{ ...FLAG_CLUES, solution: FLAG }]);
  if (!/ {4}|end/.test(goal)) expect(await read(non(`${goal}/${WHOLE}`))).toEqual([{ ...FLAG_CLUES, solution: FLAG }]);
});

test('single quotes are no part of a title', async () => {
  expect(await read(non(`title 'Jo's flag'/${WHOLE}`))).toEqual([{ ...FLAG_CLUES, title: "Jo's flag" }]);
});

test('blank lines may be the first and the last clue', async () => {
  expect(await read(non('width 1/height 3/rows//1//columns/1'))).toEqual([{ rows: [[], [1], []], columns: [[1]] }]);
});

test('decodes credits once, quoted or not', async () => {
  const credits = 'title "Say "hi" &amp;amp; R&D"/by Ren&eacute;e/copyright "&copy; &#50;026"/licence "Ask me"';
  expect(await read(non(`${credits}/${WHOLE}`))).toEqual([
    { ...FLAG_CLUES, title: 'Say "hi" &amp; R&D', author: 'Renée', copyright: '© 2026', license: 'Ask me' },
  ]);
});

test('keeps a clue that is too long for its line, and a goal that the clues do not give', async () => {
  expect(await read(non('width 1/height 1/rows/7,2/columns/1/goal 0'))).toEqual([
    { rows: [[7, 2]], columns: [[1]], solution: ['.'] },
  ]);
});

test.each([
  [`${SIZE}/rows/2,1/1,1/${COLUMNS}`, 'line 3: rows: expected 3 clues, as the height says, got 2'],
  [`${SIZE}/rows/2,1/0//${COLUMNS}`, 'line 3: rows: expected 3 clues, as the height says, got 2'],
  [`${SIZE}/${ROWS}/1/${COLUMNS}`, 'line 3: rows: expected 3 clues, as the height says, got 4'],
  [`${SIZE}/rows//2,1//1,1/${COLUMNS}`, 'line 3: rows: expected 3 clues'],
  [`${SIZE}/${ROWS}/columns/1,1`, 'line 7: columns: expected 4 clues, as the width says, got 1'],
  [`${SIZE}/rows/2,x/0/1,1/${COLUMNS}`, 'line 4: expected the length of a run, got "x"'],
  [`${SIZE}/rows/2.1/0/1,1/${COLUMNS}`, 'line 4: expected the length of a run, got "2.1"'],
  [`${SIZE}/rows/-2/0/1,1/${COLUMNS}`, 'line 4: expected the length of a run, got "-2"'],
  [`${SIZE}/rows/2,,1/0/1,1/${COLUMNS}`, 'line 4: expected the length of a run, got ""'],
  [`${SIZE}/rows/2,0/0/1,1/${COLUMNS}`, 'line 4: the clue "2 0" has a run of 0'],
  [`${SIZE}/rows/2,1/O/1,1/${COLUMNS}`, 'line 5: expected a clue or a known key, got "O"'],
  [`${SIZE}/rows/2,1/0/l,1/${COLUMNS}`, 'got 2 before "l,1" on line 6'],
  [`${SIZE}/2,1/${COLUMNS}`, 'line 3: the clue "2,1" does not follow'],
  [`${SIZE}/${ROWS}`, 'line 1: the puzzle that starts here has no "columns"'],
  [`width four/height 3/${ROWS}/${COLUMNS}`, 'line 1: width: expected a number from 1 to 1,000, got "four"'],
  [`${WHOLE}/${WHOLE}`, 'line 14: "rows" is given twice'],
  [`${WHOLE}/====/width 0`, 'line 13: width: expected a number'],
  [`${WHOLE}/goal "1101"`, 'line 12: goal: expected 12 cells, got 4'],
  [`${WHOLE}/goal/1101/0000`, 'line 12: goal: expected 12 cells, got 8'],
  [`${WHOLE}/goal/1101/0000/1001/1111`, 'line 16: the grid has more cells'],
  [`${SIZE}/rows/2a,1b/0/1a,1a/${COLUMNS}/goal aa0b0000z00a`, 'line 12: goal: "z" is the colour of no clue'],
  [
    `${SIZE}/rows/black 2 red 1`,
    'line 4: expected the length of a run, or a colour that a "color" line names, got "red"',
  ],
  ['width 1001/height 3', 'line 1: a width of 1,001 is past the limit of 1,000'],
  [`${SIZE}/rows/1000000000`, 'line 4: a run of 1,000,000,000 is past the limit of 1,000'],
  [`${SIZE}/rows${'/1'.repeat(1001)}`, 'line 1004: the number of clues is past the limit of 1,000'],
  [`${SIZE}/rows/${'1,'.repeat(1001)}1`, 'line 4: the number of runs in this clue is past the limit'],
])('refuses broken file %#', (text, cause) => expect(read(non(text))).rejects.toThrow(cause));
