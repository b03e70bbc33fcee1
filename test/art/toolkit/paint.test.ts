import { expect, test } from 'vitest';
import { Canvas, Role } from '../../../src/art/toolkit/canvas.js';
import { CODES, toReveal } from '../../../src/art/toolkit/colours.js';
import { draftOf } from '../../../src/art/toolkit/draft.js';
import { paint } from '../../../src/art/toolkit/paint.js';
import { pointsOf } from '../../../src/art/toolkit/path.js';
import { sketch } from '../../../src/art/toolkit/sketch.js';
import { tidy } from '../../../src/art/toolkit/tidy.js';
import { DEAREST_PLAIN_CELL } from '../../../src/core/puzzle/draft.js';
import { pictureRows } from '../../../src/core/puzzle/picture.js';
import { seededRandom } from '../../../src/support/random.js';

const SOLID = { outlined: [], weight: 1, boldness: 1, bridged: true, shadow: 0, shadowSide: 1 };
const OUTLINED = { ...SOLID, outlined: Object.values(CODES).map(() => true) };

function painted(width, height, draw, facesLeft = false, look = SOLID) {
  const canvas = new Canvas({ width, height }, 'sky');
  const area = { left: 0, top: 0, right: width, bottom: height };
  paint(canvas, sketch(draw, seededRandom('test'), Math.min(width, height)), { room: area, area, facesLeft }, look);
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

test('an eye on the edge of a head moves inside it, and is the dearest to flip, with the cells beside it', () => {
  const canvas = painted(4, 3, ({ fill, eye }) => [fill('red').box(0, 0, 4, 3), eye(1.5, 0.5, 0.5)]);
  expect(rowsOf(canvas)).toEqual(['####', '#.##', '####']);
  const { cost } = draftOf(canvas, 'Test');
  expect([...cost.keys()].filter((cell) => cost[cell] === 1)).toEqual([1, 4, 5, 6, 9]);
});

test('a detail appears only on a grid that is large enough', () => {
  const draw = ({ fill, cut }) => [fill('red').box(0, 0, 20, 20), cut('white').from(20).oval(10, 10, 2)];
  expect([19, 20].map((side) => painted(side, side, draw).ink.includes(0))).toEqual([false, true]);
});

test.each([
  [
    'a shadow thickens it below and on one side',
    ({ fill }) => fill('red').box(0, 0, 8, 7),
    { shadow: 1 },
    ['########', '#.....##', '#.....##', '#.....##', '#.....##', '########', '########'],
  ],
  [
    'shapes of one paint share it',
    ({ fill }) => [fill('red').box(0, 0, 4, 5), fill('red').box(3, 0, 7, 5)],
    {},
    ['#######', '#.....#', '#.....#', '#.....#', '#######'],
  ],
  [
    'a part has its own',
    ({ fill, part }) => [fill('red').box(0, 0, 4, 5), part('red').box(3, 0, 8, 5)],
    {},
    ['########', '#..#...#', '#..#...#', '#..#...#', '########'],
  ],
  [
    'a cut and an eye are inked',
    ({ fill, cut, eye }) => [fill('red').box(0, 0, 7, 5), cut('black').box(4, 2, 5, 3), eye(2.5, 2.5, 0.5)],
    {},
    ['#######', '#.....#', '#.#.#.#', '#.....#', '#######'],
  ],
  [
    'it is open where a frame crops it',
    ({ fill, frame }) => [frame(0, 0, 5, 4), fill('red').box(0, 0, 5, 9)],
    {},
    ['#####', '#...#', '#...#', '#...#'],
  ],
  [
    'a solid brush has none',
    ({ fill }) => fill('red').solid().box(0, 0, 5, 5),
    {},
    ['#####', '#####', '#####', '#####', '#####'],
  ],
])('an outline: %s', (_, draw, look, rows) => {
  expect(rowsOf(painted(rows[0].length, rows.length, draw, false, { ...OUTLINED, ...look }))).toEqual(rows);
});

test('a mirrored part matches across its own axis', () => {
  const draw = ({ fill, at }) => [fill('red').box(0, 2, 9, 3), at(3.4, 0).fill('red').both().box(1, 0, 2, 2)];
  expect(rowsOf(painted(9, 3, draw))[0]).toBe('.#...#...');
});

test('path data gives its corners and curves, and an unknown command is refused', () => {
  expect(pointsOf('M 0 0 L 4 0 4 2 Z')).toEqual([0, 0, 4, 0, 4, 2, 0, 0]);
  expect(pointsOf('M0,0 Q2,-4 4,0').slice(6, 8)).toEqual([2, -2]);
  expect(() => pointsOf('M 0 0 h 4')).toThrow('bad h');
});

function canvasOf(rows) {
  const canvas = new Canvas({ width: rows[0].length, height: rows.length }, 'sky');
  for (const [cell, mark] of [...rows.join('')].entries())
    if (mark !== '.' && mark !== 'o') canvas.set(cell, 1, CODES.red, Role.solid);
  return canvas;
}

test('tidying takes out a stray cell, a bump and a pinhole, and keeps a point', () => {
  const canvas = canvasOf(['#.......#..', '...#...###.', '.#########.', '.###.#####.', '.#########.']);
  tidy(canvas);
  expect(rowsOf(canvas)).toEqual(['........#..', '.......###.', '.#########.', '.#########.', '.#########.']);
});

test('only the end of a step on a slanted edge is cheap to flip', () => {
  // x is filled and o is empty.
  const rows = ['...........', '......ox###', '...ox######', '###########', '###########'];
  const { cost } = draftOf(canvasOf(rows), 'Test');
  const marked = [...rows.join('')].flatMap((mark, cell) => ('ox'.includes(mark) ? cell : []));
  expect([...cost.keys()].filter((cell) => cost[cell] <= DEAREST_PLAIN_CELL)).toEqual(marked);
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
