import { expect, test } from 'vitest';
import { calendarFolder, everyDay } from '../../helpers/calendars.js';

test('a stored day with fewer puzzles than its schedule is named', async () => {
  const { run, read, save } = calendarFolder();
  const schedule = everyDay(Array(2).fill({ size: 8, tier: 'any', style: 'blob' }));
  await run({ days: 3, schedule });
  save('calendar.json', { ...read(), puzzles: read().puzzles.toSpliced(2, 1) });
  const { warnings } = await run({ days: 3, schedule });
  expect(warnings).toEqual([expect.stringContaining('fewer puzzles than the schedule: 2027-01-05.')]);
});

test('a yearly date that came too late is reported, and one that made its day is not', async () => {
  const { run } = calendarFolder();
  const dates = { '01-04': { size: 8 } };
  await run({ days: 2, schedule: everyDay(undefined, { dates }) });
  const schedule = everyDay(undefined, { dates: { ...dates, '01-05..01-06': { size: 9 } } });
  await run({ days: 3, schedule });
  expect((await run({ days: 3, schedule })).lateOverrides).toEqual(['2027-01-05']);
});
