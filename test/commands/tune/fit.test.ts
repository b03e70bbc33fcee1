import fc from 'fast-check';
import { median, sampleCorrelation } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { tierCounts } from '../../../src/commands/tune/describe-sizes.js';
import { rankCorrelation, ranksOf } from '../../../src/commands/tune/fit/correlation.js';
import { tiersFrom } from '../../../src/commands/tune/fit/cutoffs.js';
import { fitShares, parseShares } from '../../../src/commands/tune/fit/shares.js';
import { TimesStudy } from '../../../src/commands/tune/times-study.js';
import { DEFAULT_TIERS, editableDefaults, passRanges } from '../../../src/core/difficulty/tiers.js';
import { parseTiers, toTiersFile } from '../../../src/core/difficulty/tiers-file.js';
import { between, seededRandom } from '../../../src/support/random.js';

const NAMES = DEFAULT_TIERS.map(({ name }) => name);
const QUARTERS = [0.25, 0.25, 0.25, 0.25];
const square = (side) => ({ width: side, height: side });
const binsOf = (side, counts) =>
  Object.entries(counts).map(([passes, count]) => ({ size: square(side), by: 'passes', score: Number(passes), count }));

describe('shares', () => {
  test.each([
    [{ 4: 10, 5: 10, 6: 10, 7: 10 }, QUARTERS, [4, 5, 6]],
    [{ 4: 40, 5: 30, 6: 15, 7: 5, 8: 10 }, [0.4, 0.3, 0.2, 0.1], [4, 5, 7]],
    [{ 4: 50, 11: 50 }, [0.5, 0.5], [7]],
    [{ 4: 50, 5: 50 }, [0.5, 0.5, 0, 0], [4, 5, 6]],
    [{ 4: 9 }, [1], []],
  ])('%j split as %j is cut at %j', (counts, shares, cutoffs) => {
    expect(fitShares(binsOf(10, counts), shares)[0].cutoffs).toEqual(cutoffs);
  });

  test('no other cut-offs come nearer to the shares', () => {
    const counts = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(counts, (byPasses) => {
        const bins = byPasses.map((count, index) => ({ size: square(10), by: 'passes', score: index + 2, count }));
        const shares = [0.5, 0.3, 0.2];
        const error = (cutoffs) =>
          tierCounts(bins, tiersFrom(['a', 'b', 'c'], [{ band: { size: square(10), members: bins }, cutoffs }])).reduce(
            (sum, { share }, tier) => sum + (share - shares[tier]) ** 2,
            0,
          );
        const best = error(fitShares(bins, shares)[0].cutoffs);
        for (let high = 2; high < 12; high++) {
          for (let low = 1; low < high; low++) expect(best).toBeLessThanOrEqual(error([low, high]) + 1e-9);
        }
      }),
      { numRuns: 40 },
    );
  });

  test('any puzzles at all give a sound tiers file, ordered at every size', () => {
    const side = fc.integer({ min: 1, max: 80 });
    const bin = fc.record({
      size: fc.record({ width: side, height: side }),
      by: fc.constant('passes'),
      score: side,
      count: side,
    });
    fc.assert(
      fc.property(fc.array(bin, { minLength: 1, maxLength: 30, size: 'max' }), fc.boolean(), (bins, fromFile) => {
        const start = fromFile ? editableDefaults() : undefined;
        const tiers = parseTiers(toTiersFile(tiersFrom(NAMES, fitShares(bins, QUARTERS), start)));
        for (const at of [1, 3, 7.5, 33, 1000])
          expect(passRanges(at, tiers).every((r) => r.least <= r.most)).toBe(true);
      }),
      { numRuns: 40 },
    );
  });

  test('puzzles that nearly all differ in size are pooled, and still split evenly', () => {
    const random = seededRandom('photos');
    const puzzles = Array.from({ length: 400 }, () => {
      const size = { width: between(random, 12, 60), height: between(random, 12, 60) };
      return { size, by: 'passes', score: Math.ceil((size.width * size.height) ** 0.6 * (0.15 + 0.3 * random())) };
    });
    const tiers = tiersFrom(NAMES, fitShares(puzzles, QUARTERS));
    expect(tiers[0].upTo.length).toBeLessThan(8);
    for (const { share } of tierCounts(puzzles, tiers)) expect(Math.abs(share - 0.25)).toBeLessThan(0.03);
  });

  test("a starting file's other sizes are kept", () => {
    const fitted = fitShares(binsOf(20, { 9: 30, 10: 30, 11: 30, 12: 30 }), QUARTERS);
    const [easy] = toTiersFile(tiersFrom(NAMES, fitted, editableDefaults())).tiers;
    expect(easy.maxPasses).toMatchObject({ '10x10': 6, '15x15': 8, '20x20': 9, '30x30': 14 });
  });

  test.each([
    ['40,30,20', 'expected 4 shares (easy, medium, hard, expert), got 3'],
    ['40,30,x,10', 'expected a share for each tier'],
    ['40,-30,20,10', 'expected a share for each tier'],
    ['0,0,0,0', 'expected a share for each tier'],
    ['a:40,60', 'expected a share for each tier'],
    ['', 'expected a share for each tier'],
    ['a:40,A:60', 'tier 2 ("A"): tier 1 has this name already'],
  ])('--shares %j is refused', (text, message) => {
    expect(() => parseShares(text, DEFAULT_TIERS)).toThrow(`--shares: ${message}`);
  });
});

describe('rank correlation', () => {
  test('tied values share their ranks', () => {
    expect(ranksOf([7, 3, 7, 9, 7])).toEqual([3, 1, 3, 5, 3]);
    const { rho } = rankCorrelation([{ x: [7, 3, 7, 9, 7], y: [20, 10, 50, 40, 20] }]);
    expect(rho).toBeCloseTo(sampleCorrelation([3, 1, 3, 5, 3], [2.5, 1, 5, 4, 2.5]), 10);
  });

  test('a value that never varies has none', () => {
    expect(rankCorrelation([{ x: [4, 4, 4], y: [1, 2, 3] }])).toBeUndefined();
  });

  test('unrelated values pass for related about as often as the chance says', () => {
    const random = seededRandom('null');
    const draw = (most) => Array.from({ length: 40 }, () => between(random, 1, most));
    const chances = Array.from({ length: 1000 }, () => rankCorrelation([{ x: draw(4), y: draw(500) }]).chance);
    expect(chances.filter((chance) => chance < 0.05).length).toBeGreaterThan(30);
    expect(chances.filter((chance) => chance < 0.05).length).toBeLessThan(70);
  });
});

describe('times', () => {
  /** Five noisy plays of each puzzle, and now and then one that was left open overnight. */
  function studyOf({ count, sides = [20], seconds, shuffled = false }) {
    const random = seededRandom('times', count);
    const noise = (spread) => Math.exp(spread * (random() + random() + random() - 1.5));
    const puzzles = Array.from({ length: count }, (_, index) => {
      const side = sides[index % sides.length];
      const passes = Math.ceil(side * (0.25 + random()));
      const others = { effort: passes / side, steps: side, bottlenecks: 0, deepSteps: index % 3, opening: 1 / passes };
      return {
        id: `p${index}`,
        fingerprint: index,
        size: square(side),
        by: 'passes',
        score: passes,
        passes,
        work: side,
        ...others,
      };
    });
    const times = puzzles.map((puzzle) => {
      const usual = seconds(puzzle) * noise(0.25);
      return Array.from({ length: 5 }, () => (random() < 0.03 ? 40_000 : usual * noise(0.4)));
    });
    const order = ranksOf(times.map((_, index) => (shuffled ? random() : index)));
    const study = new TimesStudy(
      puzzles.map((puzzle, index) => ({ ...puzzle, seconds: median(times[order[index] - 1]), plays: 5 })),
      4,
    );
    const fitted = study.fit();
    return { fitted, ...study.describe(fitted ? tiersFrom(NAMES, fitted) : DEFAULT_TIERS) };
  }
  const stepsAt = (cutoffs, passes) => 100 * 1.6 ** cutoffs.filter((cutoff) => passes > cutoff).length;

  test('planted cut-offs are recovered, at each size', () => {
    const planted = { 10: [4, 7, 11], 20: [8, 17, 22] };
    const seconds = ({ size, passes }) => size.width * stepsAt(planted[size.width], passes);
    const { verdict, fitted } = studyOf({ count: 300, sides: [10, 20], seconds });
    expect(verdict).toBe('related');
    expect(fitted.map(({ cutoffs }) => cutoffs)).toEqual([planted[10], planted[20]]);
  });

  test.each([[[20]], [[10, 20, 30]], [Array.from({ length: 50 }, (_, index) => 10 + index)]])(
    'a planted power law is recovered, and times rise from tier to tier: %#',
    (sides) => {
      const found = studyOf({ count: 200, sides, seconds: ({ size, passes }) => size.width * passes ** 1.4 });
      expect(Math.abs(found.power - 1.4)).toBeLessThan(0.1);
      expect(found.predictions[0]).toMatchObject({ measure: 'passes', correlation: expect.closeTo(0.95, 1) });
      for (const { tiers } of found.groups) expect(ranksOf(tiers.map(({ seconds }) => seconds))).toEqual([1, 2, 3, 4]);
    },
  );

  test('shuffled times show no relation', () => {
    const found = studyOf({ count: 200, seconds: ({ passes }) => 20 * passes, shuffled: true });
    expect(found).toMatchObject({ verdict: 'no-relation', fitted: undefined });
  });

  test.each([[[10, 15, 30]], [Array.from({ length: 50 }, (_, index) => 10 + index)]])(
    'times that follow only the size are not put down to passes: %#',
    (sides) => {
      const { verdict, predictions } = studyOf({ count: 600, sides, seconds: ({ size }) => size.width ** 2 });
      expect(predictions[0].acrossSizes).toBeGreaterThan(0.6);
      expect(verdict).toBe('no-relation');
    },
  );

  test('times that fall with passes give no fit', () => {
    expect(studyOf({ count: 60, seconds: ({ passes }) => 5000 / passes }).conclusion).toContain('took less time');
  });

  test.each([1, 2, 11])('%i puzzles are too few', (count) => {
    const found = studyOf({ count, seconds: ({ passes }) => 20 * passes });
    expect(found).toMatchObject({ verdict: 'too-few', fitted: undefined });
  });

  test('puzzles with times far from their tier head the list', () => {
    const twist = { p3: 9, p8: 1 / 6 };
    const { outliers } = studyOf({ count: 100, seconds: ({ id, passes }) => 20 * passes * (twist[id] ?? 1) });
    expect(outliers.slice(0, 2).map(({ id, playedLike }) => [id, playedLike])).toEqual([
      ['p3', 'expert'],
      ['p8', 'easy'],
    ]);
  });
});

test('the defaults as a file agree with the defaults at every size that is made', () => {
  const tiers = parseTiers(toTiersFile(editableDefaults()));
  const differing = [];
  for (let width = 3; width <= 200; width++) {
    for (let height = 3; height <= width; height++) {
      const [a, b] = [tiers, DEFAULT_TIERS].map((each) => passRanges(Math.sqrt(width * height), each));
      if (a.some(({ most }, tier) => most !== b[tier].most)) differing.push([width, height]);
    }
  }
  expect(differing).toEqual([]);
});
