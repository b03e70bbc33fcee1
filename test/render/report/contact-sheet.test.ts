import { decode } from 'bmp-ts';
import { expect, test } from 'vitest';
import { DEFAULT_TIERS } from '../../../src/core/difficulty/tiers.js';
import { parsePicture } from '../../../src/core/puzzle/picture.js';
import { CELL_COLOURS, pictureImage, revealImage } from '../../../src/render/report/cell-image.js';
import { ContactSheet } from '../../../src/render/report/contact-sheet.js';
import { HEART, puzzleOf } from '../../helpers/pictures.js';

function coloursOf(tag) {
  const { data } = decode(Buffer.from(/base64,([^"]+)/.exec(tag)[1], 'base64'), { toRGBA: true });
  return Array.from({ length: data.length / 4 }, (_, pixel) => `#${data.toString('hex', 4 * pixel, 4 * pixel + 3)}`);
}

test('a picture is drawn one pixel a cell, with its changed cells marked', () => {
  const { empty, filled, added, emptied } = CELL_COLOURS;
  const picture = parsePicture(['#.', '##', '..']);
  const original = parsePicture(['#.', '.#', '.#']);
  expect(coloursOf(pictureImage(picture, { label: '' }))).toEqual([filled, empty, filled, filled, empty, empty]);
  const marked = coloursOf(pictureImage(picture, { label: '', original }));
  expect(marked).toEqual([filled, empty, added, filled, empty, emptied]);
});

test('a colour picture is drawn in its hues, however they are lettered, with a dot on each changed cell', () => {
  const [red, navy, white] = ['#ff0000', '#000060', '#ffffff'];
  const row = (cells, palette) => ({ width: 2, height: 1, cells: Uint8Array.from(cells), palette, background: white });
  const picture = row([1, 2], [red, navy]);
  expect(coloursOf(pictureImage(picture, { label: '', original: row([2, 1], [navy, red]) }))).toEqual([red, navy]);
  const dotted = coloursOf(pictureImage(picture, { label: '', original: row([1, 0], [red, navy]) }));
  expect(dotted.slice(6, 12)).toEqual([red, red, red, navy, white, navy]);
});

test('tiers come in their order with their counts, and days in theirs with the missing ones', () => {
  const sheet = new ContactSheet('Run', DEFAULT_TIERS);
  const day = (date, tier, doubtful) => ({
    puzzle: { ...puzzleOf(HEART), date, difficulty: { tier, passes: 4 }, source: { kind: 'image', doubtful } },
  });
  sheet.keep(day('2027-01-01', 'hard', false));
  sheet.keep(day('2027-01-03', 'easy', true));
  sheet.miss('2027-01-02', 'no picture reached expert');
  const html = sheet.html();
  expect(html.match(/2027-01-0\d/g)).toEqual(['2027-01-01', '2027-01-02', '2027-01-03']);
  expect(html.replace(/<.*?>/g, '')).toContain('easy (1)medium (0)hard (1)expert (0)');
  expect(html).toContain('nonoforge edit');
});

test('a reveal is drawn in its palette', () => {
  const palette = ['#102030', '#ff0000', '#00ff80'];
  const colours = coloursOf(revealImage({ palette, grid: ['01', '20'] }, { label: '' }));
  expect(colours).toEqual([0, 1, 2, 0].map((index) => palette[index]));
});

test('doubtful puzzles come first and rejections last', () => {
  const sheet = new ContactSheet('Run', DEFAULT_TIERS);
  sheet.reject({ file: 'third.png', reason: 'blank', message: 'it is blank' });
  sheet.keep({ puzzle: puzzleOf(HEART, { title: 'second' }) });
  sheet.keep({ puzzle: { ...puzzleOf(HEART, { title: 'first' }), source: { kind: 'image', doubtful: true } } });
  expect([...sheet.html().matchAll(/<h3><bdi>(\w+)/g)].map(([, name]) => name)).toEqual(['first', 'second', 'third']);
});

test("users' text stays text", () => {
  const text = '"><script>alert(1)</script>';
  const sheet = new ContactSheet(text, [{ name: text, upTo: [] }]);
  const own = { key: text, entry: { title: text } };
  const puzzle = { ...puzzleOf(HEART, { title: text }), source: { kind: 'image', file: text, method: text } };
  sheet.keep({ puzzle, advice: `${text}; try --size`, own });
  sheet.reject({ file: text, reason: text, message: text });
  sheet.skip({ skipped: text, own });
  expect(sheet.html().match(/<script/g)).toHaveLength(1);
  expect(sheet.html()).toContain('&lt;script&gt;');
});

test('a run too long for one page says how many it leaves out', () => {
  const sheet = new ContactSheet('Run', DEFAULT_TIERS);
  const puzzle = puzzleOf(HEART);
  for (let count = 0; count < 5003; count++) sheet.keep({ puzzle });
  expect(sheet.html()).toContain('The pack holds 3 more');
});
