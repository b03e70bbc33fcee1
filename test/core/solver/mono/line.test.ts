import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BY_SLIDING,
  CONTRADICTION,
  LONGEST_SHORT_LINE,
  NOTHING_NEW,
  wordsFor,
} from '../../../../src/core/solver/bits.js';
import { newlyEmpty, newlyFilled } from '../../../../src/core/solver/mono/line.js';
import { settleLongLine } from '../../../../src/core/solver/mono/long-line.js';
import { packedLeft, settleShortLine } from '../../../../src/core/solver/mono/short-line.js';
import { fitsTwoWords, settleTwoWordLine } from '../../../../src/core/solver/mono/two-word-line.js';
import { referenceSettle, referenceSlide } from '../../../helpers/reference-solver.js';

function run(kernel, clue, known) {
  const bitsOf = (mark) => {
    const words = new Int32Array(wordsFor(known.length));
    for (let at = 0; at < known.length; at++) if (known[at] === mark) words[at >> 5] |= 1 << at;
    return words;
  };
  const line = { length: known.length, runs: Uint16Array.from(clue), runCount: clue.length };
  const settled = kernel({ ...line, filled: bitsOf('#'), empty: bitsOf('.') });
  if (settled === CONTRADICTION) return { settled };
  const has = (words, at) => settled !== NOTHING_NEW && (words[at >> 5] >>> at) & 1;
  const cells = [...known].map((cell, at) => (has(newlyFilled, at) ? '#' : has(newlyEmpty, at) ? '.' : cell));
  return { settled, forced: cells.join('') };
}

const clueOf = (line) => (line.match(/#+/g) ?? []).map((cells) => cells.length);

function allLines(marks, length) {
  return length === 0 ? [''] : allLines(marks, length - 1).flatMap((line) => [...marks].map((mark) => line + mark));
}

const inOneWord = ({ length, runs, runCount, filled, empty }) =>
  settleShortLine(length, packedLeft(runs, runCount), filled[0], empty[0]);

function inTwoWords(line) {
  const [filled, empty] = [line.filled, line.empty].map(([low, high = 0]) => Int32Array.of(low, high));
  return fitsTwoWords(line) ? settleTwoWordLine({ ...line, filled, empty }) : settleLongLine(line);
}

describe.each([
  ['two words', inTwoWords, [29, 30, 31, 32, 33, 34, 40, 50, 61, 62]],
  ['one word', inOneWord, [1, 2, 9, 15, 16, 17, 28, 29, LONGEST_SHORT_LINE]],
  [
    'several words',
    settleLongLine,
    [1, 2, 3, 4, 5, 6].flatMap((word) => [-3, -2, -1, 0, 1].map((off) => word * 32 + off)).concat(45, 200),
  ],
])('a line of %s', (_, kernel, lengths) => {
  test.each([
    [[3], '?????', '??#??'],
    [[1, 1], '#????', '#.???'],
    [[], '???', '...'],
    [[2], '#.#', undefined],
  ])('%j on %s forces %s', (clue, known, forced) => expect(run(kernel, clue, known).forced).toBe(forced));

  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'agrees with brute force on every clue and partial line of %i cells',
    (length) => {
      const byClue = new Map();
      for (const line of allLines('#.', length))
        byClue.set(`${clueOf(line)}`, [...(byClue.get(`${clueOf(line)}`) ?? []), line]);
      const wrong = [];
      for (const known of allLines('#.?', length)) {
        const pattern = new RegExp(known.replaceAll('.', '\\.').replaceAll('?', '.'));
        for (const placements of byClue.values()) {
          const fitting = placements.filter((line) => pattern.test(line));
          const agreed = fitting[0]?.replace(/./g, (cell, at) =>
            fitting.every((line) => line[at] === cell) ? cell : '?',
          );
          const clue = clueOf(placements[0]);
          if (run(kernel, clue, known).forced !== agreed) wrong.push({ clue, known, agreed });
        }
      }
      expect(wrong).toEqual([]);
    },
  );

  test.each(lengths)('agrees with the reference solver at %i cells', (length) => {
    const stretches = fc.array(fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: length })), {
      minLength: length,
      maxLength: length,
    });
    const dice = fc.noBias(fc.array(fc.nat(999), { minLength: length, maxLength: length }));
    const property = fc.property(
      stretches,
      fc.nat(length),
      dice,
      fc.nat(700),
      fc.nat(3),
      (sizes, longest, rolls, shown, lies) => {
        const line = sizes
          .map((size, at) => ((at + longest) % 2 ? '#' : '.').repeat(Math.min(size, longest + 1)))
          .join('')
          .slice(0, length);
        const known = line.replace(/./g, (cell, at) =>
          lies === 0 && rolls[at] > 980 ? '#' : rolls[at] < shown ? cell : '?',
        );
        const { settled, forced } = run(kernel, clueOf(line), known);
        expect(forced).toBe(referenceSettle(clueOf(line), known));
        if (settled > NOTHING_NEW) expect(settled === BY_SLIDING).toBe(referenceSlide(clueOf(line), known) === forced);
      },
    );
    fc.assert(property, { numRuns: 150 });
  });
});

test.each([
  [[1000], '#'.repeat(1000)],
  [[600], `${'?'.repeat(400)}${'#'.repeat(200)}${'?'.repeat(400)}`],
  [[...Array(499).fill(1), 2], `${'#.'.repeat(499)}##`],
])('a line at the limit of 1,000 cells, case %#', (clue, forced) => {
  expect(run(settleLongLine, clue, '?'.repeat(1000)).forced).toBe(forced);
});
