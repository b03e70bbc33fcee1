import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleCorrelation } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { MEASURE_NAMES } from '../../../src/core/difficulty/scales.js';
import { DEFAULT_TIERS, passRanges } from '../../../src/core/difficulty/tiers.js';
import { parseTiers } from '../../../src/core/difficulty/tiers-file.js';
import { generate, scorePuzzle, tune } from '../../../src/index.js';
import { seededRandom } from '../../../src/support/random.js';
import { nonoforge, readJson, scratchFolder } from '../../helpers/command.js';

function workshop() {
  const cwd = scratchFolder();
  const path = (name) => join(cwd, name);
  return {
    path,
    run: (words) => nonoforge(words, { cwd }),
    async make(name, options) {
      await generate({ style: 'blob', size: 20, count: 200, seed: 'tune', jobs: 1, out: path(name), ...options });
      return readJson(path(name)).puzzles;
    },
    /** One play of each puzzle, with noise. */
    plant(puzzles, secondsOf) {
      const random = seededRandom('plays');
      const seconds = puzzles.map(({ difficulty }) => Math.round(secondsOf(difficulty) * (0.8 + 0.4 * random())));
      writeFileSync(path('plays.csv'), `id,seconds\n${puzzles.map(({ id }, at) => `${id},${seconds[at]}\n`).join('')}`);
      return seconds;
    },
  };
}

const tiersUnder = (tiers, puzzles) => puzzles.map((puzzle) => scorePuzzle(puzzle, { tiers }).tier);

describe('another measure', () => {
  test('tiers cut on the measure that times follow sort them better than tiers on passes', async () => {
    const { make, plant, path } = workshop();
    const puzzles = await make('pack.json');
    const seconds = plant(puzzles, ({ deepSteps }) => 100 + 60 * deepSteps);
    const options = { inputs: [path('pack.json')], times: path('plays.csv'), out: path('tiers.json'), jobs: 1 };
    const sorting = ({ tiers }) => {
      const x = tiersUnder(tiers, puzzles).map((tier) => tiers.tiers.findIndex(({ name }) => name === tier));
      return sampleCorrelation(x, seconds.map(Math.log));
    };
    const byPasses = await tune(options);
    expect(byPasses.times.conclusion).toContain('try --by deepSteps');
    expect(sorting(byPasses)).toBeLessThan(0.5);
    expect(sorting(await tune({ ...options, by: 'deepSteps' }))).toBeGreaterThan(0.85);
  });

  test.each(MEASURE_NAMES)('every command obeys tiers cut on %s', async (by) => {
    const { make, run, path } = workshop();
    const puzzles = await make('pack.json', { count: 60 });
    const { fit } = await tune({ inputs: [path('pack.json')], by, shares: 'calm:60,wild:40', out: path('t.json') });
    const tiers = readJson(path('t.json'));
    expect(tiersUnder(tiers, puzzles).filter((tier) => tier === 'wild')).toHaveLength(fit.tiers[1].count);
    expect(Math.abs(fit.tiers[1].share - 0.4)).toBeLessThan(0.2);

    await run('pack pack.json --tiers t.json --tier wild --out wild.json');
    expect(readJson(path('wild.json')).puzzles).toHaveLength(fit.tiers[1].count);
    const made = await make('new.json', { style: undefined, count: 6, tier: 'calm,wild', tiers: path('t.json') });
    expect(tiersUnder(tiers, made).sort()).toEqual(['calm', 'calm', 'calm', 'wild', 'wild', 'wild']);
    expect((await run('check wild.json new.json')).status).toBe(0);
  });

  test('--by alone keeps the shares that the tiers have', async () => {
    const { make, path } = workshop();
    await make('pack.json');
    const { before, fit } = await tune({ inputs: [path('pack.json')], by: 'work', out: path('tiers.json') });
    expect(fit.tiers.map(({ share }) => share)).toEqual(before.map(({ share }) => expect.closeTo(share, 1)));
    expect(readJson(path('tiers.json')).by).toBe('work');
  });
});

test('the two kinds of puzzle get cut-offs of their own, and tuning one leaves the other', async () => {
  const { make, path, run } = workshop();
  const [mono, colour] = [await make('mono.json'), await make('colour.json', { colours: 3 })];
  const both = await tune({ inputs: [path('mono.json'), path('colour.json')], shares: 'a:1,b:1', out: path('t.json') });
  expect([both.puzzles, both.colour.puzzles]).toEqual([mono.length, colour.length]);
  expect(both.tiers.colour.tiers).not.toEqual(both.tiers.tiers);
  const easier = tiersUnder(readJson(path('t.json')), colour).filter((tier) => tier === 'a');
  expect(easier).toHaveLength(both.colour.fit.tiers[0].count);

  const { stdout } = await run('tune colour.json --tiers t.json --shares 90,10 --out t.json');
  expect(stdout).toContain('Puzzles of several colours');
  expect(readJson(path('t.json')).tiers).toEqual(both.tiers.tiers);
  expect(readJson(path('t.json')).colour).not.toEqual(both.tiers.colour);
});

test('the report claims no fit at a size without times, and no file that was not written', async () => {
  const { make, plant, path, run } = workshop();
  const puzzles = await make('timed.json');
  await make('untimed.json', { size: 10 });
  const reportOf = async () => {
    const { stdout } = await run('tune timed.json untimed.json --times plays.csv --out t.json --report r.html');
    return { stdout, page: readFileSync(path('r.html'), 'utf8') };
  };
  plant(puzzles, () => 300);
  expect((await reportOf()).page).not.toContain('The tiers file');
  plant(puzzles, ({ passes }) => 30 * passes);
  const { stdout, page } = await reportOf();
  expect(stdout).toMatch(/ 10x10 +easy +1-6 +1-6 +\d+% +too few times to tell\n/);
  expect(page).toContain('The tiers file');
  expect(page).toMatch(/<svg.*>old<.*>easy<.*>new<.*>expert</);
});

describe('sizes that the times say nothing of', () => {
  const own = (by, max) => ({
    ...{ format: 'nonoforge-tiers', version: 1, by },
    tiers: [...max.map((each, at) => ({ name: `t${at}`, [by ? 'max' : 'maxPasses']: each })), { name: 'last' }],
  });

  test.each([
    ['the defaults', undefined],
    ['a file of that one size', own(undefined, [{ 10: 7 }, { 10: 8 }])],
    ['a file of a larger size', own(undefined, [{ '40x30': 9 }, { '40x30': 10 }])],
    ['a file on work', own('work', [{ 20: 2700 }, { 20: 3500 }])],
  ])('keep the cut-offs of %s', async (_, tiers) => {
    const { make, plant, path } = workshop();
    // Two times are too few to speak for 30×30.
    const puzzles = [...(await make('10.json', { size: 10 })), ...(await make('30.json', { size: 30, count: 2 }))];
    plant(puzzles, ({ passes }) => 30 * passes);
    const inputs = [path('10.json'), path('30.json')];
    const { sizes } = await tune({ inputs, tiers, times: path('plays.csv'), out: path('t.json'), jobs: 1 });
    const [before, after] = [tiers ? parseTiers(tiers) : DEFAULT_TIERS, parseTiers(readJson(path('t.json')))];
    expect(sizes.map(({ after }) => after.some(({ supported }) => supported))).toEqual([true, false]);
    expect(passRanges(10, after)).not.toEqual(passRanges(10, before));
    for (const side of [3, 5, 9, 13, 15, Math.sqrt(40 * 30), 20, 30, 50]) {
      expect(passRanges(side, after), `side ${side}`).toEqual(passRanges(side, before));
    }
  });

  test('keep their shares on a new measure', async () => {
    const { make, plant, path } = workshop();
    plant(await make('10.json', { size: 10 }), ({ work }) => work);
    const untimed = await make('20.json');
    const inputs = [path('10.json'), path('20.json')];
    const { tiers } = await tune({ inputs, by: 'work', times: path('plays.csv'), out: path('t.json'), jobs: 1 });
    const shares = (names) =>
      DEFAULT_TIERS.map(({ name }) => names.filter((each) => each === name).length / names.length);
    const before = shares(tiersUnder(undefined, untimed));
    expect(shares(tiersUnder(tiers, untimed))).toEqual(before.map((share) => expect.closeTo(share, 1)));
  });
});
