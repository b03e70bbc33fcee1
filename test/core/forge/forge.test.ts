import { expect, test } from 'vitest';
import { drawBlob } from '../../../src/art/blob.js';
import { drawSubject } from '../../../src/art/draw.js';
import { subjectWithId } from '../../../src/art/search/choice.js';
import { DEFAULT_TIERS } from '../../../src/core/difficulty/tiers.js';
import { addsSpeck } from '../../../src/core/forge/blemish.js';
import { cellsAllowed, parseChangeBudget } from '../../../src/core/forge/change-budget.js';
import { forge } from '../../../src/core/forge/forge.js';
import { repair } from '../../../src/core/forge/repair.js';
import { Workpiece } from '../../../src/core/forge/workpiece.js';
import { cluesOf } from '../../../src/core/puzzle/clues.js';
import { countDifferences, pictureRows } from '../../../src/core/puzzle/picture.js';
import { seededRandom } from '../../../src/support/random.js';
import { colourPictureOf, randomColourRows, referenceColourSolve } from '../../helpers/colour.js';
import { draftOf, HEART } from '../../helpers/pictures.js';
import { referenceSolve } from '../../helpers/reference-solver.js';

const forgeWith = (draft, goal) => forge(draft, { tiers: DEFAULT_TIERS, maxChanges: 0, ...goal }, seededRandom('test'));
const AMBIGUOUS = ['#####', '##.##', '#.###', '#####', '#...#'].map((row, y) => `${row}.${['#.', '.#'][y] ?? '..'}`);

test('a no-guess picture is kept as it is', () => {
  expect(forgeWith(draftOf(HEART), { maxChanges: 5 })).toMatchObject({
    kept: true,
    changedCells: 0,
    difficulty: { tier: 'easy', passes: 4 },
  });
});

test('with no changes allowed, a picture that stalls is rejected', () => {
  expect(forgeWith(draftOf(AMBIGUOUS))).toMatchObject({ kept: false, reason: 'unrepairable' });
});

test.each([
  [7, ['##', '.#']],
  [14, ['#.', '##']],
])('repair flips the cheapest cell that works, here %i', (cheap, corner) => {
  const draft = draftOf(AMBIGUOUS);
  draft.cost[cheap] = 0;
  const forged = forgeWith(draft, { maxChanges: 3 });
  expect(forged.changedCells).toBe(1);
  expect(
    pictureRows(forged.picture)
      .slice(0, 2)
      .map((row) => row.slice(6)),
  ).toEqual(corner);
});

test.each([true, false])('repaired pictures are no-guess by the reference solver (noise: %s)', (noise) => {
  let repaired = 0;
  for (let seed = 0; seed < 25; seed++) {
    const draft = drawBlob({ size: { width: 24, height: 18 }, random: seededRandom(seed) });
    const forged = forgeWith(draft, { maxChanges: 60, noise });
    expect(referenceSolve(cluesOf(forged.picture))).toEqual({
      grid: pictureRows(forged.picture),
      passes: forged.difficulty.passes,
    });
    expect(forged.changedCells).toBe(countDifferences(forged.picture, draft.picture));
    repaired += Math.sign(forged.changedCells);
  }
  expect(repaired).toBeGreaterThan(5);
});

test.each([
  ['blank', ['.....', '.....', '.....']],
  ['too-sparse', ['.....', '..#..', '.....']],
  ['too-dense', ['#####', '##.##', '#####']],
])('a %s picture is rejected', (reason, rows) => {
  expect(forgeWith(draftOf(rows))).toMatchObject({ kept: false, reason });
});

test.each([
  [undefined, 7],
  ['0', 0],
  [12, 12],
  ['1%', 3],
])('--max-changes %j allows %i cells of 15×15', (value, cells) => {
  expect(cellsAllowed(parseChangeBudget(value), { width: 15, height: 15 })).toBe(cells);
});

test.each([true, false])('repaired colour pictures are no-guess by the reference solver (noise: %s)', (noise) => {
  let repaired = 0;
  for (let seed = 0; seed < 15; seed++) {
    const picture = colourPictureOf(randomColourRows(seed, 12, 10, '...ab', 0.4));
    const forged = forgeWith({ picture, cost: new Float32Array(120).fill(0.3) }, { maxChanges: 60, noise });
    expect(referenceColourSolve(cluesOf(forged.picture))).toEqual({
      grid: pictureRows(forged.picture),
      passes: forged.difficulty.passes,
    });
    expect(forged.changedCells).toBe(countDifferences(forged.picture, picture));
    repaired += Math.sign(forged.changedCells);
  }
  expect(repaired).toBeGreaterThan(5);
});

test.each([
  [true, ['aabb', 'aabb', 'bbbb']],
  [false, ['aaaaaaa', 'aaabaaa']],
])('several colours may fill a grid, unless one takes nearly all of it (kept: %s)', (kept, rows) => {
  expect(forgeWith({ picture: colourPictureOf(rows), cost: new Float32Array(14) }).kept).toBe(kept);
});

test.each(['acorn', 'banana', 'church'])('a large %s is repaired without a speck', (id) => {
  const commission = { size: { width: 80, height: 80 }, random: seededRandom(id), intricacy: 0.6, colours: 1 };
  const pieces = Array.from({ length: 4 }, () => {
    const piece = new Workpiece(drawSubject(subjectWithId(id), commission, []));
    return !piece.solve() && repair(piece, 400) ? [addsSpeck(piece)] : [];
  });
  expect(new Set(pieces.flat())).toEqual(new Set([false]));
});
