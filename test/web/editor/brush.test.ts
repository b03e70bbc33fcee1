import { expect, test } from 'vitest';
import { DEFAULT_TIERS } from '../../../src/core/difficulty/tiers.js';
import { paintOver, parsePainting } from '../../../src/core/forge/painting.js';
import { LEAST_COLOUR_DISTANCE } from '../../../src/core/puzzle/palette.js';
import { labDistance, labOf } from '../../../src/support/colour.js';
import { line, mended, painted, patch, withHue } from '../../../src/web/editor/brush.js';

const proven = (painting) => paintOver({ source: { kind: 'imported' } }, painting, DEFAULT_TIERS);

test('a line has no gaps, and a fill stops at other colours and at corners', () => {
  const blank = { solution: ['....', '....', '....'] };
  const drawn = painted(blank, line(8, 2, 4), 1);
  expect(drawn.solution).toEqual(['..#.', '.#..', '#...']);
  expect(painted(drawn, patch(drawn, 0), 1).solution).toEqual(['###.', '##..', '#...']);
});

test('a new colour stands apart from the others, and is stored only once it is used', () => {
  const two = withHue({ solution: ['##.', '###', '.#.'] }, 2, '#fefefe');
  expect(labDistance(labOf(two.palette[1]), labOf(two.background))).toBeGreaterThanOrEqual(LEAST_COLOUR_DISTANCE);
  expect(proven(two)).toMatchObject({ palette: undefined, solution: ['##.', '###', '.#.'] });
  expect(proven(painted(two, [0], 2))).toMatchObject({
    palette: two.palette.toReversed(),
    solution: ['ab.', 'bbb', '.b.'],
  });
});

test("mending proves a painting, and spares the painter's own cells", () => {
  const before = { solution: ['#####', '#....', '#....', '#....', '#....'] };
  const painting = painted(before, [13, 19], 1);
  expect(proven(painting)).toMatchObject({ reason: 'unproven', grid: ['#####', '#....', '#..??', '#..??', '#....'] });
  const { flips, painting: after } = mended(painting, before);
  expect(flips).toEqual([expect.toBeOneOf([14, 18])]);
  expect(proven(after).solution).toEqual(after.solution);
});

test.each([
  [{}],
  [{ solution: [] }],
  [{ solution: ['##', '#'] }],
  [{ solution: ['ab'], palette: ['#000000'] }],
  [{ solution: ['a'], palette: ['black'] }],
])('%j is no painting', (value) => expect(() => parsePainting(value, 'painted')).toThrow('painted: expected'));
