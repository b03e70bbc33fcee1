import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paginate, sharedCellOf } from '../../../src/render/book/paginate.js';
import { MILLIMETRE, PAPERS } from '../../../src/render/book/paper.js';
import { gutterFor, printArea, turnedRoom } from '../../../src/render/book/sheet.js';

const A4 = { paper: PAPERS.a4, largePrint: false };

function pagesOf(layouts, sheet, smallestCell) {
  const items = layouts.map((one, index) => ({ ...one, index, smallestCell }));
  return paginate(items, { sheet, sharedCell: sharedCellOf(sheet, smallestCell), firstPage: 2, partNote: 10 });
}

function layout(columns, rows, left = Math.ceil(columns / 5), top = Math.ceil(rows / 5)) {
  return { left, top, width: left + columns, height: top + rows, heading: 8 * MILLIMETRE };
}

test.each([
  // puzzles            to a page
  [layout(5, 5, 2, 2), 15],
  [layout(10, 10), 6],
  [layout(15, 15), 4],
  [layout(20, 20), 2],
  [layout(40, 40), 1],
])('%j come %i to an A4 page', (one, count) => {
  expect(pagesOf(Array(30).fill(one), A4, 3 * MILLIMETRE)[0].placements).toHaveLength(count);
});

test('a 60×60 takes two facing pages, or one where smaller cells are allowed', () => {
  const counts = (layouts, cell) => pagesOf(layouts, A4, cell * MILLIMETRE).map((page) => page.placements.length);
  expect(counts([layout(60, 60)], 3)).toEqual([1, 1]);
  expect(counts([layout(5, 5), layout(60, 60)], 3)).toEqual([1, 0, 1, 1]);
  expect(counts([layout(60, 60)], 2)).toEqual([1]);
});

test('every part of a cut puzzle starts with its clues', () => {
  const parts = pagesOf([layout(100, 100)], A4, 3 * MILLIMETRE).map(({ placements }) => placements[0].part);
  const clues = { start: 0, length: 20, at: 0 };
  expect(parts.map(({ rows, columns }) => [rows[0], columns[0]])).toEqual(Array(6).fill([clues, clues]));
});

test('every puzzle is printed whole and in order, inside the margins, apart, and with cells as large as asked', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 25 }), fc.integer({ min: 1, max: 150 }));
  const depth = fc.double({ min: 0.9, max: 60, noNaN: true });
  const layouts = fc.array(
    fc.tuple(side, side, depth, depth).map((lengths) => layout(...lengths)),
    { maxLength: 20 },
  );
  const cells = fc.integer({ min: 1, max: 15 }).map((size) => size * MILLIMETRE);
  const sheets = fc.record({
    paper: fc.constantFrom(...Object.values(PAPERS)),
    gutter: fc.constantFrom(undefined, gutterFor(100), gutterFor(800)),
    largePrint: fc.boolean(),
  });
  const slack = 1e-4;
  fc.assert(
    fc.property(layouts, sheets, cells, (puzzles, sheet, smallest) => {
      const printed = puzzles.map(() => 0);
      let last = 0;
      for (const { turned, placements } of pagesOf(puzzles, sheet, smallest)) {
        const area = turned ? turnedRoom(sheet) : printArea(sheet);
        const taken = [];
        for (const { index, slot, cell, drop, part } of placements) {
          const { width, height } = part ?? puzzles[index];
          const box = { ...slot, right: slot.x + slot.width, bottom: slot.y + drop + height * cell };
          const overlaps = taken.some((other) => box.x < other.right && other.x < box.right && box.y < other.bottom);
          const room = [cell - smallest, slot.width - width * cell, area.width - box.right, area.height - box.bottom];
          if (overlaps || index < last || Math.min(...room) < -slack) return false;
          const { left, top } = puzzles[index];
          const past = (spans, clues) =>
            spans.reduce((sum, { start, length }) => sum + Math.max(0, start + length - Math.max(start, clues)), 0);
          printed[index] += part ? past(part.columns, left) * past(part.rows, top) : (width - left) * (height - top);
          taken.push(box);
          last = index;
        }
      }
      return puzzles.every(
        ({ width, height, left, top }, index) => Math.abs(printed[index] - (width - left) * (height - top)) < slack,
      );
    }),
    { numRuns: 300, seed: 1 },
  );
});

test('cells too large for the paper are refused', () => {
  const sheet = { paper: { width: 300, height: 300 }, largePrint: false };
  expect(() => pagesOf([layout(20, 20)], sheet, 20 * MILLIMETRE)).toThrow(/--min-cell: .*at most 12/);
});
