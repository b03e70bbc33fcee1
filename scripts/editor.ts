import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Page } from 'playwright-core';
import { launchChromium } from './chromium.js';

/** Runs the built `edit` on a pack, and does some work in its page. `started` is when the command did. */
export async function inEditor<Result>(
  pack: string,
  work: (page: Page, started: number) => Promise<Result>,
): Promise<Result> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1360, height: 800 } });
  const started = performance.now();
  const command = spawn(process.execPath, ['dist/cli/main.js', 'edit', pack, '--no-open']);
  const ended = once(command, 'exit');
  try {
    const [link] = await Promise.race([once(createInterface(command.stdout), 'line'), ended]);
    await page.goto(link);
    await page.waitForSelector('.card');
    return await work(page, started);
  } finally {
    command.kill();
    await Promise.all([browser.close(), ended]);
  }
}
