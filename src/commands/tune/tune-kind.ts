import type { TierShare } from '../../core/difficulty/tier-mix.js';
import { isDefault, type Tiers, tierOf } from '../../core/difficulty/tiers.js';
import { describeSizes, tierCounts } from './describe-sizes.js';
import type { Fit, KindFindings } from './findings.js';
import { bandsOf, totalOf } from './fit/bands.js';
import { byTier, tiersFrom } from './fit/cutoffs.js';
import { fitShares } from './fit/shares.js';
import { fewestTimedPuzzles } from './fit/times.js';
import type { Measured } from './measure-task.js';
import type { Plays } from './plays/read-plays.js';
import { type Bin, samplesOf } from './survey.js';
import { type Played, TimesStudy } from './times-study.js';
import { fittedOnlyAt, timedSizes } from './untimed-sizes.js';

export interface KindTuning {
  readonly findings: KindFindings;
  readonly fitted?: Tiers;
  /** For each of the resulting tiers, in order. */
  readonly samples: readonly (readonly Measured[])[];
}

interface Evidence {
  /** They add up to 1. */
  readonly shares?: readonly TierShare[];
  readonly plays?: { readonly file: Plays; readonly played: readonly Played[] };
}

/** Tunes the black-and-white puzzles, or those of several colours. `start` are the tiers of that kind. */
export function tuneKind(bins: readonly Bin[], start: Tiers, { shares, plays }: Evidence): KindTuning {
  const [{ by, coloured }] = bins;
  const atStart = start.map(({ name }) => bins.filter(({ startingTier }) => startingTier === name));
  const before = tierCounts(bins, start, atStart);
  const sameMeasure = by === (start[0].by ?? 'passes');
  // With nothing else to go by, tiers on a new measure keep the shares that they have.
  const wanted = (shares ?? (sameMeasure || plays ? undefined : before))?.map(({ share }) => share);
  const names = (shares ?? start).map(({ name }) => name);
  const study = plays?.played.length ? new TimesStudy(plays.played, names.length) : undefined;
  const timed = wanted ? undefined : study?.fit();
  const fittedSizes =
    timed?.flatMap(({ band }) => timedSizes(band, fewestTimedPuzzles(names.length))) ?? bins.map(({ size }) => size);
  // The defaults are a formula, with no sizes of their own for shares to keep.
  const fitted = wanted
    ? tiersFrom(names, fitShares(bins, wanted), isDefault(start) ? undefined : start)
    : timed && fittedOnlyAt(fittedSizes, tiersFrom(names, timed), sameMeasure ? start : onNewMeasure(bins, names));
  const fit: Fit | undefined = fitted && {
    by: wanted ? 'shares' : 'times',
    tiers: tierCounts(bins, fitted).map((tier, index) => ({ ...tier, asked: wanted?.[index] })),
    changed: totalOf(bins.filter(({ score, size, startingTier }) => tierOf(score, size, fitted) !== startingTier)),
  };
  // Cut-offs on another measure have no place on this one's axis.
  const onAxis: Tiers = sameMeasure ? start : [{ name: 'all', upTo: [], by }];
  const findings: KindFindings = {
    by: by === 'passes' ? undefined : by,
    coloured: coloured || undefined,
    puzzles: totalOf(bins),
    before,
    sizes: describeSizes(bins, onAxis, fitted, fittedSizes),
    fit,
    times: plays &&
      study && { file: plays.file.name, skipped: plays.file.skipped.groups(), ...study.describe(fitted ?? onAxis) },
  };
  return { findings, fitted, samples: (fitted ? byTier(bins, fitted) : atStart).map(samplesOf) };
}

/** The starting tiers as nearly as another measure can give them: at each size, with the shares that they have there. */
function onNewMeasure(bins: readonly Bin[], names: readonly string[]): Tiers {
  const bands = bandsOf(bins, names.length).flatMap(({ members }) => {
    const counts = names.map((name) => totalOf(members.filter(({ startingTier }) => startingTier === name)));
    return fitShares(
      members,
      counts.map((count) => count / totalOf(members)),
    );
  });
  return tiersFrom(names, bands);
}
