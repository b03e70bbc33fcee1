import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { colourName } from '../../../src/core/puzzle/palette.js';
import { patchesOf } from '../../../src/image/patches.js';
import { colourDistance, hexOf, rgbOf } from '../../../src/support/colour.js';
import { converted, drawing } from '../../helpers/images.js';

const icon = (shapes, options = {}) =>
  converted(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">${shapes}</svg>`),
    { size: 20, colours: 5, ...options },
    'icon.svg',
  );
const disc = (fill, r = 20, x = 20, y = 20) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

/** Each cell's colour. */
const huesOf = ({ solution, palette, background }) =>
  solution.map((row) => [...row].map((mark) => (mark === '.' ? background : palette[mark.charCodeAt(0) - 97])));

function partsIn(puzzle, hue) {
  const hues = huesOf(puzzle).flat();
  return patchesOf(puzzle, (cell) => hues[cell] === hue);
}

function closestPair({ palette, background }) {
  const hues = [background, ...palette];
  return Math.min(...hues.flatMap((one, at) => hues.slice(0, at).map((other) => colourDistance(one, other))));
}

describe('pixel art', () => {
  const ROWS = ['..rrr...', '.rrwrr..', 'rrrrrrs.', 'ssrrrsss', '..bbb...', '..bwb...', '.bbbbb..'];
  const INKS = { r: '#d02020', s: '#c81c1c', w: '#ffffff', b: '#806040' };

  function sprite(rows, inks, scale = 6) {
    const pixels = [...rows.join('')].flatMap((mark) => (inks[mark] ? [...rgbOf(inks[mark]), 255] : [0, 0, 0, 0]));
    const raw = { width: rows[0].length, height: rows.length, channels: 4 };
    return sharp(Buffer.from(pixels), { raw }).resize(scale * raw.width, scale * raw.height, { kernel: 'nearest' });
  }

  test.each([
    ['a transparent ground', INKS, 1],
    ['a transparent ground, enlarged', INKS, 6],
    ['a ground of its own', { ...INKS, '.': '#102848' }, 6],
  ])('on %s keeps its colours exactly, close ones and white too', async (_, inks, scale) => {
    const puzzle = await converted(sprite(ROWS, inks, scale), { colours: 4 });
    expect(huesOf(puzzle)).toEqual(ROWS.map((row) => [...row].map((mark) => inks[mark] ?? puzzle.background)));
    expect(colourDistance(puzzle.background, '#ffffff')).toBeGreaterThan(0.1);
    expect(puzzle.source).toMatchObject({ method: 'exact', changedCells: 0 });
  });

  test('with a colour too many, gives up the one that tells least', async () => {
    const puzzle = await converted(sprite(ROWS, { ...INKS, w: '#101010' }), { colours: 3 });
    expect(puzzle.palette).toEqual([INKS.r, '#101010', INKS.b]);
  });

  test('in close shades of one hue stays in colour', async () => {
    const rows = ['.aaaa.', 'abaaaa', 'aaaaaa', 'aaaaac', '.aacd.'];
    const inks = Object.fromEntries([...'bacd'].map((mark, at) => [mark, hexOf([220 - 3 * at, 90 - 3 * at, 90])]));
    expect((await converted(sprite(rows, inks), { colours: 3 })).palette).toHaveLength(2);
  });

  test('that fills its frame keeps every line, and one of its colours is the background', async () => {
    const rows = ['kkykkkkk', 'kkyykkkk', 'kkyykkwk', 'kkkkwwww', 'ggwggggg', 'gggggggg'];
    const inks = { k: '#80c0f0', y: '#f0d020', w: '#8b4513', g: '#208030' };
    const puzzle = await converted(sprite(rows, inks), { colours: 3 });
    expect(huesOf(puzzle)).toEqual(rows.map((row) => [...row].map((mark) => inks[mark])));
  });
});

describe('an icon', () => {
  const FACE = disc('#ffcc4d') + disc('#302010', 0.9, 14, 14) + disc('#302010', 0.9, 26, 14);

  test('has its own colours and no blends, however many are allowed', async () => {
    const shapes = `${disc('#1040c0')}${disc('#ffd000', 11, 17, 18)}<path d="M8 30L30 9L33 14L12 33Z" fill="#d01020"/>`;
    const { palette, background } = await icon(shapes, { colours: 8 });
    expect([background, ...palette.toSorted()]).toEqual(['#ffffff', '#1040c0', '#d01020', '#ffd000']);
  });

  test('keeps eyes that are smaller than a cell, and keeps them a pair', async () => {
    const puzzle = await icon(FACE);
    expect(partsIn(puzzle, '#302010').map(({ length }) => length)).toEqual([1, 1]);
    expect(puzzle.solution.map((row) => [...row].reverse().join(''))).toEqual(puzzle.solution);
  });

  test('gives up a shade before it gives up the eyes', async () => {
    const { palette } = await icon(FACE + disc('#f5bd40', 7, 20, 28), { colours: 2 });
    expect(palette).toEqual(['#ffcc4d', '#302010']);
  });

  test('keeps a line thinner than a cell whole', async () => {
    const puzzle = await icon(`${disc('#f08020')}<path d="M6 12L34 26" stroke="#202020" stroke-width="1.1"/>`);
    const [line, ...others] = partsIn(puzzle, '#202020');
    expect([line.length > 12, others]).toEqual([true, []]);
  });

  test('moves like colours apart where the edge between them tells', async () => {
    const puzzle = await icon(disc('#4080c0') + disc('#5090d0', 13) + disc('#4080c0', 7));
    expect(puzzle.palette.map(colourName)).toHaveLength(2);
    expect(closestPair(puzzle)).toBeGreaterThanOrEqual(0.1);
  });

  test('that is white gets a background that is not', async () => {
    const puzzle = await icon(disc('#ffffff') + disc('#f08020', 5, 28, 16));
    expect(puzzle.palette).toEqual(['#ffffff', '#f08020']);
    expect(closestPair(puzzle)).toBeGreaterThanOrEqual(0.1);
  });

  test('that is pale stays whole on a white page', async () => {
    const shapes = disc('#e1e8ed', 120, 200, 150) + disc('#000', 25, 125, 75) + disc('#000', 25, 275, 225);
    const { solution } = await converted(drawing(shapes), { size: 20, colours: 3 });
    expect(solution.filter((row) => !/^\.*[ab]+\.*$/.test(row))).toEqual([]);
    expect(solution.join('')).toMatch(/a.*b/);
  });

  test.each(['M0 10H40V30H0Z', 'M10 0V40H30V0Z'])('that is a flag keeps its outer stripes: %s', async (band) => {
    const hues = huesOf(await icon(`<path d="M0 0H40V40H0Z" fill="#aa0000"/><path d="${band}" fill="#ffbb00"/>`));
    expect([hues.length, hues[0][0], hues[10][10], hues[19][19]]).toEqual([20, '#aa0000', '#ffbb00', '#aa0000']);
  });

  test('of one colour gives the black-and-white puzzle', async () => {
    const shape = '<path d="M2 2H20V20Q38 22 38 38H2Z" fill="#d01020"/>';
    const [coloured, plain] = [await icon(shape), await icon(shape, { colours: 1 })];
    expect([coloured.palette, coloured.solution]).toEqual([undefined, plain.solution]);
  });

  test('is refused by name where no change may bring it to the tier', async () => {
    expect(await icon(FACE, { tier: 'expert', maxChanges: 0 })).toMatchObject({ reason: 'wrong-tier' });
  });
});
