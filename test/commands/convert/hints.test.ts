import { expect, test } from 'vitest';
import { Hints } from '../../../src/commands/convert/hints.js';
import { runOf } from '../../helpers/plans.js';

test.each([
  // art     mosaic  advice
  [40, 30, 'none', '--size 40x30 keeps it as drawn'],
  [40, 2, 'none', '--size 40x3 keeps it as drawn'],
  [41, 30, '2x2', '--size 21x15 keeps it as drawn'],
  [240, 30, '2x1', '--size 120x30 keeps it as drawn'],
  [240, 30, 'none', 'at 240x30 cells, no --size holds it'],
  [450, 30, '3x1', 'at 450x30 cells, no --size holds it'],
])('pixel art of %ix%i with the mosaic %s is told: %s', (width, height, mosaic, advice) => {
  const plan = runOf({ size: 10, mosaic });
  const hints = new Hints();
  hints.note({ label: 'a.png', plan, raster: { width: width + 2, height: height + 2, pixelArt: true } }, {});
  expect(hints.all()).toEqual([`a.png: it is pixel art that was scaled down to fit; ${advice}`]);
});
