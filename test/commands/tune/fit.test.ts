import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitShares, parseShares } from '../../../src/commands/tune/fit/shares.js';
import { tuneKind } from '../../../src/commands/tune/tune-kind.js';
import { DEFAULT_TIERS, editableDefaults, passRanges, tierOf } from '../../../src/core/difficulty/tiers.js';
import { parseTiers } from '../../../src/core/difficulty/tiers-file.js';
import { toTiersFile } from '../../../src/core/difficulty/tiers-format.js';
import { between, seededRandom } from '../../../src/support/random.js';

const NAMES = DEFAULT_TIERS.map(({ name }) => name);
const QUARTERS = [0.25, 0.25, 0.25, 0.25];
const square = (side) => ({ width: side, height: side });
const binsOf = (side, counts) =>
  Object.entries(counts).map(([passes, count]) => ({ size: square(side), by: 'passes', score: Number(passes), count }));

const split = (bins, shares, kept) => fitShares(bins, NAMES.slice(0, shares.length), () => shares, kept);
const countOf = (bins) => bins.reduce((sum, { count = 1 }) => sum + count, 0);
const sharesUnder = (tiers, bins) =>
  tiers.map(
    ({ name }) => countOf(bins.filter(({ score, size }) => tierOf(score, size, tiers) === name)) / countOf(bins),
  );

describe('shares', () => {
  test.each([
    [{ 4: 10, 5: 10, 6: 10, 7: 10 }, QUARTERS, [4, 5, 6]],
    [{ 4: 40, 5: 30, 6: 15, 7: 5, 8: 10 }, [0.4, 0.3, 0.2, 0.1], [4, 5, 7]],
    [{ 4: 50, 11: 50 }, [0.5, 0.5], [7]],
    [{ 4: 50, 5: 50 }, [0.5, 0.5, 0, 0], [4, 5, 6]],
    [{ 4: 9 }, [1], []],
  ])('%j split as %j is cut at %j', (counts, shares, cutoffs) => {
    expect(split(binsOf(10, counts), shares).flatMap(({ upTo }) => upTo.map(({ passes }) => passes))).toEqual(cutoffs);
  });

  test('no other cut-offs come nearer to the shares', () => {
    const counts = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(counts, (byPasses) => {
        const bins = byPasses.map((count, index) => ({ size: square(10), by: 'passes', score: index + 2, count }));
        const shares = [0.5, 0.3, 0.2];
        const error = (tiers) =>
          sharesUnder(tiers, bins).reduce((sum, share, at) => sum + (share - shares[at]) ** 2, 0);
        const cutAt = (...ends) =>
          [0, 1, 2].map((at) => ({ name: NAMES[at], upTo: at < 2 ? [{ side: 10, passes: ends[at] }] : [] }));
        const best = error(split(bins, shares));
        for (let high = 2; high < 12; high++) {
          for (let low = 1; low < high; low++) expect(best).toBeLessThanOrEqual(error(cutAt(low, high)) + 1e-9);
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
        const tiers = parseTiers(toTiersFile(split(bins, QUARTERS, start)));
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
    const tiers = split(puzzles, QUARTERS);
    expect(tiers[0].upTo.length).toBeLessThan(8);
    for (const share of sharesUnder(tiers, puzzles)) expect(Math.abs(share - 0.25)).toBeLessThan(0.03);
  });

  test("a starting file's other sizes are kept", () => {
    const fitted = split(binsOf(20, { 9: 30, 10: 30, 11: 30, 12: 30 }), QUARTERS, editableDefaults());
    const [easy] = toTiersFile(fitted).tiers;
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

describe('times', () => {
  const LOG = { name: 'plays.csv', hinted: 0, skippedByReason: () => [] };
  const noiseFrom = (random) => (deviation) => Math.exp(2 * deviation * (random() + random() + random() - 1.5));

  function puzzlesOf(random, count, sides = [20]) {
    return Array.from({ length: count }, (_, at) => {
      const size = square(sides[at % sides.length]);
      const passes = Math.ceil(size.width * (0.25 + random()));
      const others = { effort: 50, work: 9, steps: 9, bottlenecks: 0, deepSteps: at % 3, opening: 0.5 };
      const startingTier = tierOf(passes, size);
      return { size, by: 'passes', score: passes, passes, ...others, startingTier, count: 1, samples: [], plays: [] };
    });
  }

  function fit(puzzles) {
    const played = puzzles.filter(({ plays }) => plays.length > 0);
    const { findings } = tuneKind(puzzles, DEFAULT_TIERS, played, undefined, LOG);
    const ends = findings.sizes.map(({ before, after = before }) => after.slice(0, -1).map(({ most }) => most));
    return { ...findings, ...findings.times, ends, changed: findings.fit?.changed ?? 0 };
  }

  /** Five noisy plays of each puzzle that has `seconds`, and now and then one that was left open overnight. */
  function anonymous({ count, sides, seconds, seed = 0 }) {
    const random = seededRandom('times', count, seed);
    const noise = noiseFrom(random);
    const puzzles = puzzlesOf(random, count, sides);
    for (const puzzle of puzzles.filter(seconds)) {
      const usual = seconds(puzzle) * noise(0.12);
      const play = () => ({ player: '', seconds: random() < 0.03 ? 40_000 : usual * noise(0.2) });
      puzzle.plays = Array.from({ length: 5 }, play);
    }
    return fit(puzzles);
  }

  /** Time goes as passes to this power. Each player chooses puzzles of about the passes that suit their speed. */
  function chosen({ seed, power, players = 60, playsEach = 20, named = true }) {
    const random = seededRandom('players', seed);
    const noise = noiseFrom(random);
    const puzzles = puzzlesOf(random, 120);
    for (let player = 0; player < players; player++) {
      const suited = 5 + 20 * random();
      const slowness = noise(0.15) / suited ** power;
      const distance = new Map(puzzles.map((each) => [each, Math.abs(Math.log((each.passes * noise(0.2)) / suited))]));
      for (const puzzle of puzzles.toSorted((a, b) => distance.get(a) - distance.get(b)).slice(0, playsEach)) {
        const seconds = 300 * puzzle.passes ** power * slowness * noise(0.25);
        puzzle.plays.push({ player: named ? `p${player}` : '', seconds });
      }
    }
    return fit(puzzles);
  }

  test.each([1, 2, 3, 4, 5])('where good players choose the hard puzzles, the factor is still found: %i', (seed) => {
    const found = chosen({ seed, power: 1 });
    expect(found).toMatchObject({ verdict: 'related', players: 60 });
    expect(Math.abs(2 ** found.power - 2)).toBeLessThan(0.2);
    expect(2 ** (chosen({ seed, power: 1, named: false }).power ?? 0)).toBeLessThan(1.3);
  });

  test('it is found from three plays a player, too', () => {
    expect(Math.abs(2 ** chosen({ seed: 1, power: 1, players: 1000, playsEach: 3 }).power - 2)).toBeLessThan(0.2);
  });

  test('players who never come back are not compared', () => {
    expect(chosen({ seed: 1, power: 1, playsEach: 1 }).players).toBeUndefined();
  });

  test.each([true, false])('times that are pure noise move nothing in 95 of 100 seeds (players named: %s)', (named) => {
    const still = Array.from({ length: 100 }, (_, seed) => chosen({ seed, power: 0, named }).changed === 0);
    expect(still.filter(Boolean).length).toBeGreaterThanOrEqual(95);
  });

  const stepsAt = (cutoffs, passes) => 100 * 1.6 ** cutoffs.filter((cutoff) => passes > cutoff).length;

  test('planted cut-offs are recovered, at each size', () => {
    const planted = { 12: [5, 8, 12], 20: [8, 17, 22] };
    const seconds = ({ size, passes }) => size.width * stepsAt(planted[size.width], passes);
    expect(anonymous({ count: 300, sides: [12, 20], seconds }).ends).toEqual([planted[12], planted[20]]);
  });

  test('a cut-off moves only from outside the range that the times support', () => {
    const kept = [];
    for (let seed = 0; seed < 10; seed++) {
      const [{ before, after }] = anonymous({ count: 40, seed, seconds: ({ passes }) => 20 * passes }).sizes;
      for (const [at, { most, supported }] of after.entries()) {
        if (supported === undefined) continue;
        expect(most >= supported.least && most <= supported.most).toBe(true);
        kept.push(before[at].most >= supported.least && before[at].most <= supported.most);
        expect(most === before[at].most).toBe(kept.at(-1));
      }
    }
    expect(new Set(kept).size).toBe(2);
  });

  test('times of the easier puzzles alone leave the harder cut-offs as they are', () => {
    const { ends } = anonymous({ count: 200, seconds: ({ passes }) => (passes <= 15 ? stepsAt([8], passes) : 0) });
    expect(ends).toEqual([[8, 15, 22]]);
  });

  test.each([[[20]], [[10, 20, 30]], [Array.from({ length: 50 }, (_, index) => 10 + index)]])(
    'a planted power law is recovered: %#',
    (sides) => {
      const { power } = anonymous({ count: 200, sides, seconds: ({ size, passes }) => size.width * passes ** 1.4 });
      expect(Math.abs(power - 1.4)).toBeLessThan(0.1);
    },
  );

  test.each([[[10, 15, 30]], [Array.from({ length: 50 }, (_, index) => 10 + index)]])(
    'times that follow only the size are not put down to passes: %#',
    (sides) => {
      expect(anonymous({ count: 600, sides, seconds: ({ size }) => size.width ** 2 }).verdict).toBe('no-relation');
    },
  );

  test('times that fall with passes give no fit', () => {
    const found = anonymous({ count: 60, seconds: ({ passes }) => 5000 / passes });
    expect(found).toMatchObject({ fit: undefined, conclusion: expect.stringContaining('take 0.5 times as long') });
  });

  test.each([1, 2, 11])('%i puzzles are too few', (count) => {
    expect(anonymous({ count, seconds: ({ passes }) => 20 * passes })).toMatchObject({
      verdict: 'too-few',
      fit: undefined,
    });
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
