import { expect, test } from 'vitest';
import { pixelOf, solveByHints, statusOf } from './actions.js';
import { DESKTOP, useBrowser } from './open-page.js';
import { colourPuzzleOf, NIGHT_HUES, NIGHT_TULIP, PUZZLES } from './puzzles.js';

const openPage = useBrowser();

/** As a page of release 0.2.0 stored a solved puzzle. "Play again" leaves it with no marks. */
const solved = ({ id }, marks = '') => ({
  [`nonoforge:${id}`]: JSON.stringify({ marks, milliseconds: 9000, hints: 0, result: { seconds: 9, hints: 0 } }),
});

test('the title and the colours are nowhere in the page until the puzzle is solved', async () => {
  const page = await openPage(DESKTOP);
  expect(await page.content()).not.toMatch(/Valentine|01010/);
  await page.goto(`${page.url()}#1`);
  await page.locator('.play').waitFor();
  expect(await page.content()).not.toMatch(/Valentine|01010/);
  await solveByHints(page);
  expect(await statusOf(page)).toContain('Valentine');
  expect(await pixelOf(page.locator('canvas.picture'), 2, 2)).toBe('#ff0000');
});

test('puzzles solved on a page of 0.2.0 show their titles and pictures, with or without their marks', async () => {
  const stored = { ...solved(PUZZLES[0]), ...solved(NIGHT_TULIP, NIGHT_TULIP.solution.join('')) };
  const page = await openPage(DESKTOP, { puzzles: [PUZZLES[0], NIGHT_TULIP, PUZZLES[2]], stored });
  const card = (title) => page.locator('.card.solved', { hasText: title });
  expect(await pixelOf(card('Valentine').locator('canvas'), 2, 2)).toBe('#ff0000');
  expect(await pixelOf(card('Tulip').locator('canvas'), 2, 1)).toBe(NIGHT_HUES.palette[1]);
  expect(await page.content()).not.toContain('House');
  await card('Tulip').click();
  await expect.poll(() => statusOf(page)).toContain('Tulip');
});

test('two mosaics of one title stay apart, and each is named when it is whole', async () => {
  const tiles = ['abb', 'aab', 'aba', 'abc'].map((row, at) => {
    const [name, file] = at < 2 ? ['Cat', 'home/cat.png'] : ['acme/cat.png', 'acme/cat.png'];
    const mosaic = { name, columns: 2, rows: 1, places: [[at % 2, 0]] };
    return colourPuzzleOf([row], NIGHT_HUES, { mosaic, source: { kind: 'image', file } });
  });
  const page = await openPage(DESKTOP, { puzzles: tiles, stored: { ...solved(tiles[2]), ...solved(tiles[3]) } });
  expect(await page.locator('h2').allInnerTexts()).toEqual(['Mosaic 1', 'Cat']);
  expect(await page.locator('.mosaic').evaluateAll((all) => all.map((one) => one.children.length))).toEqual([2, 2]);
});
