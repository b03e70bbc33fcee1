import type { TierShare } from '../../core/difficulty/tier-mix.js';
import { haveSameNames, isDefault, passRanges, type Tiers, tierOf } from '../../core/difficulty/tiers.js';
import { sideOf } from '../../core/puzzle/size.js';
import { groupBy } from '../../support/group-by.js';
import type { KindFindings, SizeFindings, TierCount, TierSpan } from './findings.js';
import { bySide, type Group, groupsOf, scoreAt, totalOf } from './fit/groups.js';
import { fitShares } from './fit/shares.js';
import { movedTiers, type Supports, supportsOf } from './fit/timed-tiers.js';
import { type Played, studyTimes } from './fit/times.js';
import type { Plays } from './plays/read-plays.js';
import { type Bin, samplesOf } from './survey.js';

/** `old` are the starting tiers on the measure that is tuned, and `samples` has a list for each resulting tier. */
export type KindTuning = ReturnType<typeof tuneKind>;

/** Up to this many sizes are shown apart, however few their puzzles. */
const SIZES_SHOWN_APART = 8;

/** Tunes the black-and-white puzzles, or those of several colours. `start` are their tiers, and `shares` add up to 1. */
export function tuneKind(bins: Bin[], start: Tiers, played: Played[], shares?: TierShare[], log?: Plays) {
  const [{ by, coloured }] = bins;
  const [namesBefore, names] = [start, shares ?? start].map((tiers) => tiers.map(({ name }) => name));
  const atStart = (members: readonly Bin[]) => countsOf(members, start, ({ startingTier }) => startingTier);
  const remeasured = by !== (start[0].by ?? 'passes');
  // On another measure, the nearest thing to the starting tiers has their shares at each size.
  const sharesAtStart = (members: readonly Bin[]) => atStart(members).map(({ share }) => share);
  const old = remeasured ? fitShares(bins, namesBefore, sharesAtStart) : start;
  const study = played.length > 0 ? studyTimes(played, names.length) : undefined;
  const supports = supportsOf(study?.groups.filter(({ telling }) => telling && !shares) ?? [], old);
  const asked = shares?.map(({ share }) => share);
  // The defaults are a formula, with no sizes of their own for shares to keep.
  const kept = shares && haveSameNames(shares, start) && !remeasured && !isDefault(start) ? start : undefined;
  const settled = log ? supports.size > 0 : remeasured;
  const fitted = asked ? fitShares(bins, names, () => asked, kept) : settled ? movedTiers(old, supports) : undefined;

  const tierNow = (bin: Bin): string => (fitted ? tierOf(bin.score, bin.size, fitted) : bin.startingTier);
  const moves = [...groupBy(bins, ({ startingTier }) => startingTier)]
    .flatMap(([from, own]) => [...groupBy(own, tierNow)].map(([to, gone]) => ({ from, to, count: totalOf(gone) })))
    .filter(({ from, to }) => from !== to)
    .sort((a, b) => namesBefore.indexOf(a.from) - namesBefore.indexOf(b.from) || b.count - a.count);
  const tiers = countsOf(bins, fitted ?? start, tierNow).map((tier, at) => ({ ...tier, asked: asked?.[at] }));
  const sizes = bySide(bins).length > SIZES_SHOWN_APART ? groupsOf(bins, names.length) : bySide(bins);
  const findings: KindFindings = {
    by: by === 'passes' ? undefined : by,
    remeasured: remeasured || undefined,
    coloured: coloured || undefined,
    puzzles: totalOf(bins),
    before: atStart(bins),
    sizes: sizes.map((group) => describeSize(group, old, fitted, supports)),
    fit: fitted && { by: supports.size > 0 ? 'times' : 'shares', tiers, changed: totalOf(moves), moves },
    times: log && study && { file: log.name, hinted: log.hinted, skipped: log.skippedByReason(), ...study.findings },
  };
  const samples = names.map((name) => samplesOf(bins.filter((bin) => tierNow(bin) === name)));
  return { findings, timed: study?.groups ?? [], old, fitted, samples };
}

function countsOf(bins: readonly Bin[], tiers: Tiers, tierFor: (bin: Bin) => string): TierCount[] {
  const members = groupBy(bins, tierFor);
  const counts = tiers.map(({ name }) => totalOf(members.get(name) ?? []));
  return counts.map((count, at) => ({ tier: tiers[at].name, count, share: count / totalOf(bins) }));
}

function describeSize(group: Group<Bin>, old: Tiers, fitted: Tiers | undefined, supports: Supports): SizeFindings {
  const { size, range, members, count } = group;
  const spans = (tiers: Tiers, ends?: readonly TierSpan['supported'][]): TierSpan[] =>
    countsOf(members, tiers, (bin) => tierOf(bin.score, bin.size, tiers)).map((tier, at) => {
      const { least, most } = passRanges(sideOf(size), tiers)[at];
      const supported = ends?.[at] && { least: ends[at].least, most: ends[at].most };
      return { ...tier, least, most: Number.isFinite(most) ? most : undefined, supported };
    });
  const bars = groupBy(members, (member) => Math.round(scoreAt(size, member)));
  const histogram = [...bars].sort(([a], [b]) => a - b).map(([passes, tied]) => ({ passes, count: totalOf(tied) }));
  const after = fitted && spans(fitted, supports.get(sideOf(size))?.ends);
  return { size, range, count, histogram, before: spans(old), after };
}
