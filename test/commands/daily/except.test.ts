import { expect, test } from 'vitest';
import { subjects } from '../../../src/index.js';
import { calendarFolder, everyDay } from '../../helpers/calendars.js';

const idsOf = async (theme) => (await subjects({ theme })).map(({ id }) => id);
const shownIn = ({ puzzles }) => puzzles.map(({ source }) => source.subject);

test('a calendar remembers what is left out, for later runs and for a redo', async () => {
  const { run, read } = calendarFolder();
  const schedule = everyDay({ size: 15, tier: 'any', subject: undefined, style: 'creature' });
  await run({ days: 3, schedule, except: 'animals' });
  await run({ days: 12 });
  await run({ from: undefined, redo: '2027-01-05,2027-01-06', force: true });
  const animals = await idsOf('animals');
  expect(shownIn(read())).toHaveLength(12);
  expect(shownIn(read()).filter((id) => animals.includes(id))).toEqual([]);
});

test("a schedule's own exceptions add up, and a theme can't bring one back", async () => {
  const { run, read } = calendarFolder();
  const [first, second, ...others] = await idsOf('halloween');
  const entry = { size: 20, tier: 'any', theme: 'halloween', except: others };
  await run({ days: 4, schedule: { ...everyDay(entry), except: first } });
  expect(new Set(shownIn(read()))).toEqual(new Set([second]));
});
