import fc from 'fast-check';
import { expect, test } from 'vitest';
import { candidatesOf, narrow } from '../../../../src/core/solver/candidates.js';
import { StartChances } from '../../../../src/core/solver/search/start-chances.js';
import { cluesOfRows } from '../../../helpers/pictures.js';
import { placementsOf } from '../puzzles.js';

test('the chance of each start is its share of the weight of all placements', () => {
  const cell = fc.record({ mark: fc.constantFrom('#', '.'), odds: fc.integer({ min: -5, max: 5 }) });
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1, maxLength: 14, size: 'max' }), (cells) => {
      const [clue] = cluesOfRows([cells.map(({ mark }) => mark).join('')]).rows;
      const { ranges } = narrow({ runs: clue, colours: undefined }, candidatesOf('?'.repeat(cells.length)));
      const sums = new Float64Array(cells.length + 1);
      for (const [at, { odds }] of cells.entries()) sums[at + 1] = sums[at] + odds;
      const weigher = new StartChances([ranges]);
      expect(weigher.weigh(ranges, sums)).toBe(true);

      const weightOf = (line) => Math.exp(cells.reduce((sum, { odds }, at) => sum + (line[at] === '#' ? odds : 0), 0));
      const total = (lines) => lines.reduce((sum, line) => sum + weightOf(line), 0);
      const all = placementsOf(clue, cells.length);
      const expected = ranges.flatMap(({ leftmost, rightmost }, run) =>
        Array.from({ length: rightmost - leftmost + 1 }, (_, shift) => {
          const starting = all.filter((line) => [...line.matchAll(/#+/g)][run].index === leftmost + shift);
          return expect.closeTo(total(starting) / total(all), 9);
        }),
      );
      expect([...weigher.chances]).toEqual(expected);
    }),
  );
});
