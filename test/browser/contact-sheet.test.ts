import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { convert } from '../../src/index.js';
import { ROOT, scratchFolder } from '../helpers/command.js';

test('each choice of a filter shows as many cards as it says, on a phone too', async () => {
  const [report, out] = ['sheet.html', 'pack.json'].map((name) => join(scratchFolder(), name));
  await convert({ inputs: [join(ROOT, 'input-images')], size: 15, report, out, jobs: 1 });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ colorScheme: 'dark', viewport: { width: 380, height: 700 } });
  const trouble = [];
  page.on('console', (message) => trouble.push(message.text()));
  page.on('pageerror', ({ message }) => trouble.push(message));
  await page.goto(pathToFileURL(report).href);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(380);
  expect(await page.locator('option').count()).toBe(8);
  for (const select of await page.locator('select').all()) {
    for (const label of (await select.locator('option').allTextContents()).slice(1)) {
      await select.selectOption({ label });
      const count = Number(/\((\d+)\)/.exec(label)[1]);
      expect([await page.locator('article:visible').count(), await page.isVisible('#none')]).toEqual([
        count,
        count === 0,
      ]);
    }
    await select.selectOption('');
  }
  expect(trouble).toEqual([]);
});
