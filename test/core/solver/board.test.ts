import { expect, test } from 'vitest';
import { drawBlob } from '../../../src/art/blob.js';
import { cluesOf } from '../../../src/core/puzzle/clues.js';
import { newBoard } from '../../../src/core/solver/boards.js';
import { PlaneBoard } from '../../../src/core/solver/planes/plane-board.js';
import { seededRandom } from '../../../src/support/random.js';
import { cluesOfRows, HEART, numberedPicture } from '../../helpers/pictures.js';
import { referenceSolve } from '../../helpers/reference-solver.js';
import { solveLines } from './puzzles.js';

test('the heart takes 4 passes', () => {
  expect(solveLines(cluesOfRows(HEART))).toEqual({ outcome: 'solved', grid: HEART, passes: 4 });
});

test.each([
  [3, [27, 295, 62]],
  [4, [256, 16670, 20608, 9272, 3356, 772, 248, 40, 12]],
])('the no-guess pictures of side %i, by passes, are %j', (side, known) => {
  const board = newBoard(numberedPicture(0, side, side));
  const byPasses = known.map(() => 0);
  for (let number = 0; number < 2 ** (side * side); number++) {
    board.loadPicture(numberedPicture(number, side, side));
    if (board.solveAfresh()) byPasses[board.steps.passes - 1]++;
  }
  expect(byPasses).toEqual(known);
});

test.each([
  [12, 7],
  [30, 31],
  [33, 10],
  [8, 65],
])('grids of %i×%i get as far as the reference solver, in as many passes', (width, height) => {
  for (let seed = 0; seed < 8; seed++) {
    const clues = cluesOf(drawBlob({ size: { width, height }, random: seededRandom(seed) }).picture);
    expect(solveLines(clues)).toMatchObject(referenceSolve(clues));
  }
});

test.each([
  ['a clue longer than its line', [[3], [1]], [[2], [2]], { direction: 'row', index: 0 }],
  ['a column that the finished rows break', [[2], []], [[1], [2]], { direction: 'column', index: 1 }],
])('%s is a contradiction', (_, rows, columns, line) => {
  expect(solveLines({ rows, columns })).toEqual({ outcome: 'contradiction', line });
});

test.each([
  [20, 20],
  [40, 25],
  [70, 66],
])(
  'a board of %i×%i that has solved a picture before solves it after a flip as a new board does from the clues',
  (width, height) => {
    const random = seededRandom('flips');
    const { picture } = drawBlob({ size: { width, height }, random });
    for (let cell = 0; cell < width * height; cell++) if (cell % 7 < 3) picture.cells[cell] = 1;
    const stateOf = (board) => {
      board.solveAfresh();
      const { count, pass, cells, deep } = board.steps;
      return [board.grid(), ...[pass, cells, deep].map((log) => log.slice(0, count).join())];
    };
    const used = newBoard(picture);
    used.loadPicture(picture);
    for (let flip = 0; flip < 20; flip++) {
      const cell = Math.floor(random() * width * height);
      used.paint(picture, cell, picture.cells[cell] ^ 1);
      const fresh = new PlaneBoard(picture);
      fresh.loadClues(cluesOf(picture));
      expect(stateOf(used)).toEqual(stateOf(fresh));
    }
  },
);

test('two diagonals stall', () => {
  expect(solveLines(cluesOfRows(['#.', '.#']))).toMatchObject({ outcome: 'stalled', undecided: 4 });
});
