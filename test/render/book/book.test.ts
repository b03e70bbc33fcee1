import { expect, test } from 'vitest';
import { designOf } from '../../../src/core/puzzle/design.js';
import { chaptersOf } from '../../../src/render/book/chapters.js';
import { wholeMosaic } from '../../../src/render/book/mosaic.js';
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
