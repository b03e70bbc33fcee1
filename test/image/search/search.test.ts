import { describe, expect, test } from 'vitest';
import { DEFAULT_TIERS } from '../../../src/core/difficulty/tiers.js';
import { parsePicture, pictureRows } from '../../../src/core/puzzle/picture.js';
import { search } from '../../../src/image/search/search.js';

const EASY = ['###.....', '###.....', '###.....', '#####...', '########', '##..####'];
const MEDIUM = ['.##......', '####....#', '..#######', '..######.', '..#...#..', '.##..##..'];
const HARD_AND_SYMMETRIC = ['#....#', '.#..#.', '.####.', '#....#', '#....#', '#....#'];
// The two inner cells can swap diagonals. One flip of the 36 mends that, and costs 1/6 in merit.
const AMBIGUOUS = ['######', '#....#', '#.#..#', '#..#.#', '#....#', '######'];
const AMBIGUOUS_TAIL = ['.....#', '....#.', '####..', '####..', '####..', '####..'];

function candidate(rows, merit = 1, inking = 0) {
  const picture = parsePicture(rows);
  const cost = new Float32Array(picture.cells.length).fill(0.2);
  return { picture, cost, method: 'global', inking, merit, fidelity: 0.9 };
}

function searched(candidates, { tiers = [], changes = 2, photo = false } = {}) {
  const outcome = search(
    candidates,
    { tiers: DEFAULT_TIERS, wantedTiers: tiers, maxChanges: { cells: changes } },
    photo,
  );
  if ('reason' in outcome) return outcome;
  return { ...outcome, chosen: candidates.indexOf(outcome.candidate), tier: outcome.difficulty.tier };
}

describe.each([
  ['artwork', false],
  ['a photo', true],
])('with any tier, for %s', (_, photo) => {
  test('the best candidate is kept as it is where it needs no guess', () => {
    const found = searched([candidate(MEDIUM), candidate(EASY, 0.99)], { photo });
    expect(found).toMatchObject({ chosen: 0, changedCells: 0, merit: 1, fidelity: 0.9 });
    expect(pictureRows(found.picture)).toEqual(MEDIUM);
  });

  test('repair is charged to merit and fidelity, and leaves the candidate alone', () => {
    const found = searched([candidate(AMBIGUOUS)], { photo });
    expect(found.changedCells).toBe(1);
    expect(found.merit).toBeCloseTo(5 / 6);
    expect(found.fidelity).toBeCloseTo(0.9 * (35 / 36) ** 2);
    expect(pictureRows(found.candidate.picture)).toEqual(AMBIGUOUS);
  });

  test.each([
    [0.9, 1],
    [0.8, 0],
  ])('against a repair, a sound runner-up of merit %d leaves candidate %i the winner', (merit, chosen) => {
    expect(searched([candidate(AMBIGUOUS), candidate(EASY, merit)], { photo }).chosen).toBe(chosen);
  });

  test('with no changes allowed, a worse candidate stands in', () => {
    expect(searched([candidate(AMBIGUOUS), candidate(EASY, 0.1)], { photo, changes: 0 }).chosen).toBe(1);
  });

  test("where all fail, the best one's refusal is given", () => {
    expect(
      searched([candidate(AMBIGUOUS), candidate(['...', '...', '...'], 0.5)], { photo, changes: 0 }),
    ).toMatchObject({
      reason: 'unrepairable',
      message: expect.stringContaining('4 cells undecided'),
    });
  });
});

test('no candidates give a refusal', () => {
  expect(searched([]).reason).toBe('blank');
});

test('each inking gets four repairs', () => {
  const blanks = (count) => Array.from({ length: count }, () => candidate(['...', '...', '...']));
  expect(searched([...blanks(3), candidate(AMBIGUOUS)]).chosen).toBe(3);
  expect(searched([...blanks(4), candidate(AMBIGUOUS)]).reason).toBe('blank');
  expect(searched([...blanks(4), candidate(AMBIGUOUS, 1, 1)]).chosen).toBe(4);
});

test('a repair may not empty an edge', () => {
  expect(searched([candidate(['.###.', '.####', '#.##.', '#....', '.#...'])])).toMatchObject({
    reason: 'unrepairable',
    message: expect.stringContaining('emptying its edge'),
  });
});

test('a repair that splits the picture costs more than its cells', () => {
  const found = searched([candidate(AMBIGUOUS_TAIL)]);
  expect(pictureRows(found.picture).slice(0, 2)).toEqual(['.....#', '......']);
  expect(found.merit).toBeCloseTo(5 / 6 - 0.08);
});

describe('with a wanted tier', () => {
  test('the best candidate stays where it is in one of the tiers', () => {
    const found = searched([candidate(MEDIUM), candidate(EASY, 0.99)], { tiers: ['easy', 'medium'] });
    expect(found).toMatchObject({ chosen: 0, tier: 'medium', changedCells: 0 });
  });

  test('a faithful variant in the tier comes before steering', () => {
    const found = searched([candidate(MEDIUM), candidate(EASY, 0.9)], { tiers: ['easy'] });
    expect(found).toMatchObject({ chosen: 1, tier: 'easy', changedCells: 0 });
  });

  test('steering comes before an unfaithful variant, and keeps to the budget', () => {
    const found = searched([candidate(MEDIUM), candidate(EASY, 0.8)], { tiers: ['easy'], changes: 2 });
    expect(found).toMatchObject({ chosen: 0, tier: 'easy' });
    expect([1, 2]).toContain(found.changedCells);
  });

  test('a miss names the nearest that any variant came', () => {
    expect(searched([candidate(EASY), candidate(MEDIUM, 0.9)], { tiers: ['hard', 'expert'], changes: 0 })).toEqual({
      reason: 'wrong-tier',
      message: expect.stringContaining('reached medium (5 passes), not hard or expert'),
    });
  });

  test('a symmetric picture is refused only where an upper tier is asked for', () => {
    const candidates = [candidate(HARD_AND_SYMMETRIC)];
    expect(searched(candidates).tier).toBe('hard');
    expect(searched(candidates, { tiers: ['hard'] })).toMatchObject({
      reason: 'symmetric',
      message: expect.stringContaining('which gives half of it away, so it would not play as hard'),
    });
  });
});
