import { describe, expect, test } from 'vitest';
import { puzzleOf } from '../helpers/pictures.js';
import {
  button,
  cell,
  centreOf,
  drag,
  fingersOn,
  gridOf,
  press,
  solveByHints,
  statusOf,
  type,
  visibleText,
} from './actions.js';
import { PHONE, useBrowser } from './open-page.js';
import { colourPuzzleOf, DAYS, LARGE, NIGHT_HUES, NIGHT_TULIP, PUZZLES } from './puzzles.js';

const openPage = useBrowser();
const large = { puzzles: [LARGE, ...PUZZLES], link: '#1' };
const topRow = async (page) => (await gridOf(page))[0];
const marked = async (page) => (await gridOf(page)).join('').replaceAll('.', '');
const scrollOf = (page) => page.locator('.scroller').evaluate((one) => [one.scrollLeft, one.scrollTop]);
const saved = ({ id, width, height }, marks) => ({
  [`nonoforge:${id}`]: JSON.stringify({ marks: marks.padEnd(width * height, '?'), milliseconds: 0, hints: 0 }),
});

test.each([
  ['a pack', []],
  ['a calendar', ['2020-01-01', '2020-01-02']],
])('in %s, the name of a mosaic comes with its last tile', async (_, dates) => {
  const puzzles = ['##.', '.##'].map((row, at) => {
    const mosaic = { name: 'Sailboat', columns: 2, rows: 1, places: [[at, 0]] };
    return { ...puzzleOf([row]), title: `Sailboat ${at + 1}/2`, mosaic, date: dates[at] };
  });
  const page = await openPage(PHONE, { puzzles, link: '#1' });
  await solveByHints(page);
  expect(await page.innerHTML('main')).not.toContain('Sailboat');
  await page.getByRole('link', { name: 'All puzzles' }).tap();
  expect(await page.innerHTML('.list')).not.toContain('Sailboat');
  await page.locator('.tile').last().tap();
  await solveByHints(page);
  expect(await page.innerText('.status strong')).toBe('Sailboat');
});

describe('a finger', () => {
  test('marks nothing once a second one lands, even outside the grid', async () => {
    const page = await openPage(PHONE, large);
    const [start, view] = [await centreOf(page, 3, 9), await page.locator('.scroller').boundingBox()];
    const fingers = await fingersOn(page);
    await fingers(start);
    for (const up of [0, 30, 60])
      await fingers({ x: start.x, y: start.y - up }, { x: start.x, y: view.y + view.height + 30 - up });
    await fingers();
    await page.reload();
    expect(await marked(page)).toBe('');
  });

  test.each([
    ['row', 'x', 'width'],
    ['column', 'y', 'height'],
  ])('that rests on the last whole cell of a %s scrolls nothing, and scrolls past it', async (_, axis, side) => {
    const page = await openPage(PHONE, { ...large, prepare: (fresh) => fresh.clock.install() });
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const [view, first] = [await page.locator('.scroller').boundingBox(), await cell(page, 0, 0).boundingBox()];
    // The last whole cell ends two pixels short of the edge.
    const edge = view[axis] + view[side];
    const offset = first[side] - ((edge - 2 - first[axis]) % first[side]);
    await page
      .locator('.scroller')
      .evaluate((one, by) => one.scrollBy(by), { [{ x: 'left', y: 'top' }[axis]]: offset });
    const [before, start] = [await scrollOf(page), await centreOf(page, 2, 2)];
    const fingers = await fingersOn(page);
    const restAt = async (position) => {
      await fingers({ ...start, [axis]: position });
      await expect.poll(async () => (await marked(page)).length).toBeGreaterThan(1);
      await page.clock.runFor(500);
    };
    await fingers(start);
    await restAt(edge - 2 - first[side] / 2);
    expect(await scrollOf(page)).toEqual(before);
    await restAt(edge - 1);
    expect(await scrollOf(page)).not.toEqual(before);
  });

  test('that rolls over a border marks one cell', async () => {
    const page = await openPage(PHONE, large);
    const { x, y, width } = await cell(page, 2, 2).boundingBox();
    const fingers = await fingersOn(page);
    for (const points of [[{ x: x + 2, y: y + 9 }], [{ x: x + width + 3, y: y + 9 }], []]) await fingers(...points);
    await expect.poll(() => marked(page)).not.toBe('');
    expect(await marked(page)).toBe('#');
  });

  test('goes on from the end of a run, and takes off a run that it goes back along', async () => {
    const page = await openPage(PHONE, { link: '#3', stored: saved(PUZZLES[2], '##') });
    await drag(page, [1, 0], [4, 0]);
    expect(await topRow(page)).toBe('#####..');
    await drag(page, [4, 0], [2, 0]);
    expect(await topRow(page)).toBe('##.....');
  });

  test('paints one colour over another, and is told when it changes nothing', async () => {
    const page = await openPage(PHONE, { puzzles: [NIGHT_TULIP], stored: saved(NIGHT_TULIP, 'aaa..') });
    await press(page, 'green');
    await drag(page, [0, 0], [4, 0]);
    expect([await topRow(page), await statusOf(page)]).toEqual(['gggxx', '']);
    await drag(page, [4, 0], [3, 0]);
    expect([await topRow(page), await statusOf(page)]).toEqual(['gggxx', expect.stringContaining('passes over')]);
  });
});

test('maybes can be kept under a message, such as that storage is blocked', async () => {
  const block = () => {
    Storage.prototype.setItem = () => {
      throw new Error('blocked');
    };
  };
  const page = await openPage(PHONE, { link: '#3', prepare: (fresh) => fresh.addInitScript(block) });
  await press(page, 'Maybe');
  await cell(page, 3, 0).tap();
  expect(await statusOf(page)).toContain('not keeping');
  expect(await page.locator('.advice').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  expect(await button(page, 'Drop maybes').isVisible()).toBe(true);
  await press(page, 'Keep maybes');
  expect(await topRow(page)).toBe('...#...');
});

test('Back takes the question of a restart with it', async () => {
  const page = await openPage(PHONE);
  await page.locator('.card').first().tap();
  await cell(page, 1, 0).tap();
  await press(page, 'Restart');
  await page.goBack();
  await page.locator('.list').waitFor();
  expect(await page.locator('dialog[open]').count()).toBe(0);
});

test("the practice heart leads on to today's puzzle", async () => {
  const prepare = (fresh) => fresh.clock.install({ time: new Date(2027, 0, 31, 12) });
  const page = await openPage(PHONE, { puzzles: DAYS, link: '#practice', prepare });
  await solveByHints(page);
  expect(await page.getByRole('link', { name: 'Next puzzle' }).getAttribute('href')).toBe('#2027-01-31');
});

/** `o` is still to be filled. The next hint has to pass five small gaps and two finished runs. */
const UNDER_WAY = [
  '......#.............',
  '.....o##............',
  '....................',
  '....................',
  '....................',
  '....................',
  '...##o.........###..',
  '..##.............##.',
  '..#...............#.',
  '.oo...............##',
  '.#.................#',
  '.#.................#',
  '.#.#####.....#####.#',
  '.###....#####....###',
  '.##......#.#......##',
  '.##......#.#......##',
  '..#o....o...o....##.',
  '...o####.....#####..',
  '....................',
  'o##..####..####..###',
];

describe('a hint', () => {
  test.each(['en', 'de'])('gives each reason once, and fits its box, in %s', async (language) => {
    const puzzle = puzzleOf(UNDER_WAY.map((row) => row.replaceAll('o', '#')));
    const stored = saved(puzzle, UNDER_WAY.join('').replace(/[.o]/g, '?'));
    const page = await openPage(PHONE, { puzzles: [puzzle], stored, options: { language } });
    await type(page, 'h');
    const sentences = (await statusOf(page)).replace(/\d+/g, '').split('. ');
    expect(sentences.length).toBeGreaterThan(3);
    expect(sentences.length - new Set(sentences).size).toBe(0);
    expect(await page.locator('.advice').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });

  test('that names a colour by its letter puts the letters on the clues', async () => {
    const oranges = colourPuzzleOf(['aab', 'a.b'], { ...NIGHT_HUES, palette: ['#d95f00', '#ffa726'] });
    const page = await openPage(PHONE, { puzzles: [oranges], stored: { 'nonoforge-letters': 'false' } });
    await press(page, 'Hint');
    expect(await visibleText(page)).toContain('orange (a)');
    expect(await page.isVisible('.board.lettered')).toBe(true);
  });
});

test('Space marks with the chosen tool', async () => {
  const page = await openPage(PHONE, { link: '#1' });
  await press(page, 'Cross');
  await type(page, 'ArrowRight', 'Space');
  expect(await marked(page)).toBe('x');
});

test('a reload keeps the place in a large grid', async () => {
  const page = await openPage(PHONE, large);
  await page.locator('.scroller').evaluate((one) => one.scrollTo(130, 40));
  await page.reload();
  expect(await scrollOf(page)).toEqual([130, 40]);
});

test("a calendar's captions have 12 pixels, and are whole", async () => {
  const puzzles = DAYS.map((day) => ({ ...day, difficulty: { ...day.difficulty, tier: 'medium' } }));
  const page = await openPage(PHONE, { puzzles });
  const captions = await page
    .locator('.month small')
    .evaluateAll((all) => all.map((one) => [getComputedStyle(one).fontSize, one.scrollWidth - one.clientWidth]));
  expect(captions).toEqual(DAYS.map(() => ['12px', 0]));
});
