import { mkdirSync, statSync, utimesSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { calendarFolder, everyDay } from '../../helpers/calendars.js';

test('a run renews its lock in the middle of a slow day', async () => {
  const { run, out } = calendarFolder();
  const stop = new AbortController();
  const schedule = everyDay({ size: '200x3', tier: 'expert', style: 'ship' });
  const running = run({ days: 1, schedule, signal: stop.signal, onProgress: () => stop.abort(new Error('too quick')) });
  const dates = new Set();
  const renewals = () => dates.add(statSync(`${out}.lock`).mtimeMs).size - 1;
  await vi.waitFor(() => expect(renewals()).toBe(1), { timeout: 9000, interval: 5 });
  stop.abort(new Error('enough'));
  await expect(running).rejects.toThrow('enough');
});

test('a lock dated in the future is taken over once it has gone without renewal', async () => {
  const { run, out } = calendarFolder();
  mkdirSync(`${out}.lock`);
  utimesSync(`${out}.lock`, new Date('2200-01-01'), new Date('2200-01-01'));
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now');
  onTestFinished(() => clock.mockRestore());
  const onWait = vi.fn(() => clock.mockImplementation(() => now() + 10_001));
  expect(await run({ days: 1, onWait })).toMatchObject({ daysAdded: 1 });
  expect(onWait).toHaveBeenCalledOnce();
});
