import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, cluesOfPicture, daily, generate, pack } from '../../../src/index.js';
import { seededRandom } from '../../../src/support/random.js';
import { everyDay } from '../../helpers/calendars.js';
import { folderWith } from '../../helpers/command.js';

const random = seededRandom('noise');
const noise = Array.from({ length: 90 }, () =>
  Array.from({ length: 90 }, () => (random() < 0.35 ? '#' : '.')).join(''),
);
const EARLIER = '{"format":"nonoforge-pack","version":1,"puzzles":[]}';
const SLOW = { size: '200x3', style: 'ship', tier: 'expert' };
const timeout = Number.POSITIVE_INFINITY;

/** Each is one piece of work that lasts far longer than the signal allows. */
const CALLS = {
  generate: (job, out) => generate({ ...SLOW, count: 1, seed: 's', out, ...job }),
  daily: (job, out) =>
    daily({ from: '2027-01-04', days: 1, seed: 's', schedule: everyDay(SLOW), out, force: true, ...job }),
  check: (job, _, input) => check({ inputs: [input], timeout, ...job }).next(),
  pack: (job, out, input) => pack({ inputs: [input], timeout, out, ...job }),
};

describe.each([1, 2])('with %i jobs', (jobs) => {
  test.each(Object.keys(CALLS))('%s rejects in the middle of one slow puzzle, and writes nothing', async (name) => {
    const folder = folderWith({ 'noise.json': cluesOfPicture(noise), 'out.json': EARLIER });
    const [out, input] = [join(folder, 'out.json'), join(folder, 'noise.json')];
    await expect(CALLS[name]({ jobs, signal: AbortSignal.timeout(200) }, out, input)).rejects.toThrow('timeout');
    expect(readdirSync(folder)).toEqual(['noise.json', 'out.json']);
    expect(readFileSync(out, 'utf8')).toBe(EARLIER);
  });
});
