import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { cluesOfPicture } from '../../../src/core/puzzle/clues-of-picture.js';
import { inStandardForm } from '../../../src/core/puzzle/design.js';
import { puzzleId } from '../../../src/core/puzzle/id.js';
import { colourName, LEAST_COLOUR_DISTANCE, spreadApart, standardHues } from '../../../src/core/puzzle/palette.js';
import { mirrorKey } from '../../../src/core/puzzle/symmetry.js';
import { colourDistance, hexOf, labOf, rgbOfLab, textColourOn } from '../../../src/support/colour.js';
import { colourCluesOf, colourPictureOf, TULIP_HUES } from '../../helpers/colour.js';
import { cluesOfRows } from '../../helpers/pictures.js';

test('runs of different colours touch', () => {
  expect(cluesOfPicture(['aab', '.b.'])).toEqual({
    rows: [[2, 1], [1]],
    rowColors: ['ab', 'b'],
    columns: [[1], [1, 1], [1]],
    columnColors: ['a', 'ab', 'b'],
  });
});

test('colours are lettered as they first appear, and unused ones go', () => {
  const rows = ['cca', '.a.'];
  expect(inStandardForm(colourCluesOf(rows, TULIP_HUES), rows)).toMatchObject({
    palette: ['#fdd835', '#c62828'],
    rowColors: ['ab', 'b'],
    solution: ['aab', '.b.'],
  });
});

test('a puzzle of one colour is black and white', () => {
  const rows = ['bb.', '.b.'];
  expect(inStandardForm(colourCluesOf(rows), rows)).toEqual({
    ...cluesOfRows(['##.', '.#.']),
    solution: ['##.', '.#.'],
  });
  expect(puzzleId(colourCluesOf(rows))).toBe(puzzleId(cluesOfRows(['##.', '.#.'])));
});

test('an id hashes lengths and letters, whatever the hues and their order', () => {
  const id = createHash('sha256').update('2a.1b/1b:1a/1a.1b/1b').digest('hex').slice(0, 16);
  expect([colourCluesOf(['aab', '.b.']), colourCluesOf(['cca', '.a.'], TULIP_HUES)].map(puzzleId)).toEqual([id, id]);
});

test('a mirror image in other colours is a repeat, and another pattern of colours is not', () => {
  const [one, mirrored, other] = [
    ['aab', '.b.'],
    ['acc', '.a.'],
    ['aab', '.a.'],
  ].map((rows) => mirrorKey(colourPictureOf(rows)));
  expect([mirrored === one, other === one]).toEqual([true, false]);
});

test('OKLab has its published values, and converts back', () => {
  expect(labOf('#ff0000')).toEqual([0.628, 0.2249, 0.1258].map((value) => expect.closeTo(value, 3)));
  for (const colour of ['#000000', '#0a0b0c', '#c62828', '#ffffff'])
    expect(hexOf(rgbOfLab(labOf(colour)))).toBe(colour);
});

test.each([[Array(9).fill('#795038')], [Array(9).fill('#ffffff')], [['#ffffff', ...standardHues(26).palette]]])(
  'spreading %j keeps the first colour and parts all of them',
  (colours) => {
    const spread = spreadApart(colours);
    const distances = spread.flatMap((one, at) => spread.slice(0, at).map((other) => colourDistance(one, other)));
    expect(spread[0]).toBe(colours[0]);
    expect(Math.min(...distances)).toBeGreaterThanOrEqual(LEAST_COLOUR_DISTANCE);
  },
);

test.each([
  ['#c62828', 'red', '#ffffff'],
  ['#ffcc4d', 'yellow', '#000000'],
  ['#77b255', 'light green', '#000000'],
  ['#662113', 'brown', '#ffffff'],
  ['#99aab5', 'grey', '#000000'],
])('%s is called %s, and takes %s text', (colour, name, text) => {
  expect([colourName(colour), textColourOn(colour)]).toEqual([name, text]);
});
