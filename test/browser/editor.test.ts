import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { daily, generate } from '../../src/index.js';
import { addDays } from '../../src/support/dates.js';
import { convertedFolder, editorOn } from '../commands/edit/editor.js';
import { nonoforge, ROOT, readJson, scratchFolder } from '../helpers/command.js';

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** A test fails on any error in the page, and on any request that leaves the editor's link. */
async function pageOn(pack) {
  const editor = await editorOn(pack);
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 } });
  const trouble = [];
  context.on(
    'request',
    (sent) => [editor.link, 'data:'].some((own) => sent.url().startsWith(own)) || trouble.push(sent.url()),
  );
  context.on('console', (message) => trouble.push(message.text()));
  context.on('weberror', (failure) => trouble.push(failure.error().message));
  onTestFinished(async () => {
    await context.close();
    expect(trouble).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(editor.link);
  const idle = () => page.waitForSelector('header[aria-busy=false]');
  const press = async (name) => {
    await page.getByRole('button', { name }).click();
    await idle();
  };
  const save = async () => {
    await page.keyboard.press('Control+s');
    await page
      .getByRole('alert')
      .getByText(/^Saved/)
      .waitFor();
  };
  return { page, idle, press, save, stop: editor.stop };
}

const gridOf = (page) =>
  page.$$eval('[role=row]', (rows) =>
    rows.map((row) => [...row.children].map((cell) => (cell.dataset.mark === 'filled' ? '#' : '.')).join('')),
  );
const cellOf = (page, x, y) => page.getByRole('row').nth(y).getByRole('gridcell').nth(x);
const namesOf = (page) => page.locator('.card bdi').allTextContents();

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

async function stroke(page, from, to) {
  const boxes = await Promise.all([from, to].map(([x, y]) => cellOf(page, x, y).boundingBox()));
  await drag(page, ...boxes.map(({ x, y, width }) => [x + width / 2, y + width / 2]));
}

/** A cat at the left of a wide, grainy picture, with a teapot that draws the frame away from it. */
async function writeBadPhoto(path) {
  const figure = (name) =>
    sharp(join(ROOT, 'input-images', name))
      .resize(300, 300)
      .png()
      .toBuffer();
  const [cat, teapot] = await Promise.all(['cat.svg', 'teapot.svg'].map(figure));
  const data = Buffer.alloc(1000 * 400).map((_, pixel) => 215 + ((pixel * pixel) % 23) + Math.floor(pixel / 25_000));
  await sharp(data, { raw: { width: 1000, height: 400, channels: 1 } })
    .composite([
      { input: cat, left: 50, top: 50 },
      { input: teapot, left: 650, top: 50 },
    ])
    .jpeg()
    .toFile(path);
}

test('a badly cropped photo is cropped, painted, mended and saved, and convert keeps that', async () => {
  const { folder, pack, again } = await convertedFolder(['fish.svg'], { size: 30 });
  await writeBadPhoto(join(folder, 'in/pets.jpg'));
  await again();
  const { page, idle, press, save } = await pageOn(pack);
  await press(/pets/i);
  const { x, y, width, height } = await page.getByAltText('pets.jpg').evaluate(async (image) => {
    await image.decode();
    return image.getBoundingClientRect().toJSON();
  });
  await drag(page, [x + 0.02 * width, y + 0.03 * height], [x + 0.4 * width, y + 0.97 * height]);
  await page.waitForSelector('.source[aria-busy=false]:not(.framed)');
  const cropped = await gridOf(page);
  expect(cropped[0].length / cropped.length).toBeLessThan(1.3);

  // Two cells on a diagonal, in emptied rows and columns, could as well lie on the other.
  const last = [cropped[0].length - 1, cropped.length - 1];
  await page.getByTitle('Background').click();
  for (const at of [0, 1, 2]) {
    await stroke(page, [0, at], [last[0], at]);
    await stroke(page, [at, 0], [at, last[1]]);
  }
  await page.getByTitle('Colour 1').click();
  for (const at of [0, 1]) await cellOf(page, at, at).click();
  expect(await page.getByRole('status').innerText()).toContain('Not proven');
  expect(await cellOf(page, 1, 0).getAttribute('class')).toContain('undecided');
  const painted = await gridOf(page);
  await page.keyboard.press('Control+z');
  expect((await gridOf(page))[1][1]).toBe('.');
  await page.keyboard.press('Control+y');
  await page.getByLabel('Title').fill('Tom <b>');

  await idle();
  await page.reload();
  await page.getByText('Not proven').waitFor();
  expect(await gridOf(page)).toEqual(painted);
  await press('Mend');
  expect(await page.locator('.cell.hinted').count()).toBeGreaterThan(0);
  await press('Leave it');
  expect(await gridOf(page)).toEqual(painted);
  await press('Mend');
  await press('Accept');
  const [solution, verdict] = [await gridOf(page), await page.getByRole('status').innerText()];

  const [player] = await Promise.all([page.context().waitForEvent('page'), press('Play')]);
  await expect.poll(() => player.getByRole('gridcell').count()).toBe(solution.join('').length);
  await player.close();
  await save();
  const saved = readJson(pack).puzzles[1];
  expect(saved).toMatchObject({ solution, title: 'Tom <b>' });
  expect(verdict).toContain(`${saved.difficulty.tier} · ${saved.difficulty.passes} pass`);
  expect((await nonoforge(['check', pack])).status).toBe(0);
  await again();
  expect(readJson(pack).puzzles[1]).toEqual(saved);
});

test('a pack is reviewed by keyboard, an image is dropped in, and the alternative shown is the one saved', async () => {
  const { pack, again } = await convertedFolder(undefined, { colours: 3 });
  const { page, idle, press, save } = await pageOn(pack);
  await page.waitForSelector('.card');
  for (const key of ['ArrowRight', 'Shift+ArrowRight', 'ArrowRight', 'x', 'ArrowLeft']) await page.keyboard.press(key);
  expect(await namesOf(page)).toEqual(['Fish', 'Cat', 'Key']);
  await page.keyboard.press('Enter');
  const larger = await page.getByRole('button', { name: 'Larger' }).locator('small').innerText();
  await press('Larger');
  expect(await page.getByRole('status').innerText()).toContain(larger);
  await page.goBack();

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'teapot.svg'));
      return transfer;
    },
    readFileSync(join(ROOT, 'input-images/teapot.svg'), 'utf8'),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByRole('heading', { name: 'Teapot' }).waitFor();
  await page.keyboard.press('Escape');
  await save();
  const { puzzles } = readJson(pack);
  expect(puzzles.map(({ title }) => title)).toEqual(['Fish', 'Cat', 'Teapot']);
  expect(larger).toContain(`${puzzles[1].width}×${puzzles[1].height}`);
  await again();
  expect(readJson(pack).puzzles).toEqual([puzzles[1], puzzles[0], puzzles[2]]);

  await page.reload();
  await press('skipped (1)');
  await press('Key');
  await press('Restore');
  await idle();
  await save();
  expect((await again()).kept).toBe(4);
});

test("a calendar's days are redone, swapped, removed and made, and unsaved work outlives a restart", async () => {
  const pack = join(scratchFolder(), 'calendar.json');
  const date = (days) => addDays(new Date().toISOString().slice(0, 10), days);
  await daily({ from: date(-1), days: 8, seed: 'edit', out: pack, jobs: 1 });
  const idsByDate = () => Object.fromEntries(readJson(pack).puzzles.map((puzzle) => [puzzle.date, puzzle.id]));
  const before = idsByDate();
  const first = await pageOn(pack);
  const card = (days, { page } = first) => page.locator(`[data-date="${date(days)}"] .card`);
  await card(-1).press('x');
  expect(await first.page.getByRole('alert').innerText()).toContain('is past');
  await card(2).click();
  await first.press('Redo this day');
  await first.page.keyboard.press('Escape');
  await card(3).dragTo(card(4));
  for (const days of [5, 6]) await card(days).press('x');
  await card(5).getByRole('button', { name: 'Make this day' }).click();
  await first.idle();
  await first.stop();
  expect(idsByDate()).toEqual(before);

  const second = await pageOn(pack);
  expect(await card(6, second).innerText()).toContain('Missing');
  await second.save();
  const { [date(6)]: _, ...kept } = before;
  const other = (days) => ({ [date(days)]: expect.not.stringMatching(before[date(days)]) });
  const swapped = { [date(3)]: before[date(4)], [date(4)]: before[date(3)] };
  expect(idsByDate()).toEqual({ ...kept, ...other(2), ...other(5), ...swapped });
  expect((await nonoforge(['check', pack])).status).toBe(0);
});

test('a day off is no fault, and a removed day that is restored never shares its date', async () => {
  const pack = join(scratchFolder(), 'calendar.json');
  const schedule = { format: 'nonoforge-schedule', version: 1, week: { tuesday: [] } } as const;
  await daily({ from: '2998-12-31', days: 4, schedule, seed: 'edit', out: pack, jobs: 1 });
  const [monday, wednesday] = readJson(pack).puzzles;
  const { page, press, save } = await pageOn(pack);
  const card = (date) => page.locator(`[data-date="${date}"] .card`);
  expect(await page.locator('[data-date="2999-01-01"]').innerText()).toMatch(/Day off$/);
  await card('2999-01-02').press('x');
  await card('2999-01-03').dragTo(card('2999-01-02'));
  expect(await card('2999-01-03').count()).toBe(0);
  await press('skipped (1)');
  await page.locator('.card').press('x');
  await save();
  expect(readJson(pack).puzzles).toEqual([monday, wednesday]);
});

test('a restored day takes its place back, and the months count and select only what they show', async () => {
  const pack = join(scratchFolder(), 'calendar.json');
  const from = addDays(new Date().toISOString().slice(0, 10), 2);
  await daily({ from, days: 3, seed: 'edit', out: pack, jobs: 1 });
  const before = readJson(pack).puzzles;
  const { page, press, save } = await pageOn(pack);
  await page.locator('.card[aria-current]').press('Enter');
  await press('Redo this day');
  await press('Overview');
  await press('all (3)');
  await page.keyboard.press('ArrowLeft');
  expect(await page.locator(`[data-date="${from}"] .card[aria-current]`).count()).toBe(1);
  await press('skipped (1)');
  await page.locator('.card').press('x');
  await save();
  expect(readJson(pack).puzzles).toEqual(before);
});

test('a new puzzle is painted in two colours, and kept beside what another run wrote meanwhile', async () => {
  const out = join(scratchFolder(), 'new.json');
  const { page, press, save } = await pageOn(out);
  await page.getByLabel('New puzzle').selectOption('5');
  await stroke(page, [0, 2], [4, 2]);
  await press('Add a colour');
  await page.getByLabel('Change this colour').fill('#cc2200');
  await press('Fill');
  await cellOf(page, 0, 0).click();
  await generate({ count: 1, size: 10, seed: 'edit', out, jobs: 1 });
  const [theirs] = readJson(out).puzzles;
  await press('Save');
  await press('Keep both');
  await save();
  const mine = { solution: ['aaaaa', 'aaaaa', 'bbbbb', '.....', '.....'], palette: ['#cc2200', expect.any(String)] };
  expect(readJson(out).puzzles).toMatchObject([theirs, mine]);
  expect(await page.getByRole('gridcell').count()).toBe(25);
});
