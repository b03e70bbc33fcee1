import { expect, test } from 'vitest';
import { clueSpan } from '../../../../src/core/puzzle/clues.js';
import { colourAt } from '../../../../src/core/puzzle/palette.js';
import { CONTRADICTION, wordsFor } from '../../../../src/core/solver/bits.js';
import { placed } from '../../../../src/core/solver/planes/line.js';
import { placeLooseRuns } from '../../../../src/core/solver/planes/loose-line.js';
import { settleLine } from '../../../../src/core/solver/planes/settle.js';
import { seededRandom } from '../../../../src/support/random.js';
import { randomColourRows, referenceNarrow } from '../../../helpers/colour.js';

const MARKS = '.abc';
const KERNELS = {
  'the kernel for its slack': (line) => settleLine(line) !== CONTRADICTION,
  'the kernel for any slack': placeLooseRuns,
};

function clueOf(text) {
  const runs = text.match(/([a-z])\1*/g) ?? [];
  return { runs: runs.map((run) => run.length), colours: runs.map((run) => run[0]).join('') };
}

function lineOf({ runs, colours }, known) {
  const words = wordsFor(known.length);
  const planes = new Int32Array(MARKS.length * words);
  for (const [at, cell] of known.entries())
    for (const mark of cell) planes[colourAt(mark) * words + (at >> 5)] |= 1 << at;
  const numbers = Uint8Array.from(colours, (letter) => colourAt(letter));
  const slack = known.length - clueSpan(runs, colours);
  return { length: known.length, slack, runs: Uint16Array.from(runs), colours: numbers, runCount: runs.length, planes };
}

function settle(kernel, clue, known) {
  if (!kernel(lineOf(clue, known))) return undefined;
  const has = (mark, at) => (placed.possible[colourAt(mark) * wordsFor(known.length) + (at >> 5)] >>> at) & 1;
  return known.map((_, at) => [...MARKS].filter((mark) => has(mark, at)).join(''));
}

const product = (choices, length) =>
  length === 0 ? [[]] : product(choices, length - 1).flatMap((head) => choices.map((last) => [...head, last]));
const subsets = (marks) =>
  product([0, 1], marks.length)
    .slice(1)
    .map((bits) => [...marks].filter((_, at) => bits[at]).join(''));

test.each([
  ['aab', '.ab .ab .ab', 'a a b'],
  ['a.a', '.ab .ab .ab', 'a . a'],
  ['aab.', '.ab .ab .ab .ab', '.a a .ab .b'],
  ['ab', 'b ab', undefined],
])('the clue of %s on %s leaves %s', (text, known, left) => {
  for (const kernel of Object.values(KERNELS))
    expect(settle(kernel, clueOf(text), known.split(' '))?.join(' ')).toBe(left);
});

test.each([
  ['.ab', 1],
  ['.ab', 2],
  ['.ab', 3],
  ['.ab', 4],
  ['.abc', 3],
])('both kernels agree with brute force on every clue and all candidates among %s, at %i cells', (marks, length) => {
  const byClue = new Map();
  for (const cells of product([...marks], length)) {
    const key = JSON.stringify(clueOf(cells.join('')));
    byClue.set(key, [...(byClue.get(key) ?? []), cells]);
  }
  const wrong = [];
  for (const [key, placements] of byClue) {
    const clue = JSON.parse(key);
    for (const known of product(subsets(marks), length)) {
      const fitting = placements.filter((cells) => cells.every((mark, at) => known[at].includes(mark)));
      const agreed = fitting[0]?.map((_, at) =>
        [...marks].filter((mark) => fitting.some((cells) => cells[at] === mark)).join(''),
      );
      for (const kernel of Object.values(KERNELS))
        if (`${settle(kernel, clue, known)}` !== `${agreed}`) wrong.push({ clue, known });
    }
  }
  expect(wrong).toEqual([]);
});

test.each([7, 16, 29, 30, 31, 32, 33, 62, 63, 64, 65, 96, 130])(
  'lines of %i cells settle as the reference does',
  (length) => {
    for (let seed = 0; seed < 60; seed++) {
      const random = seededRandom(length, seed);
      const [text] = randomColourRows(seed, length, 1, `.${MARKS}`, [0, 0.6, 0.9, 0.97][seed % 4]);
      const [open, lies] = [random(), seed % 5 === 0 ? 0.02 : 0];
      const known = [...text].map((own) =>
        [...MARKS].filter((mark) => (mark === own ? random() >= lies : random() < open)).join(''),
      );
      const clue = clueOf(text);
      expect(settle(KERNELS['the kernel for its slack'], clue, known)).toEqual(
        referenceNarrow(clue.runs, clue.colours, known),
      );
      const line = lineOf(clue, known);
      expect(settleLine(line)).toBe(settleLine({ ...line, slack: Number.POSITIVE_INFINITY }));
    }
  },
);
