import { expect, test } from 'vitest';
import { designOf } from '../../../src/core/puzzle/design.js';
import { chaptersOf } from '../../../src/render/book/chapters.js';
import { wholeMosaic } from '../../../src/render/book/mosaic.js';
import { parsePaper } from '../../../src/render/book/paper.js';
import { bindingWarnings } from '../../../src/render/book/warnings.js';
import { colourCluesOf } from '../../helpers/colour.js';
import { desk, heart } from '../../helpers/export-desk.js';
import { cluesOfRows, puzzleOf } from '../../helpers/pictures.js';

const place = (name, ...places) => ({ name, columns: 2, rows: 2, places });
const mono = (solution, fields) => ({ ...designOf(cluesOfRows(solution)), solution, tier: 'easy', ...fields });

test('chapters go by tier, keep the order of the file, and leave each mosaic whole', () => {
  const puzzles = [
    mono(['#'], { id: 'a', tier: 'hard' }),
    mono(['#'], { id: 'b', tier: 'hard', mosaic: place('Cat', [0, 0]) }),
    mono(['#'], { id: 'c' }),
    mono(['#'], { id: 'd', mosaic: place('Dog', [0, 0]) }),
    mono(['#'], { id: 'e', mosaic: place('Cat', [1, 0]) }),
    mono(['#'], { id: 'f' }),
  ];
  const mosaics = [[puzzles[1], puzzles[4]], [puzzles[3]]];
  const listing = (byTier) =>
    chaptersOf({ tiers: ['easy', 'hard'], puzzles, mosaics }, byTier).map((chapter) =>
      chapter.puzzles.map(({ number, id }) => number + id).join(' '),
    );
  expect(listing(true)).toEqual(['1c 2f', '3a', '4b 5e', '6d']);
  expect(listing(false)).toEqual(['1a 2c 3f', '4b 5e', '6d']);
});

test('tiles join into their picture, be they repeated, blank or of one colour', () => {
  const hues = { palette: ['#ff0000', '#0000ff'], background: '#00ff00' };
  const reveal = { palette: ['#00ff00', '#0000ff'], grid: ['01'] };
  const puzzles = [
    { ...designOf(colourCluesOf(['ab'], hues)), solution: ['ab'], mosaic: place('Flag', [0, 0], [1, 1]) },
    mono(['.#'], { reveal, mosaic: place('Flag', [1, 0]) }),
  ];
  const { layers, width, height } = wholeMosaic({ puzzles }, false, 'colour');
  const cells = Array.from({ length: height }, () => Array(width));
  for (const { colour, boxes } of layers.filter(({ thickness }) => !thickness)) {
    const mark = { '#ff0000': 'r', '#0000ff': 'b', '#00ff00': '.' }[colour];
    for (const box of boxes)
      for (const row of cells.slice(box.y, box.y + box.height)) row.fill(mark, box.x, box.x + box.width);
  }
  expect(cells.map((row) => row.join(''))).toEqual(['rb.b', '..rb']);
});

test('an interior has 24 pages at least, all upright and of its trim size', async () => {
  const { write, read } = desk([heart, puzzleOf(Array(5).fill('#'.repeat(25).padEnd(50, '.')))]);
  const { pages, warnings } = await write('book.pdf', { interior: true, paper: '6x9in' });
  expect(read('book.pdf').match(/MediaBox \[.*?\]/g)).toEqual(Array(24).fill('MediaBox [0 0 432 648]'));
  expect({ pages, warnings }).toEqual({ pages: 24, warnings: [expect.stringContaining('pages for notes')] });
});

test('an interior has no bookmarks and no properties, and is still known as our own', async () => {
  const { write, read } = desk([heart]);
  const extras = () => read('book.pdf').match(/\/(Outlines|Title|Author|Creator|Producer|Metadata|CreationDate)\b/g);
  await write('book.pdf', { author: 'Zoe' });
  expect(extras()).toEqual(expect.arrayContaining(['/Outlines', '/Title', '/Author']));
  for (const author of ['Zoe', 'Eve']) await write('book.pdf', { author, interior: true });
  expect(extras()).toBeNull();
});

test('a book says how many puzzles it cut, and names a paper that holds them whole', async () => {
  const { write } = desk([heart, puzzleOf(Array(45).fill('#'.repeat(25).padEnd(45, '.')))]);
  expect((await write('book.pdf', { paper: '6x9in' })).warnings).toEqual([
    '1 of 2 puzzles had to be cut over several pages; --paper b5 would hold every one whole',
  ]);
  expect((await write('book.pdf', { paper: 'b5' })).warnings).toEqual([]);
});

test.each([
  ['letter', 590, []],
  ['letter', 724, ['590 at most']],
  ['a4', 780, []],
  ['6x9in', 828, []],
  ['6x9in', 830, ['828 at most']],
  ['a3', 100, ['11.69×16.54 in']],
  ['9x6in', 100, ['9×6 in']],
  ['5x5in', 100, ['5×5 in']],
])('an interior on %s of %i pages is warned of %j', (paper, pages, faults) => {
  expect(bindingWarnings(pages, parsePaper(paper))).toEqual(faults.map((fault) => expect.stringContaining(fault)));
});
