import { median } from 'simple-statistics';
import type { Tiers } from '../../../core/difficulty/tiers.js';
import { type Band, scoreAt } from './bands.js';
import { byTier } from './cutoffs.js';
import { type Evened, FEWEST_A_TIER, type Timed } from './times.js';

/** At the band's size. */
export function medianTime(members: readonly Evened<Timed>[]): number {
  return median(members.map(({ evenSeconds }) => evenSeconds));
}

const LEAST_RATIO = 1.25;
/** A tier too small to have a usual time borrows one from this many puzzles of about its score. */
const NEIGHBOURS = 5;

/** The puzzles whose times are furthest from their tier's, furthest first. `Outlier` explains the fields. */
export function surprisesIn<Member extends Timed>(
  bands: readonly Band<Evened<Member>>[],
  tiers: Tiers,
): { puzzle: Member; tier: string; ratio: number; playedLike: string }[] {
  return bands
    .filter(({ members }) => members.length >= NEIGHBOURS)
    .flatMap((band) => {
      const usual = byTier(band.members, tiers).flatMap((members, index) =>
        members.length === 0 ? [] : [{ tier: tiers[index].name, members, seconds: usualTime(members, band) }],
      );
      return usual.flatMap(({ tier, members, seconds }) =>
        members.map((puzzle) => {
          const away = (other: { seconds: number }): number => distance(puzzle.evenSeconds / other.seconds);
          const nearest = usual.reduce((best, other) => (away(other) < away(best) ? other : best), { tier, seconds });
          return { puzzle, tier, ratio: puzzle.evenSeconds / seconds, playedLike: nearest.tier };
        }),
      );
    })
    .filter(({ ratio }) => distance(ratio) >= distance(LEAST_RATIO))
    .sort((a, b) => distance(b.ratio) - distance(a.ratio));
}

/** Half the time is as far off as twice the time. */
function distance(ratio: number): number {
  return Math.abs(Math.log(ratio));
}

function usualTime(tier: readonly Evened<Timed>[], { size, members }: Band<Evened<Timed>>): number {
  if (tier.length >= FEWEST_A_TIER) return medianTime(tier);
  const centre = median(tier.map((puzzle) => scoreAt(size, puzzle)));
  const away = (puzzle: Timed): number => Math.abs(scoreAt(size, puzzle) - centre);
  return medianTime(members.toSorted((a, b) => away(a) - away(b)).slice(0, NEIGHBOURS));
}
