import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { generate, readPack, tune } from '../../src/index.js';
import { scratchFolder } from '../helpers/command.js';
import { HEART } from '../helpers/pictures.js';
import { cell, drag, gridOf, pixelOf, press, solveByHints, statusOf, visibleText } from './actions.js';
import { DESKTOP, PHONE, useBrowser } from './open-page.js';
import { DAYS, HOUSE, KEY, MARKUP, PUZZLES } from './puzzles.js';

const openPage = useBrowser();

describe.each([
  ['a desktop', DESKTOP],
  ['a phone', PHONE],
])('on %s', (_, device) => {
  const touch = (page, x, y) => cell(page, x, y)[device === PHONE ? 'tap' : 'click']();

  test('the heart is solved by clicks, and only then shows its title and colours', async () => {
    const page = await openPage(device);
    expect(await page.locator('main').innerHTML()).not.toContain('Valentine');
    await page.getByRole('link', { name: 'Puzzle 1,' }).click();
    const filled = HEART.flatMap((row, y) => [...row.matchAll(/#/g)].map(({ index }) => [index, y]));
    for (const [x, y] of filled.slice(1)) await touch(page, x, y);
    expect(await page.locator('main').innerHTML()).not.toMatch(/Valentine|canvas/);
    await touch(page, ...filled[0]);
    expect(await statusOf(page)).toMatch(/Valentine\s+Solved in \d+:\d\d\s*$/);
    expect(await pixelOf(page.locator('canvas'), 2, 2)).toBe('#ff0000');
    await touch(page, 0, 0);
    expect(await gridOf(page)).toEqual(HEART);
    await page.getByRole('link', { name: 'All puzzles' }).click();
    await expect.poll(() => visibleText(page)).toMatch(/1 of 3 solved.*Valentine/s);
  });

  test('another is solved by keyboard, and its title and credits stay text', async () => {
    const page = await openPage(device);
    await page.getByRole('link', { name: 'Puzzle 2,' }).press('Enter');
    await page.getByRole('grid').waitFor();
    for (const row of KEY) {
      for (const mark of row)
        for (const key of [mark === '#' ? 'Space' : 'x', 'ArrowRight']) await page.keyboard.press(key);
      for (const key of ['Home', 'ArrowDown']) await page.keyboard.press(key);
    }
    expect(await gridOf(page)).toEqual(KEY.map((row) => row.replaceAll('.', 'x')));
    expect((await statusOf(page)).split('\n')).toEqual([MARKUP, expect.stringMatching(/^Solved/), `by ${MARKUP}`]);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('a third is solved by hints alone, each with its reason', async () => {
    const page = await openPage(device, { link: '#3' });
    const messages = await solveByHints(page);
    expect(messages.pop()).toMatch(new RegExp(`House\\s+Solved in .*, with ${messages.length + 1} hints\\s+CC0-1.0`));
    for (const message of messages) expect(message).toMatch(/^(Row|Column) \d, clue [\d ]+\. .+/);
    expect((await gridOf(page)).map((row) => row.replaceAll('x', '.'))).toEqual(HOUSE);
  });

  test('a drag keeps to its line, passes over crosses, and is one step to undo and redo', async () => {
    const page = await openPage(device, { link: '#1' });
    await press(page, 'Cross');
    await touch(page, 2, 0);
    await press(page, 'Fill');
    await drag(page, [0, 0], [4, 1]);
    const top = async () => (await gridOf(page)).slice(0, 2);
    await expect.poll(top).toEqual(['##x##', '.....']);
    await press(page, 'Undo');
    expect(await top()).toEqual(['..x..', '.....']);
    await press(page, 'Redo');
    expect(await top()).toEqual(['##x##', '.....']);
    await press(page, 'Clear');
    await drag(page, [1, 0], [3, 0]);
    await expect.poll(top).toEqual(['#...#', '.....']);
    await press(page, 'Restart');
    await press(page, 'Clear the grid');
    expect(await top()).toEqual(['.....', '.....']);
    await page.keyboard.press('Control+z');
    expect(await top()).toEqual(['#...#', '.....']);
  });

  test('a reload finds the marks and the time', async () => {
    const page = await openPage(device, { link: '#1', prepare: (fresh) => fresh.clock.install() });
    for (const x of [0, 1, 2]) await touch(page, x, 1);
    await press(page, 'Undo');
    await page.clock.fastForward('10:00');
    await page.reload();
    expect(await gridOf(page)).toEqual(['.....', '##...', '.....', '.....', '.....']);
    expect(await page.getByRole('timer').innerText()).toMatch(/^1\d:\d\d$/);
  });

  test('nothing is wider than the screen, and a large grid scrolls with no clue clipped', async () => {
    const out = join(scratchFolder(), 'large.json');
    await generate({ count: 1, size: '100x40', style: 'blob', seed: 'large', out });
    const page = await openPage(device, { puzzles: [...DAYS, ...(await readPack(out)).puzzles] });
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth);
    expect(await overflow()).toBe(device.viewport.width);
    await page.getByRole('link', { name: 'Puzzle 4,' }).click();
    await press(page, 'Move');
    await touch(page, 99, 39);
    expect(await overflow()).toBe(device.viewport.width);
    expect((await gridOf(page)).join('')).toBe('.'.repeat(4000));
    const clipped = await page.locator('.clue span').evaluateAll((numbers) =>
      numbers.filter((number) => {
        const [own, strip] = [number, number.parentElement].map((one) => one.getBoundingClientRect());
        return own.left < strip.left || own.top < strip.top || number.scrollWidth > Math.ceil(own.width);
      }),
    );
    expect(clipped).toEqual([]);
  });
});

test('a right click crosses out, Shift carries a mark along, and finished clues are dimmed', async () => {
  const page = await openPage(DESKTOP, { link: '#1' });
  await cell(page, 0, 0).click({ button: 'right' });
  await cell(page, 1, 0).click();
  await cell(page, 2, 0).click({ button: 'right' });
  for (const key of ['ArrowDown', 'Home', 'Enter', 'Shift+End']) await page.keyboard.press(key);
  expect((await gridOf(page)).slice(0, 2)).toEqual(['x#x..', '#####']);
  const dimmed = await page
    .locator('.row-clues span')
    .evaluateAll((numbers) => numbers.map((number) => Number(getComputedStyle(number).opacity) < 1));
  expect(dimmed).toEqual([true, false, true, false, false, false]);
  expect(await cell(page, 4, 1).getAttribute('aria-description')).toBe('Row 2: 5. Column 5: 2');
});

test('the times download as the CSV that tune reads, and playing again does not replace the first', async () => {
  const page = await openPage(DESKTOP, {
    puzzles: DAYS,
    link: '#2027-01-30',
    prepare: (fresh) => fresh.clock.install(),
  });
  await page.clock.fastForward('01:00:00');
  const hints = (await solveByHints(page)).length;
  await press(page, 'Play again');
  expect((await gridOf(page)).join('')).toBe('.'.repeat(25));
  await solveByHints(page);
  await page.getByRole('link', { name: 'All puzzles' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download my times')]);
  const csv = readFileSync(await download.path(), 'utf8');
  const row = `"${DAYS[0].id}",2027-01-30,3[67]\\d\\d,${hints},p\\d+`;
  expect(csv).toMatch(new RegExp(`^id,date,seconds,hints,player\r\n${row}\r\n$`));
  await page.reload();
  const [again] = await Promise.all([page.waitForEvent('download'), press(page, 'Download my times')]);
  expect(readFileSync(await again.path(), 'utf8')).toBe(csv);
  const inputs = [fileURLToPath(new URL('pack.json', page.url()))];
  await expect(tune({ inputs, times: await download.path() })).rejects.toThrow('1 play left out for using hints');
});

test('"How to play" teaches with the heart, which counts for nothing', async () => {
  const page = await openPage(PHONE);
  await press(page, 'How to play');
  await page.getByRole('link', { name: 'Try the heart' }).click();
  expect((await solveByHints(page)).pop()).toContain('Heart');
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await expect.poll(() => visibleText(page)).toContain('0 of 3 solved');
});

test('it follows light and dark', async () => {
  const page = await openPage(DESKTOP);
  const redOfPage = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await redOfPage()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await redOfPage()).toBeLessThan(50);
});

test('a second tab follows the first, and never saves a stale grid over it', async () => {
  const page = await openPage(DESKTOP, { link: '#1' });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await cell(other, 1, 0).click();
  await expect.poll(async () => (await gridOf(page))[0]).toBe('.#...');
  await page.reload();
  expect((await gridOf(page))[0]).toBe('.#...');
});

test('it plays on where the browser keeps nothing, and says so', async () => {
  const refuse = () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('refused') });
  const page = await openPage(DESKTOP, { link: '#1', prepare: (fresh) => fresh.addInitScript(refuse) });
  await cell(page, 1, 0).click();
  expect(await statusOf(page)).toContain('not keeping your progress');
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await page.getByRole('link', { name: 'Continue' }).click();
  expect((await gridOf(page))[0]).toBe('.#...');
});

test.each(['not json', 'null', '{"marks":"##","milliseconds":5,"hints":0}'])(
  'it starts afresh from %s',
  async (saved) => {
    const stored = { [`nonoforge:${PUZZLES[0].id}`]: saved };
    const page = await openPage(DESKTOP, { link: '#1', stored });
    expect((await gridOf(page)).join('')).toBe('.'.repeat(25));
  },
);
