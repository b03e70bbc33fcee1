import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { exportPuzzles } from '../../src/index.js';
import { scratchFolder } from '../helpers/command.js';
import { packOf } from '../helpers/pictures.js';
import { PUZZLES } from './puzzles.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };

/**
 * Starts a browser for a test file, and returns a function that exports puzzles and opens their page.
 * A test fails on any console error, and on any request for something outside its own folder.
 */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async (device, { puzzles = PUZZLES, link = '', options = {}, ...setting } = {}) => {
    const { prepare, stored, host } = setting;
    const folder = scratchFolder();
    const [input, out, outer, blank] = ['pack.json', 'page.html', 'host.html', 'blank.html'].map((name) =>
      join(folder, name),
    );
    const version = puzzles.some(({ palette }) => palette) ? 2 : 1;
    writeFileSync(input, JSON.stringify(packOf(puzzles, { version })));
    await exportPuzzles({ input, out, jobs: 1, until: 'all', ...options });
    if (host !== undefined) writeFileSync(outer, host);
    const urls = [out, outer, blank].map((file) => pathToFileURL(file).href);
    const context = await browser.newContext(device);
    const trouble = [];
    const isOwn = (url) => url.startsWith('data:') || urls.includes(url.split('#')[0]);
    context.on('request', (request) => isOwn(request.url()) || trouble.push(request.url()));
    context.on('console', (message) => trouble.push(message.text()));
    context.on('weberror', (failure) => trouble.push(failure.error().message));
    context.setDefaultTimeout(30_000);
    onTestFinished(async () => {
      await context.close();
      expect(trouble).toEqual([]);
    });
    const page = await context.newPage();
    if (stored !== undefined) {
      // Files share one storage. Chromium now and then loses it where a script touches it as the document starts.
      writeFileSync(blank, '');
      await page.goto(urls[2]);
      await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    }
    await prepare?.(page);
    await page.goto(urls[host === undefined ? 0 : 1] + link);
    return page;
  };
}
