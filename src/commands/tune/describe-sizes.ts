import { passRange, passRanges, type Tiers, tierOf } from '../../core/difficulty/tiers.js';
import { formatSize, type Size, sideOf } from '../../core/puzzle/size.js';
import { groupBy } from '../../support/group-by.js';
import type { SizeFindings, SizeGroup, TierCount, TierSpan } from './findings.js';
import { type Band, bandOf, bandsOf, bySide, type Scored, type Sized, scoreAt, totalOf } from './fit/bands.js';
import { byTier } from './fit/cutoffs.js';

/** Up to this many sizes each get a histogram, however few their puzzles. */
const SIZES_SHOWN_APART = 8;

export function tierCounts(puzzles: readonly Scored[], tiers: Tiers, members = byTier(puzzles, tiers)): TierCount[] {
  const counts = members.map(totalOf);
  return counts.map((count, index) => ({ tier: tiers[index].name, count, share: count / totalOf(puzzles) }));
}

export function tierSpans({ size, members }: Band<Scored>, tiers: Tiers): TierSpan[] {
  const ranges = passRanges(sideOf(size), tiers);
  return tierCounts(members, tiers).map((tier, index) => {
    const { least, most } = ranges[index];
    return Number.isFinite(most) ? { ...tier, least, most } : { ...tier, least };
  });
}

export function sizeGroup({ size, members }: Band<Sized>): SizeGroup {
  const range = { smallest: members[0].size, largest: members[members.length - 1].size };
  const mixed = formatSize(range.smallest) !== formatSize(range.largest);
  return { size, ...(mixed && { range }), count: totalOf(members) };
}

export function describeSizes(
  puzzles: readonly Scored[],
  before: Tiers,
  after?: Tiers,
  fitted: readonly Size[] = [],
): SizeFindings[] {
  const sizes = [...groupBy(puzzles.toSorted(bySide), ({ size }) => formatSize(size)).values()];
  const bands = sizes.length > SIZES_SHOWN_APART ? bandsOf(puzzles, (after ?? before).length) : sizes.map(bandOf);
  const fittedSides = new Set(fitted.map(sideOf));
  return bands.map((band) => ({
    ...sizeGroup(band),
    histogram: histogramOf(band, before, after),
    before: tierSpans(band, before),
    after: after && tierSpans(band, after),
    fitted: after && band.members.some(({ size }) => fittedSides.has(sideOf(size))),
  }));
}

/** Scaling can carry a puzzle a little over a cut-off. This holds its place on a plot inside the tier that it has. */
export function heldInTier(score: number, puzzle: Scored, size: Size, tiers: Tiers, margin = 0): number {
  const { least, most } = passRange(tierOf(puzzle.score, puzzle.size, tiers), size, tiers);
  return Math.max(least - margin, Math.min(most + margin, score));
}

function histogramOf({ size, members }: Band<Scored>, before: Tiers, after = before): SizeFindings['histogram'] {
  const bars = groupBy(members, (member) => {
    const scaled = Math.round(scoreAt(size, member));
    return heldInTier(heldInTier(scaled, member, size, after), member, size, before);
  });
  return [...bars].map(([passes, tied]) => ({ passes, count: totalOf(tied) })).sort((a, b) => a.passes - b.passes);
}
