import { describe, expect, test } from 'vitest';
import { inStandardForm } from '../../src/core/puzzle/design.js';
import { standardHues } from '../../src/core/puzzle/palette.js';
import { colourDistance } from '../../src/support/colour.js';
import { colourCluesOf, randomColourRows } from '../helpers/colour.js';
import { fileText, read } from './reading-helpers.js';

const stated = (rows, hues) => inStandardForm(colourCluesOf(rows, hues), rows);
const PICTURE = ['aab', '.b.'];
const { solution: _, ...CLUES } = stated(PICTURE, { palette: ['#ff0000', '#000000'], background: '#ffffff' });
const lines = (text) => text.replaceAll('/', '\n');
const SIZE = 'width 3/height 2';
const LETTERED = 'rows/2r,1k/1k/columns/1r/1r,1k/1k';
const NAMED = 'color black 000000 X/color red FF0000 #/rows/red 2 black 1/black 1/columns/red 1/red 1 black 1/black 1';
const G_CLUES = ': rows/2r 1/1/: columns/1r/1r 1/1';
const count = (colour) => (run) => `<count${colour}>${run}</count>`;
const [red, black] = [count(' color="Red"'), count('')];
const XML_CLUES = `<clues type="rows"><line>${red(2)}${black(1)}</line><line>${black(1)}</line></clues>
  <clues type="columns"><line>${red(1)}</line><line>${red(1)}${black(1)}</line><line>${black(1)}</line></clues>`;

describe.each(['non', 'xml', 'g', 'json'])('%s', (format) => {
  const hues = { ...standardHues(26), background: '#102030' };

  test.each(['.ab', 'abc', '.....abcd', '.abcdefghijklmnopqrstuvwxyz'])('round-trips pictures of %s', async (marks) => {
    for (let seed = 0; seed < 8; seed++) {
      const puzzle = { title: 'A <b>', ...stated(randomColourRows(seed, 9 + seed, 14, marks, 0.5), hues) };
      const text = format === 'json' ? JSON.stringify(puzzle) : fileText(format, [puzzle]);
      expect(await read(text)).toEqual([format === 'g' ? { ...puzzle, solution: undefined } : puzzle]);
    }
  });
});

test.each([
  ['letters', lines(`color r #ff0000/color k #000/${SIZE}/${LETTERED}`)],
  ['colours declared last', lines(`${SIZE}/${LETTERED}/color k #000000/color r #FF0000`)],
  ['bare runs for black', lines(`color * #ff0000/${SIZE}/${LETTERED.replaceAll('k', '').replace(/(?<=\d)r/g, '*')}`)],
  ['a goal that only says what is filled', lines(`color r red/color k black/${SIZE}/${LETTERED}/goal 111010`)],
  ["Nonny's names", lines(`${SIZE}/${NAMED}`)],
  ['.g with names and a default colour', lines(`#declare/ r:% red rose/ 0:  white/ 1:* black/${G_CLUES}/: end/Enjoy.`)],
  ['.g with no closing colon', lines(`#d/r:r #FF0000/${G_CLUES}//`)],
  ['XML with short hues', `<puzzle><color name="red" char="r">F00</color>${XML_CLUES}</puzzle>`],
  ['XML that only names its colours', `<puzzle>${XML_CLUES}</puzzle>`],
])('reads %s', async (_, text) => expect(await read(text)).toEqual([CLUES]));

test.each([
  lines(`color r #ff0000/color k #000000/${SIZE}/${LETTERED}/goal/rrk/0k0`),
  lines(`${SIZE}/${NAMED}/goal "##X0X0"`),
  '<puzzle><color name="red" char="*">f00</color><solution><image>|**X||.X.|</image></solution></puzzle>',
])('reads the picture of %j', async (text) => expect(await read(text)).toEqual([{ ...CLUES, solution: PICTURE }]));

test('a colour without a hue gets one that stands apart', async () => {
  const [{ palette }] = await read(lines(`color k #d32f2f/${SIZE}/${LETTERED}`));
  expect(palette[1]).toBe('#d32f2f');
  expect(colourDistance(palette[0], palette[1])).toBeGreaterThanOrEqual(0.1);
});

test('a lone line before a .g puzzle is its title', async () => {
  expect(await read(lines(`Rose/#d/r:r red/${G_CLUES}/:`))).toEqual([{ ...CLUES, title: 'Rose' }]);
});

const manyColours = Array.from({ length: 27 }, (_, at) => count(` color="c${at}"`)(1)).join('');

test.each([
  [`#d\nr:/ black/white\n${lines(G_CLUES)}`, 'line 4: a puzzle with triangular cells'],
  [lines(`#Triddlers/#d/r:r red/${G_CLUES}`), 'line 1: a triddler'],
  [lines(`#d/g:g green/${G_CLUES}`), 'line 4: the run "2r" has a colour that no line after "#d" declares'],
  [lines('#d/r:r red/: rows/1r'), 'the puzzle has no columns'],
  [lines(`#d/r:r red/${G_CLUES}/:/#d`), 'line 11: a second puzzle starts here'],
  [`<puzzle>${XML_CLUES.replace(red(2), manyColours)}</puzzle>`, 'has 29 colours, past the limit of 26'],
  [JSON.stringify({ ...CLUES, rowColors: ['a', 'b'] }), 'line 1: rowColors[0]: expected 2 letters'],
  [JSON.stringify({ ...CLUES, columnColors: undefined }), 'line 1: a colour puzzle'],
])('refuses broken file %#', (text, cause) => expect(read(text)).rejects.toThrow(cause));

test.each([
  ['tatham', [CLUES], 'puzzle 1: a Tatham game ID cannot hold a colour puzzle'],
  ['puzzlink', [CLUES], 'puzzle 1: a puzz.link URL cannot hold a colour puzzle'],
  ['g', [CLUES, CLUES], 'puzzle 2: a file in this format holds only one'],
])('%s refuses what it cannot hold', (format, puzzles, cause) =>
  expect(() => fileText(format, puzzles)).toThrow(cause),
);
