import { expect, test } from 'vitest';
import { examine } from '../../../src/core/forge/examine.js';
import { seededRandom } from '../../../src/support/random.js';
import { cluesOfRows, HEART } from '../../helpers/pictures.js';
import { referenceMeasures } from '../../helpers/reference-measures.js';

const measuresOf = (clues) => examine(clues).measures;

const KEY = '.###........ #####....... ##..######## ##..######## .####...#### ..#.......##';
const TEAPOT =
  '.....#...... .....##..... ......#..... ##.########. .########..# .########..# .########..# ..#########. ...######...';
const CHERRIES =
  '.......###.. ......#####. ....##.##### ....#..#.... ...#...#.... ...#....#... .###....#... #####..####. #####.###### #####.###### .####..####. .......####.';

test.each([
  // name, picture, passes, opening, steps, bottlenecks, deepSteps, effort, work
  ['heart', HEART.join(' '), 4, 0.76, 11, 1, 0, 45, 93],
  ['key', KEY, 8, 0.611, 29, 4, 0, 74.2, 462],
  ['teapot', TEAPOT, 4, 0.556, 31, 0, 2, 27.2, 472],
  ['cherries', CHERRIES, 7, 0.514, 41, 1, 2, 45.1, 756],
  ['bar', '### ...', 1, 1, 2, 0, 0, 13.4, 11],
])('the %s has its golden measures', (_, picture, passes, opening, steps, bottlenecks, deepSteps, effort, work) => {
  const golden = { passes, opening, steps, bottlenecks, deepSteps, effort, work };
  expect(measuresOf(cluesOfRows(picture.split(' ')))).toEqual(golden);
});

test.each([
  [8, 8],
  [12, 9],
  [40, 6],
  [4, 70],
])('at %ix%i the measures are those that their definitions give', (width, height) => {
  const random = seededRandom('measures', width);
  const found = Array.from({ length: 40 }, () => {
    const row = () => Array.from({ length: width }, () => (random() < 0.72 ? '#' : '.')).join('');
    const clues = cluesOfRows(Array.from({ length: height }, row));
    expect(measuresOf(clues)).toEqual(referenceMeasures(clues));
    return measuresOf(clues);
  });
  expect(found.some((measures) => measures?.deepSteps > 0)).toBe(true);
});
