import { expect, test } from 'vitest';
import { Canvas } from '../../../src/art/toolkit/canvas.js';
import { Cover } from '../../../src/art/toolkit/cover.js';

const canvas = new Canvas({ width: 5, height: 2 }, 'white');

test.each([
  // area: left, right; run: y, first, end; mirrored; cells
  [[-3, 9], [1, -2, 8], false, [5, 6, 7, 8, 9]],
  [[1, 3], [0, 0, 5], false, [1, 2]],
  [[0, 5], [2, 0, 5], false, []],
  [[0, 5], [0, 0, 2], true, [0, 1, 3, 4]],
  [[2, 5], [0, 0, 1], true, [4]],
])('inside %j the run %j, mirrored %s, covers %j', ([left, right], [y, first, end], mirrored, cells) => {
  const cover = new Cover(canvas, { left: Math.max(-1, left), top: -1, right: Math.min(6, right), bottom: 3 });
  cover.begin(mirrored ? 2.5 : undefined, false);
  cover.addRun(y, first, end);
  expect(cover.cells).toEqual(cells);
});
