import { expect, test } from 'vitest';
import { drawBlob } from '../../../src/art/blob.js';
import { TierFit } from '../../../src/core/difficulty/tier-fit.js';
import { repairInBulk } from '../../../src/core/forge/repair-in-bulk.js';
import { steer } from '../../../src/core/forge/steer.js';
import { Workpiece } from '../../../src/core/forge/workpiece.js';
import { cluesOf } from '../../../src/core/puzzle/clues.js';
import { countDifferences, pictureRows } from '../../../src/core/puzzle/picture.js';
import { seededRandom } from '../../../src/support/random.js';
import { draftOf, HEART } from '../../helpers/pictures.js';
import { referenceSolve } from '../../helpers/reference-solver.js';

/** No-guess noise, as a draft of its own whose cells cost what `costOf` says. */
function pieceOf(seed, costOf = (_) => 0.1) {
  const noise = new Workpiece(drawBlob({ size: { width: 15, height: 15 }, random: seededRandom(seed) }));
  if (!noise.solve()) repairInBulk(noise, 225);
  const piece = new Workpiece({
    picture: noise.picture,
    cost: Float32Array.from(noise.picture.cells, (_, at) => costOf(at)),
  });
  piece.solve();
  return piece;
}

/** A middle tier, which asks for nothing but its passes. */
function fitOf(least, most) {
  const upTo = (passes) => [{ side: 15, passes }];
  const tiers = [
    { name: 'below', upTo: upTo(least - 1) },
    { name: 'wanted', upTo: upTo(most) },
    { name: 'above', upTo: [] },
  ];
  return new TierFit('wanted', { width: 15, height: 15 }, tiers);
}

test.each([1, 2, 3, 4])('steering adds passes within its budget, and leaves picture %i solved on the board', (seed) => {
  const piece = pieceOf(seed);
  const least = piece.board.steps.passes + 4;
  steer(piece, fitOf(least, least + 5), 12, 400, seededRandom(seed));
  const { passes } = piece.board.steps;
  expect(referenceSolve(cluesOf(piece.picture))).toEqual({ grid: pictureRows(piece.picture), passes });
  expect(passes).toBeGreaterThanOrEqual(least);
  expect(piece.changes).toBe(countDifferences(piece.picture, piece.draft.picture));
  expect(piece.changes).toBeLessThanOrEqual(12);
});

test('steering never changes a cell that carries the picture', () => {
  const piece = pieceOf(1, (cell) => (cell % 2 === 0 ? 1 : 0.1));
  steer(piece, fitOf(60, 70), 12, 200, seededRandom(1));
  expect(piece.changes).toBeGreaterThan(0);
  expect(piece.changedCells().filter((cell) => cell % 2 === 0)).toEqual([]);
});

test('a picture that is in range already is left as it is', () => {
  const piece = pieceOf(1);
  steer(piece, fitOf(1, 99), 12, 200, seededRandom(1));
  expect(piece.changes).toBe(0);
});

test('a move that is undone leaves the picture and its clues as they were', () => {
  const piece = new Workpiece(draftOf(HEART));
  piece.undo(piece.change(7));
  expect([piece.solve(), piece.changes, piece.board.grid()]).toEqual([true, 0, HEART]);
});
