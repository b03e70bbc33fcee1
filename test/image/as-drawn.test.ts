import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { colourName } from '../../src/core/puzzle/palette.js';
import { colourDistance, hexOf, labOf, rgbOf } from '../../src/support/colour.js';
import { boot, converted, difference, drawing } from '../helpers/images.js';

/** One pixel a mark. A mark with no ink is clear. */
function sprite(rows, inks) {
  const pixels = [...rows.join('')].flatMap((mark) => (inks[mark] ? [...rgbOf(inks[mark]), 255] : [0, 0, 0, 0]));
  return sharp(Buffer.from(pixels), { raw: { width: rows[0].length, height: rows.length, channels: 4 } });
}
const huesOf = ({ solution, palette, background }) =>
  solution.map((row) => [...row].map((mark) => (mark === '.' ? background : palette[mark.charCodeAt(0) - 97])));

describe('a colouring page', () => {
  const fish = (width, body = '#000', tail = body) =>
    drawing(`<g fill="none" stroke-width="${width}"><path stroke="${tail}" d="M290 150L380 70V230Z"/>
      <g stroke="${body}"><ellipse cx="160" cy="150" rx="130" ry="95"/><circle cx="95" cy="130" r="18"/></g></g>`);

  test.each([1, 2, 5])('in lines %i pixels wide is filled, but for its eye, with or without colours', async (width) => {
    const { solution, source } = await converted(fish(width), { size: 40 });
    expect([solution[10][20], solution[10][36], solution[8][7], solution[0][0]]).toEqual(['#', '#', '.', '.']);
    expect(source.changedCells).toBe(0);
    expect((await converted(fish(width), { size: 40, colours: 4 })).solution).toEqual(solution);
  });

  test('keeps the colours of its pens', async () => {
    const hues = huesOf(await converted(fish(3, '#e02020', '#2050d0'), { size: 40, colours: 4 }));
    expect([hues[10][15], hues[10][36]].map(colourName)).toEqual(['red', 'blue']);
  });
});

test('a picture that gives no puzzle in colour is kept in black and white', async () => {
  // Stripes tell line logic so much that in colour this is too easy for its tier.
  const rows = ['.##......', '####....#', '..#######', '..######.', '..#...#..', '.##..##..'];
  const striped = rows.map((row) => row.replace(/#/g, (_, x) => 'abc'[x % 3]));
  const art = () => sprite(striped, { a: '#202020', b: '#282020', c: '#202028' });
  const plain = await converted(art());
  const { tier } = plain.difficulty;
  expect((await converted(art(), { colours: 3 })).difficulty.tier).not.toBe(tier);
  expect(await converted(art(), { colours: 3, tier, maxChanges: 0 })).toEqual(plain);
});

describe('close shades', () => {
  const ROWS = ['..0123456789..', '.001234567899.', '00012345678999', '00012345678999', '.001234567899.'];

  test.each([
    ['greys', [90, 90, 90]],
    ['browns', [100, 60, 30]],
    ['pale blues', [130, 140, 155]],
  ])('of %s keep their hue and their order, and stand apart', async (_, darkest) => {
    const inks = Array.from({ length: 10 }, (_, step) => hexOf(darkest.map((level) => level + 11 * step)));
    const puzzle = await converted(sprite(ROWS, inks), { colours: 6 });
    const made = huesOf(puzzle)[2].slice(2, 12).map(labOf);
    for (const [step, [, a, b]] of inks.map(labOf).entries()) {
      expect(Math.hypot(made[step][1] - a, made[step][2] - b)).toBeLessThan(0.02);
      expect(made[step][0]).toBeGreaterThanOrEqual(made[step - 1]?.[0] ?? 0);
    }
    const hues = [puzzle.background, ...puzzle.palette];
    const gaps = hues.flatMap((one, at) => hues.slice(0, at).map((other) => colourDistance(one, other)));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0.1);
    expect(puzzle.palette.length).toBeGreaterThan(2);
  });
});

test('a tile that needs a guess without one of its colours keeps them all', async () => {
  const rows = ['rkkkg', 'kbkkk', 'kkkkk', 'kkkbk', 'ykkkw'];
  const inks = { k: '#208030', r: '#d02020', g: '#f0d020', b: '#2040c0', y: '#101010', w: '#a060c0' };
  const puzzle = await converted(sprite(rows, inks), { colours: 6 });
  expect(huesOf(puzzle)).toEqual(rows.map((row) => [...row].map((mark) => inks[mark])));
  expect(puzzle.solution.join('')).not.toContain('.');
});

describe.each(['#ff00ff', '#00ff00', '#00ffff'])('the key colour %s is transparent', (key) => {
  test('round a sprite that takes most of the border', async () => {
    const [rows, inks] = [['.rrrr.', 'rrrrrr', 'rr..rr', 'bbbbbb', 'bbbbbb'], { r: '#d02020', b: '#806040' }];
    const keyed = await converted(sprite(rows, { ...inks, '.': key }), { colours: 4 });
    expect(keyed).toEqual(await converted(sprite(rows, inks), { colours: 4 }));
  });

  test('behind a drawing', async () => {
    const shapes = `${boot('#804020')}<circle cx="115" cy="195" r="30" fill="#202020"/>`;
    const { palette, background } = await converted(drawing(shapes, key), { colours: 4 });
    expect([background, ...palette]).toEqual(['#ffffff', '#804020', '#202020']);
  });
});

describe("a sticker's white border", () => {
  const border = (width) =>
    boot('#fff').replace('/>', ` stroke="#fff" stroke-width="${2 * width}" stroke-linejoin="round"/>`);

  test.each([
    [8, 'none'],
    [30, 'none'],
    [15, '#607080'],
  ])('%i pixels wide on %s is no part of the picture', async (width, ground) => {
    const puzzle = await converted(drawing(border(width) + boot('#c03030'), ground));
    expect(difference(puzzle, await converted(drawing(boot())))).toBeLessThan(0.03);
  });

  test('is not seen in a white subject with a mark near its edge', async () => {
    const shapes = `${boot('#fff')}<circle cx="95" cy="85" r="22" fill="#c03030"/>`;
    expect(await converted(drawing(shapes, 'none'))).toMatchObject({ width: 20, height: 14 });
  });
});
