import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { max, median } from 'simple-statistics';
import { inEditor } from '../editor.js';
import { type Benchmark, printTable, timeNonoforge } from './measure.js';

const PHOTOS = process.env.PHOTOS ?? join(process.env.DATA ?? '../shared/data', 'photos');
const STROKES = 30;
const CROPS = 8;
const SCROLLED_FRAMES = 200;
const PIXELS_A_FRAME = 100;

async function drag(page: Page, within: string, [left, top, right, bottom]: readonly number[]): Promise<void> {
  const box = await page.locator(within).boundingBox();
  if (box === null) throw new Error(`the page shows no ${within}`);
  await page.mouse.move(box.x + left * box.width, box.y + top * box.height);
  await page.mouse.down();
  await page.mouse.move(box.x + right * box.width, box.y + bottom * box.height, { steps: 4 });
}

/** From the release of the button until the page has laid out the new verdict and shading. */
async function strokes(page: Page): Promise<number[]> {
  await page.locator('.card').first().click();
  await page.evaluate(`{
    let released;
    window.times = [];
    addEventListener('pointerup', () => { released = performance.now(); }, true);
    addEventListener('pointerup', () => queueMicrotask(() => times.push(document.body.offsetHeight && performance.now() - released)));
  }`);
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const [x, y] = [0.05 + ((stroke * 0.37) % 0.8), 0.05 + ((stroke * 0.23) % 0.8)];
    await drag(page, '.grid', [x, y, x + 0.1, y + 0.1]);
    await page.mouse.up();
  }
  return page.evaluate('times');
}

/** From the release of the button until the new puzzle shows. Each starts while alternatives are being drawn. */
async function crops(page: Page): Promise<number[]> {
  await page.locator('.card').first().click();
  const times = [];
  for (let crop = 0; crop < CROPS; crop++) {
    await page.waitForSelector('.alternatives .card');
    await drag(page, '.source img', [0.3 - 0.035 * crop, 0.06, 0.9, 0.95]);
    const released = performance.now();
    await page.mouse.up();
    await page.waitForSelector('.source[aria-busy=false]', { state: 'attached' });
    times.push(performance.now() - released);
    await page.keyboard.press('Control+z');
  }
  return times;
}

function frames(page: Page): Promise<number[]> {
  return page.evaluate(`(async () => {
    const times = [];
    for (let last = performance.now(); times.length < ${SCROLLED_FRAMES}; last = performance.now()) {
      scrollBy(0, ${PIXELS_A_FRAME});
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - last);
    }
    return times;
  })()`);
}

/** How quickly the editor answers, in Chromium. */
const edit: Benchmark = async (scratch) => {
  const rows: (string | number)[][] = [];
  const add = (name: string, times: number[]) => rows.push([name, Math.round(median(times)), Math.round(max(times))]);
  const made = (words: string): string => {
    const pack = join(scratch, `pack-${rows.length}.json`);
    timeNonoforge(`${words} --out ${pack}`);
    return pack;
  };
  for (const colours of [1, 5]) {
    const pack = made(`generate --count 1 --size 50 --colours ${colours} --seed bench`);
    add(`the verdict after a stroke, 50×50, --colours ${colours}`, await inEditor(pack, strokes));
  }
  const photo = join(scratch, 'astronaut.png');
  cpSync(join(PHOTOS, 'astronaut.png'), photo);
  for (const colours of [1, 5]) {
    const pack = made(`convert ${photo} --size 50 --colours ${colours}`);
    add(`a new crop of a photo, --size 50 --colours ${colours}`, await inEditor(pack, crops));
  }
  await inEditor(made('generate --count 5000 --style blob --size 20 --seed bench'), async (page, started) => {
    add('from the command to the overview of 5,000 puzzles', [performance.now() - started]);
    add(`a frame, scrolling that by ${PIXELS_A_FRAME} pixels`, await frames(page));
  });
  printTable(['edit', 'median ms', 'longest ms'], rows);
};

export default edit;
