// npx tsx scripts/screenshots.ts: the README's pictures of the page, the book and the editor.
// Needs a build, Chromium and pdftoppm.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { convert, daily, exportPuzzles } from '../src/index.js';
import { launchChromium } from './chromium.js';
import { inEditor } from './editor.js';
import { inScratchFolder } from './scratch.js';

const GAP = 16;
const STROKE = [
  [16, 5],
  [17, 4],
  [18, 3],
];
const PHONE = { width: 375, height: 720 };

async function writeSideBySide(shots: readonly Buffer[], out: string): Promise<void> {
  const sizes = await Promise.all(shots.map((shot) => sharp(shot).metadata()));
  let width = GAP;
  const placed = shots.map((input, position) => {
    const left = width;
    width += sizes[position].width + GAP;
    return { input, left, top: GAP };
  });
  const height = Math.max(...sizes.map((size) => size.height)) + 2 * GAP;
  const ground = sharp({ create: { width, height, channels: 3, background: '#c9cdd4' } });
  await ground.composite(placed).png({ palette: true, dither: 0, compressionLevel: 9 }).toFile(out);
  console.log(`Wrote ${out}`);
}

/** Opens a day, and takes hints until they run out or the puzzle is solved. */
async function play(page: Page, url: string, hints = Number.POSITIVE_INFINITY): Promise<void> {
  await page.goto(url);
  await page.waitForSelector('[role=grid]');
  for (let taken = 0; taken < hints && !(await page.isVisible('.play.solved')); taken++) await page.keyboard.press('h');
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
}

async function playerShots(file: string): Promise<Buffer[]> {
  const url = pathToFileURL(file).href;
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: PHONE, reducedMotion: 'reduce' });
    for (let day = 1; day <= 9; day++) await play(page, `${url}#2027-02-0${day}`);
    await play(page, `${url}#2027-02-10`, 24);
    const playing = await page.screenshot();
    await page.emulateMedia({ colorScheme: 'dark' });
    await play(page, `${url}#2027-02-06`);
    const solved = await page.screenshot();
    await page.emulateMedia({ colorScheme: 'light' });
    await page.setViewportSize({ ...PHONE, width: 620 });
    await page.getByRole('link', { name: 'All puzzles' }).click();
    await page.waitForSelector('.list');
    return [await page.screenshot(), playing, solved];
  } finally {
    await browser.close();
  }
}

/** The cat in the middle of an edit: line logic can't place the latest stroke yet. */
async function editorShot(page: Page): Promise<Buffer> {
  await page.getByRole('button', { name: 'Cat' }).click();
  await page
    .getByRole('button', { name: 'Whole image' })
    .or(page.getByRole('button', { name: 'colours' }))
    .first()
    .waitFor();
  await page.waitForLoadState('networkidle');
  const cell = (x: number, y: number) => page.getByRole('row').nth(y).getByRole('gridcell').nth(x);
  for (const [x, y] of STROKE) await cell(x, y).click();
  await page.mouse.move(0, 0);
  return page.screenshot();
}

await inScratchFolder(async (scratch) => {
  mkdirSync('docs/images', { recursive: true });
  const [input, html, pdf] = ['calendar.json', 'page.html', 'book.pdf'].map((name) => join(scratch, name));
  await daily({ from: '2027-02-01', days: 28, seed: 'readme', out: input });
  await exportPuzzles({ input, out: html, until: 'all' });
  await writeSideBySide(await playerShots(html), 'docs/images/player.png');
  const { pages = 0 } = await exportPuzzles({ input, out: pdf, reveal: true });
  const shots = [1, 2, pages - 1].map((page) =>
    execFileSync('pdftoppm', ['-png', '-r', '60', '-f', String(page), '-l', String(page), pdf]),
  );
  await writeSideBySide(shots, 'docs/images/book.png');
  const pack = join(scratch, 'pictures.json');
  await convert({ inputs: ['input-images'], size: 30, colours: 4, out: pack });
  await writeSideBySide([await inEditor(pack, editorShot)], 'docs/images/editor.png');
});
