import { expect, test } from 'vitest';
import { cluesOf } from '../../src/core/puzzle/clues.js';
import { artworkOf, cropArtwork } from '../../src/render/artwork.js';
import { builtInFont } from '../../src/render/fonts.js';
import { DIGIT_HEIGHT, DIGIT_WIDTH, layoutOf, placeNumbers, textWidth } from '../../src/render/layout.js';
import { seededRandom } from '../../src/support/random.js';
import { cluesOfRows } from '../helpers/pictures.js';

function noise(width, height, density) {
  const random = seededRandom('layout', width, height);
  return cluesOf({
    width,
    height,
    cells: Uint8Array.from({ length: width * height }, () => Number(random() < density)),
  });
}

test.each([
  [5, 5, 0.5],
  [40, 15, 0.5],
  [100, 100, 0.5],
  [100, 100, 0.999],
  [3, 1000, 1],
  [1, 1, 0],
])('at %i×%i and density %d, every number is in its own line, whole and apart', (width, height, density) => {
  const clues = noise(width, height, density);
  const layout = layoutOf(clues);
  const read = { rows: clues.rows.map(() => []), columns: clues.columns.map(() => []) };
  for (const { value, x, y, size } of placeNumbers(clues, layout)) {
    const across = [x - textWidth(value, size) / 2, x + textWidth(value, size) / 2];
    const down = [y - (DIGIT_HEIGHT * size) / 2, y + (DIGIT_HEIGHT * size) / 2];
    const [lines, along, aside, start, end] =
      x < layout.left
        ? [read.rows, across, down, layout.top, layout.left]
        : [read.columns, down, across, layout.left, layout.top];
    const index = Math.floor(aside[0] - start - 0.09);
    expect(Math.floor(aside[1] - start + 0.09)).toBe(index);
    expect(along[0] - (lines[index].at(-1)?.end ?? -0.2)).toBeGreaterThan(0.3);
    expect(along[1]).toBeLessThan(end - 0.1);
    lines[index].push({ value, end: along[1] });
  }
  for (const lines of ['rows', 'columns']) {
    const values = read[lines].map((line) => line.map(({ value }) => value));
    expect(values).toEqual(clues[lines].map((clue) => (clue.length === 0 ? [0] : clue)));
  }
});

test("the layout's measures are those of the font", () => {
  const font = builtInFont('regular');
  for (const { advanceWidth } of font.glyphsForString('0123456789')) {
    expect(advanceWidth / font.unitsPerEm).toBeCloseTo(DIGIT_WIDTH, 2);
  }
  expect(font.glyphsForString('1')[0].bbox.maxY / font.unitsPerEm).toBeCloseTo(DIGIT_HEIGHT, 2);
});

test('the border and every fifth line are heavier', () => {
  const clues = cluesOfRows(['#'.repeat(12)]);
  const [thin, heavy] = artworkOf(clues).layers.filter(({ thickness }) => thickness);
  const uprights = heavy.boxes.filter(({ width }) => width === 0);
  expect(uprights.map(({ x }) => Math.round(x - layoutOf(clues).left))).toEqual([0, 5, 10, 12]);
  expect(heavy.thickness).toBeGreaterThan(2 * thin.thickness);
});

test('two halves of an artwork share its numbers out, and both keep the line between them', () => {
  const clues = noise(20, 10, 0.5);
  const artwork = artworkOf(clues);
  const cut = layoutOf(clues).left + 10;
  const halves = [
    { x: 0, width: cut },
    { x: cut, width: 10 },
  ].map((span) => cropArtwork(artwork, { ...span, y: 0, height: artwork.height }));
  expect(halves[0].labels.length + halves[1].labels.length).toBe(artwork.labels.length);
  expect(halves.map(({ layers }) => layers.at(-1).boxes.filter(({ width }) => width === 0).length)).toEqual([3, 3]);
});
