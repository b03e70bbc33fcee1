import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clueSpan } from '../../../src/core/puzzle/clues.js';
import { BY_SLIDING, CONTRADICTION, LONGEST_SHORT_LINE, NOTHING_NEW, wordsFor } from '../../../src/core/solver/bits.js';
import { placed } from '../../../src/core/solver/planes/line.js';
import { settleLine } from '../../../src/core/solver/planes/settle.js';
import { newlyDecided, packedLeft, settleShortLine } from '../../../src/core/solver/short/short-line.js';
import { referenceSettle, referenceSlide } from '../../helpers/reference-solver.js';

function run(kernel, clue, known) {
  const bitsOf = (marks) => {
    const words = new Int32Array(wordsFor(known.length));
    for (let at = 0; at < known.length; at++) if (marks.includes(known[at])) words[at >> 5] |= 1 << at;
    return words;
  };
  const { settled, filled, empty } = kernel(clue, known.length, bitsOf);
  if (settled === CONTRADICTION) return { settled };
  const has = (words, at) => settled !== NOTHING_NEW && (words[at >> 5] >>> at) & 1;
  const cells = [...known].map((cell, at) => (has(filled, at) ? '#' : has(empty, at) ? '.' : cell));
  return { settled, forced: cells.join('') };
}

const clueOf = (line) => (line.match(/#+/g) ?? []).map((cells) => cells.length);

function allLines(marks, length) {
  return length === 0 ? [''] : allLines(marks, length - 1).flatMap((line) => [...marks].map((mark) => line + mark));
}

function inOneWord(clue, length, bitsOf) {
  const settled = settleShortLine(length, packedLeft(clue), bitsOf('#')[0], bitsOf('.')[0]);
  return { settled, filled: [newlyDecided[0]], empty: [newlyDecided[1]] };
}

/** Only the choice of kernel reads a loose line's slack, so overstating it gives any line to that kernel. */
const inPlanes = (extraSlack) => (clue, length, bitsOf) => {
  const planes = Int32Array.of(...bitsOf('.?'), ...bitsOf('#?'));
  const runs = Uint16Array.from(clue);
  const slack = length - clueSpan(clue) + extraSlack;
  const settled = settleLine({ length, runs, colours: clue.map(() => 1), runCount: runs.length, slack, planes });
  const lost = planes.map((word, at) => word ^ placed.possible[at]);
  return { settled, filled: lost, empty: lost.subarray(wordsFor(length)) };
};

const AROUND_WORD_ENDS = [1, 2, 3, 4, 5, 6].flatMap((word) => [-3, -2, -1, 0, 1].map((off) => word * 32 + off));

describe.each([
  ['one word', inOneWord, [1, 2, 9, 15, 16, 17, 28, 29, LONGEST_SHORT_LINE]],
  ['planes', inPlanes(0), [...AROUND_WORD_ENDS, 34, 40, 50, 200]],
  ['planes, taken as loose', inPlanes(100), [...AROUND_WORD_ENDS, 45, 200]],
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
  expect(run(inPlanes(0), clue, '?'.repeat(1000)).forced).toBe(forced);
});
