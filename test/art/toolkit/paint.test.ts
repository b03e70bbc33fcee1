import { expect, test } from 'vitest';
import { Canvas } from '../../../src/art/toolkit/canvas.js';
import { CODES, toReveal } from '../../../src/art/toolkit/colours.js';
import { draftOf } from '../../../src/art/toolkit/draft.js';
import { hollow } from '../../../src/art/toolkit/outline.js';
import { paint } from '../../../src/art/toolkit/paint.js';
import { sketch } from '../../../src/art/toolkit/sketch.js';
import { pictureRows } from '../../../src/core/puzzle/picture.js';
import { seededRandom } from '../../../src/support/random.js';

function painted(width, height, draw, facesLeft = false) {
  const canvas = new Canvas({ width, height }, 'sky');
  paint(canvas, sketch(draw, seededRandom('test')), {
    area: { left: 0, top: 0, right: width, bottom: height },
    facesLeft,
  });
  return canvas;
}

const rowsOf = (canvas) => pictureRows(draftOf(canvas, 'Test').picture);

test.each([
  ['an oval', ({ fill }) => fill('red').oval(7, 7, 30), ['.###.', '#####', '#####', '#####', '.###.']],
  ['an outline', ({ pale }) => pale('white', 'red').box(0, 0, 1, 1), ['#####', '#...#', '#...#', '#...#', '#####']],
  ['a thin line', ({ fill }) => fill('red').line(0.1, [0, 0, 9, 9]), ['#....', '.#...', '..#..', '...#.', '....#']],
  [
    'panes',
    ({ fill, cut }) => [fill('red').box(0, 0, 5, 5), cut('sky').panes(1, 1, 4, 4, 1)],
    ['#####', '#.#.#', '#####', '#.#.#', '#####'],
  ],
])('%s fills its area, whatever its units', (_, draw, rows) => expect(rowsOf(painted(5, 5, draw))).toEqual(rows));

test.each(
  [9, 10, 11, 12, 15].flatMap((width) => [
    [width, false],
    [width, true],
  ]),
)('mirrored halves match and leave no slit at width %i (facing left: %s)', (width, facesLeft) => {
  const draw = ({ fill }) => fill('red').both().poly([0, 0, 10, 0, 6, 10, 0, 10]).box(0, 10, 1.5, 20);
  for (const row of rowsOf(painted(width, 10, draw, facesLeft))) {
    expect(row).toMatch(/^(\.*)#+\1$/);
  }
});

test('an eye on the edge of a head moves inside it, and is the dearest cell to flip', () => {
  const canvas = painted(4, 3, ({ fill, eye }) => [fill('red').box(0, 0, 4, 3), eye(1.5, 0.5, 0.5)]);
  expect(rowsOf(canvas)).toEqual(['####', '#.##', '####']);
  const { cost } = draftOf(canvas, 'Test');
  expect([...cost.keys()].filter((cell) => cost[cell] === 1)).toEqual([5]);
});

test('a texture leaves the silhouette whole', () => {
  const draw = ({ fill, texture }) => [fill('red').box(0, 0, 7, 4), texture('stripes', 'white').box(0, 0, 7, 4)];
  expect(rowsOf(painted(7, 4, draw))).toEqual(['#######', '###.###', '###.###', '#######']);
});

test('a detail appears only on a grid that is large enough', () => {
  const draw = ({ fill, cut }) => [fill('red').box(0, 0, 20, 20), cut('white').from(20).oval(10, 10, 2)];
  expect([19, 20].map((side) => painted(side, side, draw).ink.includes(0))).toEqual([false, true]);
});

test('hollowing leaves the rim that was asked for', () => {
  const canvas = painted(6, 5, ({ fill }) => fill('red').box(0, 0, 6, 5));
  hollow(canvas, { left: 1, right: 2, top: 1, bottom: 2 });
  expect(rowsOf(canvas)).toEqual(['######', '#...##', '#...##', '######', '######']);
});

test('a reveal of more than 16 colours paints a rare one with the nearest that it keeps', () => {
  const common = Object.values(CODES).slice(0, 16);
  const { palette, grid } = toReveal(Uint8Array.from([...common, ...common, CODES.navy]), 33);
  expect(palette).toHaveLength(16);
  expect(grid[0][32]).toBe(grid[0][common.indexOf(CODES.slate)]);
});

test('a pair of eyes never merges into one', () => {
  const face = ({ fill, eye }) => {
    fill('red').both().box(0, 0, 3, 3);
    eye(0.5, 1.5, 0.4).both();
  };
  expect(rowsOf(painted(6, 3, face))).toEqual(['######', '#.##.#', '######']);
});
