import fc from 'fast-check';
import { expect, test } from 'vitest';
import { candidatesOf, marksOf } from '../../../../src/core/solver/candidates.js';
import { explainLine } from '../../../../src/core/solver/explain/explain-line.js';
import { REASONS } from '../../../../src/core/solver/explain/reasons.js';
import { Wording } from '../../../../src/core/solver/explain/wording.js';
import { phrasebookOf } from '../../../../src/support/language/phrasebook.js';
import { cluesOfRows } from '../../../helpers/pictures.js';
import { referenceSettle } from '../../../helpers/reference-solver.js';
import { placementsOf } from '../puzzles.js';

function explain(runs, known, direction) {
  const clue = { runs, colours: undefined };
  const found = explainLine(
    clue,
    candidatesOf(known),
    direction,
    new Wording({ rows: [], columns: [] }, phrasebookOf()),
  );
  return found && { ...found, settled: marksOf(found.settled, clue) };
}

// biome-ignore format: a table
test.each([
  // clue      known          reason             sentence
  [[],         '???',         'empty-line',      'The clue is 0, so cells 1-3 are empty.'],
  [[3],        '?#?',         'exact-fit',       'The run of 3 fills the line, so cells 1 and 3 are filled.'],
  [[1, 2],     '????',        'exact-fit',       'The runs, with one cell between each two, fill the line, so cells 1 and 3-4 are filled, and cell 2 is empty.'],
  [[1, 1],     '#?#??',       'line-complete',   'Every run is complete, so cells 2 and 4-5 are empty.'],
  [[2],        '.??.',        'only-room-left',  'The clue needs 2 more cells and the line has just 2 undecided, so cells 2-3 are filled.'],
  [[2, 1],     '?##????',     'run-complete',    'The run of 2 at cells 2-3 is complete, so cells 1 and 4 are empty.'],
  [[3],        '??.??????',   'gap-too-small',   'The gap of 2 cells is too small for the run of 3, so cells 1-2 are empty.'],
  [[3],        '#????',       'only-place',      'The run of 3 fits in only one place, so cells 2-3 are filled.'],
  [[2, 2],     '??????',      'overlap',         'The 1st run of 2 covers cells 1-2 at its leftmost and cells 2-3 at its rightmost; these overlap, so cell 2 is filled.'],
  [[2, 2, 2],  '?????#?#?????', 'run-too-long',  'Filling cell 7 would make a run of 3, longer than any in the clue, so cell 7 is empty.'],
  [[2],        '??#??',       'out-of-reach',    'The run of 2 must lie within cells 2-4, so cells 1 and 5 are empty.'],
  [[1, 2],     '??#???',      'every-placement', 'Every placement of the clue agrees, so cell 2 is empty.'],
])('%j on %s is explained by %s', (clue, known, reason, text) => {
  expect(explain(clue, known, 'row').deductions.find((found) => found.reason === reason)?.text).toBe(text);
});

test('a column slides up and down', () => {
  expect(explain([3], '?????', 'column').deductions[0].text).toMatch(/at its highest .* at its lowest/);
});

test('a line with no placement has no explanation', () => {
  expect(explain([2], '#.#', 'row')).toBeUndefined();
  expect(explain([4], '???', 'row')).toBeUndefined();
});

test('cells are listed as people write them', () => {
  const filled = (positions) =>
    new Wording({ rows: [], columns: [] }, phrasebookOf()).states(positions, candidatesOf('#########'));
  expect([[3], [0, 1, 2, 4, 8]].map(filled)).toEqual(['cell 4 is filled', 'cells 1-3, 5 and 9 are filled']);
});

const runsOf = (line) => [...line.matchAll(/#+/g)].map((run) => [run.index, run.index + run[0].length]);
const count = (line, mark) => line.split(mark).length - 1;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const spansIn = (text) =>
  [...text.matchAll(/cells? (\d+)(?:-(\d+))?/g)].map(([, first, last = first]) => [first - 1, Number(last)]);
const within = (cells, [first, end]) => cells.every((cell) => cell >= first && cell < end);

/** The places that the run named in a sentence takes, from leftmost to rightmost. */
function placesOf({ clue, text, placements }) {
  const [, rank = 1, size] = /(?:(\d+)\w\w )?run of (\d+)/.exec(text);
  const run = [...clue.keys()].filter((index) => clue[index] === Number(size))[rank - 1];
  return placements.map((line) => runsOf(line)[run]).sort((a, b) => a[0] - b[0]);
}

/** The stretch from the first to the last cell that each run can cover. */
function reachesOf({ clue, placements }) {
  return clue.map((_, run) => {
    const edges = placements.flatMap((line) => runsOf(line)[run]);
    return [Math.min(...edges), Math.max(...edges)];
  });
}

/** What each sentence claims, read back from its words and tested on a list of all placements. */
const CLAIMS = {
  'empty-line': ({ clue }) => clue.length === 0,
  'exact-fit': ({ clue, known }) => sum(clue) + clue.length - 1 === known.length,
  'line-complete': ({ clue, known, filled }) =>
    filled.length === 0 && String(runsOf(known).map(([first, end]) => end - first)) === String(clue),
  'only-room-left': ({ clue, known, empty, text }) =>
    empty.length === 0 &&
    [sum(clue) - count(known, '#'), count(known, '?')].join() === text.match(/\d+/g).slice(0, 2).join(),
  'run-complete': ({ known, placements, filled, empty, text }) => {
    const [[first, end]] = spansIn(text);
    const hasRun = (line) => runsOf(line).some((run) => run[0] === first && run[1] === end);
    const beside = empty.every((cell) => cell === first - 1 || cell === end);
    return text.includes(`run of ${end - first} `) && [known, ...placements].every(hasRun) && beside && !filled.length;
  },
  'gap-too-small': (claim) => {
    const { clue, known, filled, empty, text } = claim;
    const [first, end] = [empty[0], empty.at(-1) + 1];
    const reaches = reachesOf(claim);
    const named = clue.filter(
      (_, run) => !text.includes('reach') || (reaches[run][0] < end && first < reaches[run][1]),
    );
    const walled = `.${known}.`.slice(first, end + 2) === `.${'?'.repeat(empty.length)}.`;
    const tooSmall = named.length > 0 && named.every((size) => size > empty.length);
    return walled && tooSmall && filled.length === 0 && text.includes(`gap of ${empty.length} `);
  },
  'only-place': (claim) => {
    const places = placesOf(claim);
    return new Set(places.map(String)).size === 1 && within(claim.filled, places[0]) && claim.empty.length === 0;
  },
  overlap: (claim) => {
    const places = placesOf(claim);
    const extremes = [places[0], places.at(-1)];
    const stated = String(spansIn(claim.text).slice(0, 2)) === String(extremes);
    return stated && extremes.every((place) => within(claim.filled, place)) && claim.empty.length === 0;
  },
  'run-too-long': ({ clue, known, empty: [cell], text }) => {
    const [first, end] = runsOf([...known].with(cell, '#').join('')).find((run) => within([cell], run));
    return text.includes(`cell ${cell + 1} would make a run of ${end - first},`) && end - first > Math.max(...clue);
  },
  'out-of-reach': (claim) => {
    const reaches = reachesOf(claim);
    const stated = !claim.text.includes('within') || String(spansIn(claim.text)[0]) === String(reaches);
    return stated && !claim.filled.length && claim.empty.every((cell) => !reaches.some((span) => within([cell], span)));
  },
  'every-placement': () => true,
};

const partlyKnown = (minLength, maxLength) =>
  fc
    .array(fc.tuple(fc.constantFrom('#', '.'), fc.integer({ min: 0, max: 9 })), { minLength, maxLength, size: 'max' })
    .chain((cells) =>
      fc.integer({ min: 0, max: 6 }).map((shown) => ({
        clue: cluesOfRows([cells.map(([mark]) => mark).join('')]).rows[0],
        line: cells.map(([mark, draw]) => (draw < shown ? mark : '?')).join(''),
      })),
    );

// Two known runs a cell apart, among other short ones: random lines seldom come out like this.
const nearlyJoined = fc
  .tuple(fc.array(fc.constantFrom('#.', '##.', '.'), { minLength: 1, maxLength: 2 }), fc.constantFrom('#.#', '##.#'))
  .map(([pieces, pair]) => {
    const side = `${pieces.join('')}..`;
    const hidden = '?'.repeat(side.length);
    return {
      clue: cluesOfRows([`${side}${pair}.${side}`]).rows[0],
      line: `${hidden}${pair.replace('.', '?')}?${hidden}`,
    };
  });

test('every reason given is true, of every kind, and together they decide all that line logic does', () => {
  const met = new Map(REASONS.map((reason) => [reason, 0]));
  fc.assert(
    fc.property(
      fc.oneof({ arbitrary: partlyKnown(1, 18), weight: 20 }, { arbitrary: nearlyJoined, weight: 1 }),
      ({ clue, line }) => {
        const placements = placementsOf(clue, line.length).filter((placement) =>
          [...line].every((mark, at) => mark === '?' || mark === placement[at]),
        );
        const cells = [...line];
        for (const deduction of explain(clue, line, 'row').deductions) {
          const { reason, filled, empty, text } = deduction;
          met.set(reason, met.get(reason) + 1);
          expect(CLAIMS[reason]({ ...deduction, clue, known: cells.join(''), placements }), text).toBe(true);
          expect([...filled, ...empty].every((cell) => cells[cell] === '?')).toBe(true);
          for (const cell of filled) cells[cell] = '#';
          for (const cell of empty) cells[cell] = '.';
        }
        const agreed = [...placements[0]].map((mark, at) =>
          placements.every((other) => other[at] === mark) ? mark : '?',
        );
        expect(cells.join('')).toBe(agreed.join(''));
      },
    ),
    { numRuns: 10_000 },
  );
  expect([...met].filter(([, times]) => times < 20)).toEqual([]);
});

test('lines of several words settle as the reference does', () => {
  fc.assert(
    fc.property(partlyKnown(30, 100), ({ clue, line }) => {
      expect(explain(clue, line, 'row').settled).toBe(referenceSettle(clue, line));
    }),
  );
});
